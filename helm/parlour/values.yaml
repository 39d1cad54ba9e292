# docs/host/kubernetes.md explains how these fit together, and deploy/values/ has whole examples.

image:
  repository: parlour
  # Empty means the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# The address that people type and that mailed links begin with. Empty means the host of the
# Ingress or route, or else http://localhost:8080, where a port-forward leads.
publicUrl: ""

# The networks of the Ingress or Gateway controller's pods and of any proxy before it, such as
# [10.42.0.0/16]. Their X-Forwarded-For is believed. Without them, all visitors who come through the
# controller share the limits of one address.
trustedProxies: []

# Removes the services and the migration, and leaves Postgres running, as a restore needs.
stopped: false

# What every service gets unless its entry under `services` says otherwise. The migration, the
# test and the bundled servers follow `nodeSelector` and `tolerations` too.
defaults:
  # With autoscaling, the least number.
  replicas: 2
  resources:
    requests: { cpu: 25m, memory: 64Mi }
    limits: { cpu: "1", memory: 256Mi }
  # Variables with plain values: any of `parlour serve --help`, and OTEL_*.
  settings:
    PARLOUR_LOG_FORMAT: json
  # Variables in Kubernetes' own form, for values that come from Secrets.
  extraEnv: []
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ""

# `poolSize` is the most connections that one replica's pool opens to Postgres.
services:
  gateway:
    autoscaling: { enabled: true, maxReplicas: 6, cpuPercent: 75 }
    resources:
      requests: { cpu: 200m, memory: 128Mi }
      limits: { cpu: "2", memory: 1Gi }
  accounts:
    poolSize: 6
    resources:
      limits: { cpu: "2", memory: 512Mi }
  verification:
    poolSize: 3
  rooms:
    poolSize: 10
    resources:
      requests: { cpu: 200m, memory: 128Mi }
      limits: { cpu: "2", memory: 1Gi }
  friends:
    poolSize: 4
  messaging:
    poolSize: 5
  lobby:
    poolSize: 4
  # The lab's workers. Each plays on as many cores as its limit allows.
  experiments:
    poolSize: 4
    autoscaling: { enabled: true, maxReplicas: 4, cpuPercent: 75 }
    resources:
      requests: { cpu: 100m, memory: 128Mi }
      limits: { cpu: "2", memory: 1Gi }
  # Designers' games. With `studio: null` the site has none.
  studio:
    poolSize: 4
    resources:
      requests: { cpu: 100m, memory: 128Mi }
      limits: { cpu: "2", memory: 1Gi }

# Callers find pods through DNS, which may be 30 s out of date. A stopping pod keeps serving for longer
# than that, since draining a node does not wait for minReadySeconds.
rollout:
  # How long a new pod must be ready before an old one is stopped.
  minReadySeconds: 5
  # How long a stopping pod keeps serving, while unready.
  drainSeconds: 35

# What pods listen on: 0.0.0.0, or [::] in an IPv6 cluster. $(POD_IP) is for pods that share one
# network, as in the chart's test; `kubectl port-forward` does not reach those.
listenHost: 0.0.0.0

# A secret that is not named by an `existingSecret` is made once, and survives upgrades.

# What services show each other.
serviceSecret:
  # With the key `secret`: 32 or more characters.
  existingSecret: ""

# What access tokens are signed with. Only `accounts` gets it.
signingKey:
  # With the key `key`: 32 or more characters.
  existingSecret: ""
  # Raise this to make a new key, or to restart `accounts` after changing your own.
  generation: 1

