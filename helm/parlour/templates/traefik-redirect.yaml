{{- with .Values.ingress }}
{{- if and .enabled .traefikRedirectFrom }}
{{- $name := include "parlour.name" (list $ "to-https") }}
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata:
  {{- include "parlour.metadata" (list $ "gateway" "to-https") | nindent 2 }}
spec:
  redirectScheme: { scheme: https, permanent: true }
---
# Nothing reaches this backend: without its middleware, Traefik drops the route.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "parlour.metadata" (list $ "gateway" "to-https") | nindent 2 }}
  annotations:
    traefik.ingress.kubernetes.io/router.entrypoints: {{ quote .traefikRedirectFrom }}
    traefik.ingress.kubernetes.io/router.middlewares: {{ printf "%s-%s@kubernetescrd" $.Release.Namespace $name | quote }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  rules:
    - host: {{ quote .host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "parlour.name" (list $ "gateway") }}
                port: { name: http }
{{- end }}
{{- end }}
