{{- $bundled := include "parlour.bundled" . | fromYaml -}}

{{- /* The Secrets to generate, with their keys. */ -}}
{{- $wanted := dict -}}
{{- if not .Values.serviceSecret.existingSecret }}{{ $_ := set $wanted "service" (list "secret") }}{{ end -}}
{{- if not .Values.signingKey.existingSecret }}{{ $_ := set $wanted "signing-key" (list "key") }}{{ end -}}
{{- if not .Values.postgres.roles.existingSecret }}{{ $_ := set $wanted "roles" (include "parlour.behindGateway" . | fromYamlArray) }}{{ end -}}
{{- if and $bundled.postgres (not .Values.postgres.existingSecret) }}{{ $_ := set $wanted "postgres" (list "password") }}{{ end -}}
{{- if and $bundled.redis (not .Values.redis.bundled.existingSecret) }}{{ $_ := set $wanted "redis" (list "password") }}{{ end -}}

{{- range $name, $keys := $wanted }}
{{- $found := lookup "v1" "Secret" $.Release.Namespace (include "parlour.name" (list $ $name)) }}
{{- $kept := $found.data | default dict }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "parlour.metadata" (list $ $name) | nindent 2 }}
  {{- if eq $name "postgres" }}
  annotations:
    # The volume outlives an uninstall, and is no use without its password.
    helm.sh/resource-policy: keep
  {{- else if eq $name "signing-key" }}
  {{- $generation := $.Values.signingKey.generation | int | toString }}
  {{- if ne $generation (dig "metadata" "annotations" "parlour/generation" "" $found) }}{{ $kept = dict }}{{ end }}
  annotations:
    parlour/generation: {{ quote $generation }}
  {{- end }}
data:
  {{- range $keys }}
  {{ . }}: {{ get $kept . | default (randAlphaNum 48 | b64enc) | quote }}
  {{- end }}
{{- end }}

{{- if or .Values.postgres.external.password .Values.redis.external.url .Values.mail.external.url }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "parlour.metadata" (list $ "external") | nindent 2 }}
data:
  {{- range $key, $value := dict "postgres-password" .Values.postgres.external.password "redis-url" .Values.redis.external.url "smtp-url" .Values.mail.external.url }}
  {{- if $value }}
  {{ $key }}: {{ b64enc $value | quote }}
  {{- end }}
  {{- end }}
{{- end }}
