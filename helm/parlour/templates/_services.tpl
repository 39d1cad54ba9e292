{{/*
Whom each service calls. Its URLs and the network policies both follow from this.
A site whose values have no `services.studio` does without that service.
*/}}
{{- define "parlour.callees" -}}
{{- $studio := ternary ", studio" "" (hasKey .Values.services "studio") -}}
gateway: [accounts, verification, rooms, friends, messaging, lobby, experiments{{ $studio }}]
accounts: [verification, rooms, friends, messaging, lobby, experiments{{ $studio }}]
verification: [accounts]
rooms: [accounts, friends, messaging{{ $studio }}]
friends: [accounts, rooms]
messaging: [accounts, verification, rooms, friends]
lobby: [accounts, rooms, friends, messaging]
experiments: [accounts, rooms{{ $studio }}]
{{- if $studio }}
studio: [accounts, rooms, friends]
{{- end }}
{{- end -}}

{{/* Those that have a schema. */}}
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
