{{- /* What values.schema.json can't say. This file renders nothing. */ -}}
{{- $postgres := .Values.postgres -}}
{{- $needed := include "parlour.connections" . | int -}}
{{- $server := ternary "external" "bundled" (not (empty $postgres.external.host)) -}}
{{- $limit := (get $postgres $server).maxConnections | int -}}
{{- $faults := list -}}

{{- if not $limit -}}
{{- $faults = append $faults (printf "set postgres.external.maxConnections to how many connections the server allows; these values need %d" $needed) -}}
{{- else if gt $needed $limit -}}
{{- $faults = append $faults (printf "these replicas and pools may open %d connections to Postgres during an upgrade, but postgres.%s.maxConnections is %d; raise it, or lower replicas, maxReplicas or poolSize under `services`" $needed $server $limit) -}}
{{- end -}}

{{- if and $postgres.external.host (not (or $postgres.existingSecret $postgres.external.password)) -}}
{{- $faults = append $faults "postgres.external.host needs postgres.existingSecret or postgres.external.password" -}}
{{- else if and $postgres.external.password (not $postgres.external.host) -}}
{{- $faults = append $faults "postgres.external.password needs postgres.external.host" -}}
{{- end -}}

{{- range $names, $both := dict
  "postgres.existingSecret or postgres.external.password" (and $postgres.existingSecret $postgres.external.password)
  "redis.external.url or redis.external.existingSecret" (and .Values.redis.external.url .Values.redis.external.existingSecret)
  "mail.external.url or mail.external.existingSecret" (and .Values.mail.external.url .Values.mail.external.existingSecret)
  "trustedAuthorities.existingConfigMap or trustedAuthorities.existingSecret" (and .Values.trustedAuthorities.existingConfigMap .Values.trustedAuthorities.existingSecret)
  "games.configMaps or games.volume" (and (.Values.games).configMaps (.Values.games).volume)
-}}
{{- if $both }}{{ $faults = append $faults (printf "set %s, not both" $names) }}{{ end -}}
{{- end -}}

{{- range $name, $service := include "parlour.services" . | fromYaml -}}
{{- if and $service.autoscaling.enabled (gt (int $service.replicas) (int $service.autoscaling.maxReplicas)) -}}
{{- $faults = append $faults (printf "services.%s has more replicas than its autoscaling.maxReplicas" $name) -}}
{{- end -}}
{{- if hasKey $service.settings "PARLOUR_DATABASE_POOL_SIZE" -}}
{{- $faults = append $faults "set poolSize under `services` instead of PARLOUR_DATABASE_POOL_SIZE, so that the pools are counted" -}}
{{- end -}}
{{- end -}}

{{- if and .Values.ingress.enabled (not .Values.ingress.host) -}}
{{- $faults = append $faults "ingress.enabled needs ingress.host" -}}
{{- end -}}
{{- if and .Values.ingress.traefikRedirectFrom (not .Values.ingress.tlsSecret) -}}
{{- $faults = append $faults "ingress.traefikRedirectFrom needs ingress.tlsSecret" -}}
{{- end -}}
{{- if and .Values.route.enabled (not (and .Values.route.host .Values.route.parentRefs)) -}}
{{- $faults = append $faults "route.enabled needs route.host and route.parentRefs" -}}
{{- end -}}

{{- with $faults }}{{ fail (printf "\n- %s" (uniq . | join "\n- ")) }}{{ end -}}
