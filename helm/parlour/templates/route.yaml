{{- if .Values.route.enabled }}
# One HTTPRoute for both, since a Gateway may refuse a GRPCRoute on the same host.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  {{- include "parlour.metadata" (list $ "gateway") | nindent 2 }}
  {{- with .Values.route.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  parentRefs: {{ toJson .Values.route.parentRefs }}
  hostnames: [{{ quote .Values.route.host }}]
  rules:
    - matches:
        {{- range list "application/grpc" "application/grpc+proto" }}
        - path: { type: PathPrefix, value: / }
          headers: [{ name: content-type, value: {{ . }} }]
        {{- end }}
      backendRefs:
        - { name: {{ include "parlour.name" (list $ "gateway-grpc") }}, port: 8080 }
      # Streams and sockets stay open for hours.
      timeouts: { request: 0s }
    - matches:
        - path: { type: PathPrefix, value: / }
      backendRefs:
        - { name: {{ include "parlour.name" (list $ "gateway") }}, port: {{ .Values.service.port }} }
      timeouts: { request: 0s }
{{- end }}
