{{- /*
An ordinary Job rather than a hook. A hook before the install would have neither Secrets nor
Postgres, and one after it would never run under --wait. New pods wait for it by themselves.
*/ -}}
{{- define "parlour.migrationSpec" -}}
{{- $authorities := include "parlour.authorities" . | fromYaml -}}
{{- $owner := ternary .Values.postgres.external.user "postgres" (not (empty .Values.postgres.external.host)) -}}
backoffLimit: 4
activeDeadlineSeconds: {{ int .Values.migration.deadlineSeconds }}
template:
  metadata:
    labels:
      {{- include "parlour.podLabels" (list $ "migrate") | nindent 6 }}
  spec:
    {{- include "parlour.pod" (list $ .Values.defaults 65532) | nindent 4 }}
    restartPolicy: Never
    containers:
      - name: migrate
        {{- include "parlour.container" . | nindent 8 }}
        command: [parlour, migrate, --wait, --roles, {{ quote .Values.postgres.roles.prefix }}]
        env:
          {{- include "parlour.secretVariable" (list $ "PGPASSWORD" "postgres") | nindent 10 }}
          {{- range include "parlour.behindGateway" . | fromYamlArray }}
          {{- /* An operator's Secret from before the studio has no password for it. */}}
          {{- $variable := ternary "parlour.optionalSecretVariable" "parlour.secretVariable" (eq . "studio") }}
          {{- include $variable (list $ (printf "PARLOUR_%s_DATABASE_PASSWORD" (upper .)) .) | nindent 10 }}
          {{- end }}
          {{- $plain := merge (pick .Values.defaults.settings "PARLOUR_LOG" "PARLOUR_LOG_FORMAT") $authorities.settings }}
          {{- $_ := set $plain "PARLOUR_DATABASE_URL" (include "parlour.databaseUrl" (list $ $owner)) }}
          {{- include "parlour.variables" $plain | trim | nindent 10 }}
        resources: {{ toJson .Values.defaults.resources }}
        {{- with $authorities.mounts }}
        volumeMounts: {{ toJson . }}
        {{- end }}
    {{- with $authorities.volumes }}
    volumes: {{ toJson . }}
    {{- end }}
{{- end -}}

{{- if not .Values.stopped -}}
{{- $spec := include "parlour.migrationSpec" . -}}
{{- /* A Job can't change, so it takes a new name. Under GitOps the revision is always 1. */ -}}
{{- $version := printf "%d %s" .Release.Revision $spec | sha256sum | trunc 8 -}}
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "parlour.metadata" (list $ "migrate" (printf "migrate-%s" $version)) | nindent 2 }}
spec:
  {{- $spec | nindent 2 }}
{{- end }}
