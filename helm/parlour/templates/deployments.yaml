{{- if not .Values.stopped }}
{{- $authorities := include "parlour.authorities" . | fromYaml }}
{{- range $name, $service := include "parlour.services" . | fromYaml }}
{{- $labels := include "parlour.podLabels" (list $ $name) }}
{{- $games := include "parlour.games" (list $ $name) | fromYaml }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "parlour.metadata" (list $ $name) | nindent 2 }}
spec:
  {{- if not $service.autoscaling.enabled }}
  replicas: {{ $service.replicas }}
  {{- end }}
  minReadySeconds: {{ $.Values.rollout.minReadySeconds }}
  # A new pod is not ready before its migration has run, and until then the old ones stay.
  progressDeadlineSeconds: {{ add $.Values.migration.deadlineSeconds $.Values.rollout.minReadySeconds 120 }}
  strategy:
    type: RollingUpdate
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      {{- $labels | nindent 6 }}
  template:
    metadata:
      labels:
        {{- $labels | nindent 8 }}
        parlour/monitored: "true"
      {{- /* A pod reads its Secrets only when it starts, so these replace it when they change. */}}
      {{- $annotations := deepCopy $service.podAnnotations }}
      {{- if eq $name "accounts" }}
      {{- $_ := set $annotations "parlour/signing-key" ($.Values.signingKey.generation | int | toString) }}
      {{- end }}
      {{- if and (eq $name "verification") $.Values.mail.external.url }}
      {{- $_ := set $annotations "checksum/smtp" (sha256sum $.Values.mail.external.url) }}
      {{- end }}
      {{- if $.Values.redis.external.url }}
      {{- $_ := set $annotations "checksum/redis" (sha256sum $.Values.redis.external.url) }}
      {{- end }}
      {{- with $annotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "parlour.pod" (list $ $service 65532) | nindent 6 }}
      # After the delay, a process needs at most 20 s.
      terminationGracePeriodSeconds: {{ add $.Values.rollout.drainSeconds 25 }}
      {{- with $service.affinity }}
      affinity: {{ toJson . }}
      {{- end }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              {{- $labels | nindent 14 }}
        {{- end }}
      containers:
        - name: {{ $name }}
          {{- include "parlour.container" $ | nindent 10 }}
          command: [parlour, serve, {{ $name }}]
          env:
            {{- include "parlour.environment" (list $ $name $service) | nindent 12 }}
          ports:
            - { name: {{ ternary "http" "grpc" (eq $name "gateway") }}, containerPort: 8080 }
            - { name: monitor, containerPort: 9090 }
          startupProbe:
            httpGet: { path: /started, port: monitor }
            periodSeconds: 2
            timeoutSeconds: 2
            # As long as the migration may take.
            failureThreshold: {{ div $.Values.migration.deadlineSeconds 2 }}
          readinessProbe:
            httpGet: { path: /ready, port: monitor }
            periodSeconds: 3
            timeoutSeconds: 3
            failureThreshold: 3
          # This passes while Postgres is down, which no restart would mend.
          livenessProbe:
            httpGet: { path: /health, port: monitor }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          resources: {{ toJson $service.resources }}
          {{- with concat ($authorities.mounts | default list) $games.mounts }}
          volumeMounts: {{ toJson . }}
          {{- end }}
      {{- with concat ($authorities.volumes | default list) $games.volumes }}
      volumes: {{ toJson . }}
      {{- end }}
{{- end }}
{{- end }}
