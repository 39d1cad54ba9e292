"""A namespace that enforces Pod Security `restricted`, as an operator works in it."""

import json
import os
from pathlib import Path

from cluster.api import Api, Object, selects
from cluster.network import is_ready
from cluster.node import Node
from cluster.programs import run
from cluster.waiting import eventually


class Namespace:
    def __init__(self, api: Api, node: Node, folder: Path, name: str) -> None:
        self.name, self.node, self._api = name, node, api
        self._variables = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "KUBECONFIG": str(folder / "kubeconfig"),
        }
        modes = {f"pod-security.kubernetes.io/{mode}": "restricted" for mode in ["enforce", "warn"]}
        api.call("POST", "/api/v1/namespaces", {"metadata": {"name": name, "labels": modes}})
        eventually("Pods are admitted", lambda: self.get("serviceaccounts/default"))

    def run(self, program: str | Path, *arguments: str | Path, text: str | None = None) -> str:
        """Runs Helm or kubectl here, with `text` as its input."""
        return run(program, f"--namespace={self.name}", *arguments, env=self._variables, input=text)

    def create(self, kind: str, name: str, data: dict[str, str]) -> None:
        """Makes a Secret or a ConfigMap."""
        field = "stringData" if kind == "Secret" else "data"
        made = {"apiVersion": "v1", "kind": kind, "metadata": {"name": name}, field: data}
        self.run("kubectl", "create", "--filename=-", text=json.dumps(made))

    def get(self, path: str, group: str = "api/v1") -> Object:
        return self._api.get(f"/{group}/namespaces/{self.name}/{path}") or {}

    def items(self, kind: str, group: str = "api/v1") -> list[Object]:
        return list(self.get(kind, group)["items"])

    def ready_pods(self, component: str) -> list[Object]:
        labels = {"app.kubernetes.io/component": component}
        return [pod for pod in self.items("pods") if selects(labels, pod) and is_ready(pod)]

    def execute(self, component: str, command: list[str]) -> str:
        return self.node.pods[self.ready_pods(component)[0]["metadata"]["uid"]].execute(command)

    def settle(self) -> None:
        """Waits until the migration has run, every new Pod is ready and every old one has gone."""
        eventually(f"{self.name} has settled", self._has_settled)

    def logs(self) -> str:
        pods = [self.node.pods.get(pod["metadata"]["uid"]) for pod in self.items("pods")]
        return "\n".join(f"--- {pod.name}\n{pod.last_words()}" for pod in pods if pod)

    def has_logged(self, words: str) -> bool:
        return words in self.logs()

    def _has_settled(self) -> bool:
        self.node.check()
        jobs = self.items("jobs", "apis/batch/v1")
        assert not any(job["status"].get("failed") for job in jobs), "a migration failed"
        scalers = self.items("horizontalpodautoscalers", "apis/autoscaling/v2")
        least = {scaler["metadata"]["name"]: scaler["spec"]["minReplicas"] for scaler in scalers}

        def is_rolled_out(deployment: Object) -> bool:
            metadata, status = deployment["metadata"], deployment["status"]
            wanted = least.get(metadata["name"], deployment["spec"]["replicas"])
            counts = ["replicas", "updatedReplicas", "availableReplicas"]
            is_current = status.get("observedGeneration") == metadata["generation"]
            return is_current and all(status.get(count) == wanted for count in counts)

        return (
            [job["status"].get("succeeded") for job in jobs] == [1]
            and all(map(is_rolled_out, self.items("deployments", "apis/apps/v1")))
            and not any("deletionTimestamp" in pod["metadata"] for pod in self.items("pods"))
        )
