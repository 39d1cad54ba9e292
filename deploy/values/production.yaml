# Several nodes, with your own Postgres, Redis and mail server over TLS. Every secret is named,
# so the chart renders the same each time, as GitOps needs. docs/reference/chart.md lists their keys.

image:
  repository: registry.example.org/parlour

defaults:
  settings:
    OTEL_EXPORTER_OTLP_ENDPOINT: http://collector.monitoring.svc:4317

services:
  gateway:
    replicas: 3
    autoscaling: { maxReplicas: 10 }
  rooms:
    replicas: 3
    resources:
      requests: { cpu: "1", memory: 512Mi }
  experiments:
    autoscaling: { maxReplicas: 6 }
    resources:
      requests: { cpu: "1" }

serviceSecret:
  existingSecret: site-service-secret
signingKey:
  existingSecret: site-signing-key

postgres:
  existingSecret: site-postgres
  roles:
    existingSecret: site-roles
  external:
    host: db.example.org
    maxConnections: 250

redis:
  external:
    existingSecret: site-redis

mail:
  from: Parlour <play@example.org>
  external:
    existingSecret: site-smtp

trustedAuthorities:
  existingConfigMap: site-authorities

ingress:
  enabled: true
  className: traefik
  host: play.example.org
  tlsSecret: parlour-tls
  traefikRedirectFrom: web
  annotations:
    cert-manager.io/cluster-issuer: letsencrypt

# The network of the controller's pods, of which the policy below lets in no others.
trustedProxies: [10.244.0.0/16]

networkPolicy:
  gatewayFrom:
    - namespaceSelector:
        matchLabels: { kubernetes.io/metadata.name: traefik }
  monitorFrom:
    - namespaceSelector:
        matchLabels: { kubernetes.io/metadata.name: monitoring }

serviceMonitor:
  enabled: true
