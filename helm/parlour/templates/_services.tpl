{{/* Whom each service calls. Its URLs and the network policies both follow from this. */}}
{{- define "parlour.callees" -}}
gateway: [accounts, verification, rooms, friends, messaging, lobby, experiments]
accounts: [verification, rooms, friends, messaging, lobby, experiments]
verification: [accounts]
rooms: [accounts, friends]
friends: [accounts, rooms]
messaging: [accounts, verification, rooms, friends]
lobby: [accounts, rooms, friends, messaging]
experiments: [accounts, rooms]
{{- end -}}

{{/* The seven that have a schema. */}}
{{- define "parlour.behindGateway" -}}
{{ (include "parlour.callees" . | fromYaml).gateway | toYaml }}
{{- end -}}

{{/* Each service's values, filled up from the defaults. */}}
{{- define "parlour.services" -}}
{{- $services := dict -}}
{{- range $name, $own := .Values.services -}}
{{- $base := merge (dict "autoscaling" (dict "enabled" false)) (deepCopy $.Values.defaults) -}}
{{- $_ := set $services $name (mergeOverwrite $base (deepCopy $own)) -}}
{{- end -}}
{{ toYaml $services }}
{{- end -}}

{{/* Which of postgres, redis and mail the chart runs itself. */}}
{{- define "parlour.bundled" -}}
postgres: {{ not .Values.postgres.external.host }}
redis: {{ not (or .Values.redis.external.url .Values.redis.external.existingSecret) }}
mail: {{ not (or .Values.mail.external.url .Values.mail.external.existingSecret) }}
{{- end -}}
