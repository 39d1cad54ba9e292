{{/* (root, role). The password goes in PGPASSWORD, where it needs no escaping. */}}
{{- define "parlour.databaseUrl" -}}
{{- $root := first . -}}
{{- $role := last . | urlquery -}}
{{- with $root.Values.postgres.external -}}
{{- if .host -}}
postgres://{{ $role }}@{{ .host }}:{{ .port }}/{{ .database }}?sslmode={{ .sslMode }}
{{- else -}}
postgres://{{ $role }}@{{ include "parlour.host" (list $root "postgres") }}:5432/parlour?sslmode=disable
{{- end -}}
{{- end -}}
{{- end -}}

{{/*
The most connections that the site can have open.

A rolling update adds one pod at a time, but does not wait for the old ones to drain, so every
replica may exist twice. Beside its pool, rooms has one connection for the journal and one for its
lease. Ten more are for the migration, `parlour admin`, a backup and Postgres's own reserve.
*/}}
{{- define "parlour.connections" -}}
{{- $total := 10 -}}
{{- range $name, $service := omit (include "parlour.services" . | fromYaml) "gateway" -}}
{{- $replicas := ternary $service.autoscaling.maxReplicas $service.replicas $service.autoscaling.enabled -}}
{{- $besidePool := ternary 2 0 (eq $name "rooms") -}}
{{- $total = add $total (mul 2 $replicas (add $service.poolSize $besidePool)) -}}
{{- end -}}
{{ $total }}
{{- end -}}
