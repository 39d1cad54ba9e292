{{/* What every pod and container of the chart has in common. */}}

{{/* (root, the values that place it, user id) */}}
{{- define "parlour.pod" -}}
{{- $placement := index . 1 -}}
automountServiceAccountToken: false
# Kubernetes would add variables such as PARLOUR_GATEWAY_PORT.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ last . }}
  runAsGroup: {{ last . }}
  fsGroup: {{ last . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: { type: RuntimeDefault }
{{- with (first .).Values.imagePullSecrets }}
imagePullSecrets: {{ toJson . }}
{{- end }}
{{- range $field := list "nodeSelector" "tolerations" "priorityClassName" }}
{{- with get $placement $field }}
{{ $field }}: {{ toJson . }}
{{- end }}
{{- end }}
{{- end -}}

{{- define "parlour.containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end -}}

{{/* A container of Parlour's own image. */}}
{{- define "parlour.container" -}}
{{- $tag := .Values.image.tag | default .Chart.AppVersion -}}
{{- /* A number from a values file is a float, which `toString` would give an exponent. */ -}}
image: {{ printf "%s:%s" .Values.image.repository (ternary $tag (toJson $tag) (kindIs "string" $tag)) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
{{ include "parlour.containerSecurity" . }}
{{- end -}}

{{- define "parlour.podIpVariable" -}}
- name: POD_IP
  valueFrom:
    fieldRef: { fieldPath: status.podIP }
{{- end -}}

{{/* The operator's certificate authorities: a volume, its mount, and the variables that name it. */}}
{{- define "parlour.authorities" -}}
{{- with .Values.trustedAuthorities -}}
{{- if or .existingConfigMap .existingSecret -}}
volumes:
  - name: authorities
    {{- if .existingConfigMap }}
    configMap:
      name: {{ quote .existingConfigMap }}
    {{- else }}
    secret:
      secretName: {{ quote .existingSecret }}
    {{- end }}
      items: [{ key: {{ quote .key }}, path: ca.crt }]
mounts:
  - { name: authorities, mountPath: /etc/parlour, readOnly: true }
settings:
  SSL_CERT_FILE: /etc/parlour/ca.crt
  SSL_CERT_DIR: /etc/ssl/certs
{{- else -}}
{ volumes: [], mounts: [], settings: {} }
{{- end -}}
{{- end -}}
{{- end -}}

{{/* Variables from a map of names to values. */}}
{{- define "parlour.variables" -}}
{{- range $name, $value := . }}
- name: {{ quote $name }}
  value: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }}
{{- end }}
{{- end -}}
