apiVersion: v1
kind: Service
metadata:
  {{- include "parlour.metadata" (list $ "gateway") | nindent 2 }}
  {{- with .Values.service.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  {{- if ne .Values.service.type "ClusterIP" }}
  externalTrafficPolicy: {{ .Values.service.externalTrafficPolicy }}
  {{- end }}
  selector:
    {{- include "parlour.podLabels" (list $ "gateway") | nindent 4 }}
  ports:
    - name: http
      port: {{ .Values.service.port }}
      targetPort: http
      {{- if .Values.route.enabled }}
      appProtocol: kubernetes.io/ws
      {{- end }}
{{- if or .Values.ingress.enabled .Values.route.enabled }}
---
# The same port, for proxies: they speak one protocol to a Service, and gRPC needs HTTP/2.
apiVersion: v1
kind: Service
metadata:
  {{- include "parlour.metadata" (list $ "gateway" "gateway-grpc") | nindent 2 }}
  annotations:
    traefik.ingress.kubernetes.io/service.serversscheme: h2c
spec:
  selector:
    {{- include "parlour.podLabels" (list $ "gateway") | nindent 4 }}
  ports:
    - { name: grpc, port: 8080, targetPort: http, appProtocol: kubernetes.io/h2c }
{{- end }}
{{- range include "parlour.behindGateway" . | fromYamlArray }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "parlour.metadata" (list $ .) | nindent 2 }}
spec:
  # Callers balance over the pods themselves: a cluster IP would pin each connection to one.
  clusterIP: None
  selector:
    {{- include "parlour.podLabels" (list $ .) | nindent 4 }}
  ports:
    - { name: grpc, port: 8080, targetPort: grpc, appProtocol: kubernetes.io/h2c }
{{- end }}
