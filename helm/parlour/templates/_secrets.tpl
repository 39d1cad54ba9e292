{{/* (root, secret): the name and key under which it is found. A service's name stands for its role's password. */}}
{{- define "parlour.secretKey" -}}
{{- $root := first . -}}
{{- $v := $root.Values -}}
{{- /* The operator's Secret and its key, then the chart's Secret and its key. */ -}}
{{- $places := dict
  "service" (list $v.serviceSecret.existingSecret "secret" "service" "secret")
  "signing" (list $v.signingKey.existingSecret "key" "signing-key" "key")
  "postgres" (list $v.postgres.existingSecret "password" "postgres" "password")
  "redisPassword" (list $v.redis.bundled.existingSecret "password" "redis" "password")
  "redisUrl" (list $v.redis.external.existingSecret "url" "external" "redis-url")
  "smtpUrl" (list $v.mail.external.existingSecret "url" "external" "smtp-url")
-}}
{{- if $v.postgres.external.host -}}
{{- $_ := set $places "postgres" (list $v.postgres.existingSecret "password" "external" "postgres-password") -}}
{{- end -}}
{{- $place := get $places (last .) | default (list $v.postgres.roles.existingSecret (last .) "roles" (last .)) -}}
{{- if first $place -}}
{ name: {{ first $place | quote }}, key: {{ index $place 1 }} }
{{- else -}}
{ name: {{ include "parlour.name" (list $root (index $place 2)) }}, key: {{ last $place }} }
{{- end -}}
{{- end -}}

{{/* (root, variable, secret): like the one below, but the pod also starts if the key is missing. */}}
{{- define "parlour.optionalSecretVariable" -}}
- name: {{ index . 1 }}
  valueFrom:
    secretKeyRef: {{ set (include "parlour.secretKey" (list (first .) (last .)) | fromYaml) "optional" true | toJson }}
{{- end -}}

{{/* (root, variable, secret) */}}
{{- define "parlour.secretVariable" -}}
- name: {{ index . 1 }}
  valueFrom:
    secretKeyRef: {{ include "parlour.secretKey" (list (first .) (last .)) }}
{{- end -}}
