# Every service's monitor port, apart from the gateway's Service, which may be public.
apiVersion: v1
kind: Service
metadata:
  {{- include "parlour.metadata" (list $ "monitor") | nindent 2 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    {{- include "parlour.releaseLabels" . | nindent 4 }}
    parlour/monitored: "true"
  ports:
    - { name: monitor, port: 9090, targetPort: monitor }
{{- if .Values.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
{{- $metadata := include "parlour.metadata" (list $ "monitor") | fromYaml }}
metadata:
  {{- mergeOverwrite $metadata (dict "labels" .Values.serviceMonitor.labels) | toYaml | nindent 2 }}
spec:
  jobLabel: app.kubernetes.io/name
  podTargetLabels: [app.kubernetes.io/component]
  selector:
    matchLabels:
      {{- include "parlour.podLabels" (list $ "monitor") | nindent 6 }}
  endpoints:
    - port: monitor
      path: /metrics
      interval: {{ quote .Values.serviceMonitor.interval }}
{{- end }}
