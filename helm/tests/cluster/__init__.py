"""A real Kubernetes control plane, whose Pods run as processes of this machine.

Each Pod has a loopback address of its own, and runs its own command with its own variables and
probes. What is reported to the API server has really happened. There are no images and no
isolation; docs/reference/chart.md says what that leaves unproven.
"""