postgres:
  # With the key `password`: that of the bundled server's superuser, or of `external.user`.
  existingSecret: ""
  # Each service connects as a role of its own, such as parlour_rooms, which the migration makes.
  roles:
    # Two sites on one server need different prefixes.
    prefix: parlour
    # With a password under each service's name.
    existingSecret: ""
  # Your own server, version 14 or later. Setting `host` replaces the bundled one.
  external:
    host: ""
    port: 5432
    database: parlour
    # It owns the database and has CREATEROLE. Only the migration connects as this user.
    user: parlour
    # Instead of `existingSecret`.
    password: ""
    sslMode: verify-full
    # How many connections this site may have. Required, since the pools must fit.
    maxConnections: 0
  bundled:
    # Another major version needs a new volume: see docs/host/backup-containers.md.
    image: postgres:17-trixie
    maxConnections: 200
    # Kubernetes lets none of these three change while the StatefulSet exists. Another `volume` is
    # a new and empty one, and the old one is kept.
    volume: data
    size: 10Gi
    storageClass: ""
    resources:
      requests: { cpu: 100m, memory: 512Mi }
      limits: { cpu: "2", memory: 2Gi }

redis:
  # Your own server. Setting either replaces the bundled one.
  external:
    # Such as rediss://:PASSWORD@HOST:6379
    url: ""
    # With the key `url`.
    existingSecret: ""
  bundled:
    image: redis:8.2-alpine
    # With the key `password`, of characters that need no escaping in a URL.
    existingSecret: ""
    resources:
      requests: { cpu: 25m, memory: 32Mi }
      limits: { cpu: "1", memory: 256Mi }

mail:
  from: Parlour <parlour@localhost>
  # Your own server. Until either is set, a catcher keeps all mail inside the cluster.
  external:
    # Such as smtps://USER:PASSWORD@HOST or smtp://USER:PASSWORD@HOST?tls=required
    url: ""
    # With the key `url`.
    existingSecret: ""
  bundled:
    image: axllent/mailpit:v1.30.1
    resources:
      requests: { cpu: 10m, memory: 32Mi }
      limits: { cpu: 500m, memory: 256Mi }

# Certificate authorities to trust for Postgres, Redis and SMTP, besides the public ones.
trustedAuthorities:
  # One of these two, with PEM certificates under `key`.
  existingConfigMap: ""
  existingSecret: ""
  key: ca.crt

# Script games, which `rooms` and `experiments` get. Set one of the two.
games:
  # For each game's folder name, the ConfigMap with its files, such as { potluck: potluck-files }.
  configMaps: {}
  # Or a volume with a folder for each game, such as { persistentVolumeClaim: { claimName: games } }.
  volume: {}

# The gateway's Service.
service:
  type: ClusterIP
  port: 8080
  # For a LoadBalancer or NodePort. With Local, only nodes that run a gateway answer. With Cluster,
  # visitors seem to come from the nodes, and share those few addresses' limits.
  externalTrafficPolicy: Local
  annotations: {}

ingress:
  enabled: false
  className: ""
  host: ""
  # The Secret with the host's certificate. Native gRPC needs TLS with most controllers.
  # With it, Traefik serves the site over HTTPS only.
  tlsSecret: ""
  # Traefik's entry point for plain HTTP, usually `web`, to redirect to HTTPS. Needs Traefik's CRDs.
  traefikRedirectFrom: ""
  # The studio takes uploads of up to 96 MiB. ingress-nginx allows 1 MiB unless it is told.
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 96m
  # gRPC has an Ingress of its own, since controllers choose a backend's protocol by annotation.
  # It has only these annotations, so repeat any that limit access.
  grpcAnnotations:
    nginx.ingress.kubernetes.io/backend-protocol: GRPC
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"

# An HTTPRoute of the Gateway API. Set `publicUrl` if its listener has no TLS.
route:
  enabled: false
  host: ""
  # Such as [{ name: public, namespace: gateways }]
  parentRefs: []
  annotations: {}

networkPolicy:
  enabled: true
  # Who may reach the gateway, as NetworkPolicy peers. Empty means anyone.
  gatewayFrom: []
  # Who may read metrics. By default, any pod in the cluster.
  monitorFrom:
    - namespaceSelector: {}

# For the Prometheus Operator.
serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}

migration:
  # It fails after this long, the wait for Postgres included.
  deadlineSeconds: 1800
