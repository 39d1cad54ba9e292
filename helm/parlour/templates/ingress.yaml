{{- with .Values.ingress }}
{{- if .enabled }}
{{- range $name, $way := dict
  "gateway" (dict "port" "http" "annotations" .annotations "pathType" "Prefix" "paths" (list "/"))
  "gateway-grpc" (dict "port" "grpc" "annotations" .grpcAnnotations "pathType" "ImplementationSpecific" "paths" (list "/parlour." "/grpc."))
}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "parlour.metadata" (list $ "gateway" $name) | nindent 2 }}
  {{- /* Traefik takes only the certificate from `tls`, and would serve plain HTTP as well. */}}
  {{- $httpsOnly := ternary (dict "traefik.ingress.kubernetes.io/router.tls" "true") (dict) (not (empty $.Values.ingress.tlsSecret)) }}
  {{- with mergeOverwrite $httpsOnly $way.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  {{- with $.Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with $.Values.ingress.tlsSecret }}
  tls:
    - { hosts: [{{ quote $.Values.ingress.host }}], secretName: {{ quote . }} }
  {{- end }}
  rules:
    - host: {{ quote $.Values.ingress.host }}
      http:
        paths:
          {{- range $way.paths }}
          - path: {{ . }}
            pathType: {{ $way.pathType }}
            backend:
              service:
                name: {{ include "parlour.name" (list $ $name) }}
                port: { name: {{ $way.port }} }
          {{- end }}
{{- end }}
{{- end }}
{{- end }}
