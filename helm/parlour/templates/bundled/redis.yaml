{{- define "parlour.redisContainer" -}}
command: [redis-server]
# Redis carries only hints, so it stores nothing.
args: [--bind, {{ trimAll "[]" .Values.listenHost | quote }}, --requirepass, $(REDIS_PASSWORD), --save, ""]
env:
  {{- include "parlour.podIpVariable" . | nindent 2 }}
  {{- include "parlour.secretVariable" (list $ "REDIS_PASSWORD" "redisPassword") | nindent 2 }}
{{- end -}}

{{- if (include "parlour.bundled" . | fromYaml).redis }}
{{ include "parlour.statelessServer" (list $ "redis" 6379 999 (include "parlour.redisContainer" .)) }}
{{- end }}
