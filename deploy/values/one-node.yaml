# A club's site on one small node, such as k3s, with the bundled Postgres and Redis.
# An upgrade still loses no move, since each new pod starts before the old one stops.

defaults:
  replicas: 1

services:
  gateway:
    autoscaling: { enabled: false }
  experiments:
    autoscaling: { enabled: false }
    resources:
      limits: { cpu: "1" }
  studio:
    resources:
      limits: { cpu: "1" }

postgres:
  bundled:
    maxConnections: 100
    size: 5Gi
    resources:
      requests: { memory: 256Mi }
      limits: { memory: 1Gi }

# k3s brings Traefik. Give Traefik's own Service `externalTrafficPolicy: Local`, or all visitors
# share one address.
ingress:
  enabled: true
  className: traefik
  host: play.example.org
  tlsSecret: parlour-tls
  traefikRedirectFrom: web

# The network of the controller's pods; this is k3s's.
trustedProxies: [10.42.0.0/16]
