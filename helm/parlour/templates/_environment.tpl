{{/* (root, service's name, its values): the variables of `parlour serve`. */}}
{{- define "parlour.environment" -}}
{{- $root := first . -}}
{{- $name := index . 1 -}}
{{- $service := last . -}}
{{- $v := $root.Values -}}
{{- $bundled := include "parlour.bundled" $root | fromYaml -}}

{{- $plain := (include "parlour.authorities" $root | fromYaml).settings -}}
{{- $plain = merge $plain (include "parlour.games" (list $root $name) | fromYaml).settings -}}
{{- $_ := set $plain "PARLOUR_LISTEN" (printf "%s:8080" $v.listenHost) -}}
{{- $_ = set $plain "PARLOUR_MONITOR_LISTEN" (printf "%s:9090" $v.listenHost) -}}
{{- $_ = set $plain "PARLOUR_DRAIN_DELAY" (printf "%ds" (int $v.rollout.drainSeconds)) -}}
{{- $_ = set $plain "PARLOUR_PUBLIC_URL" (include "parlour.publicUrl" $root) -}}
{{- range get (include "parlour.callees" $root | fromYaml) $name -}}
{{- $_ = set $plain (printf "PARLOUR_%s_URL" (upper .)) (printf "http://%s:8080" (include "parlour.host" (list $root .))) -}}
{{- end -}}

{{ include "parlour.podIpVariable" $root }}
{{ include "parlour.secretVariable" (list $root "PARLOUR_SERVICE_SECRET" "service") }}

{{- if ne $name "gateway" }}
{{ include "parlour.secretVariable" (list $root "PGPASSWORD" $name) }}
{{- $_ = set $plain "PARLOUR_DATABASE_URL" (include "parlour.databaseUrl" (list $root (printf "%s_%s" $v.postgres.roles.prefix $name))) }}
{{- $_ = set $plain "PARLOUR_DATABASE_POOL_SIZE" $service.poolSize }}
{{- else if $v.trustedProxies }}
{{- $_ = set $plain "PARLOUR_TRUSTED_PROXIES" (join "," $v.trustedProxies) }}
{{- end }}

{{- if $bundled.redis }}
{{ include "parlour.secretVariable" (list $root "REDIS_PASSWORD" "redisPassword") }}
{{- $_ = set $plain "PARLOUR_REDIS_URL" (printf "redis://:$(REDIS_PASSWORD)@%s:6379" (include "parlour.host" (list $root "redis"))) }}
{{- else }}
{{ include "parlour.secretVariable" (list $root "PARLOUR_REDIS_URL" "redisUrl") }}
{{- end }}

{{- if eq $name "accounts" }}
{{ include "parlour.secretVariable" (list $root "PARLOUR_SIGNING_KEY" "signing") }}
{{- else if eq $name "rooms" }}
{{- $_ = set $plain "PARLOUR_ADVERTISE_URL" (ternary "http://[$(POD_IP)]:8080" "http://$(POD_IP):8080" (eq $v.listenHost "[::]")) }}
{{- else if eq $name "verification" }}
{{- $_ = set $plain "PARLOUR_MAIL_FROM" $v.mail.from }}
{{- if $bundled.mail }}
{{- $_ = set $plain "PARLOUR_SMTP_URL" (printf "smtp://%s:1025" (include "parlour.host" (list $root "mail"))) }}
{{- else }}
{{ include "parlour.secretVariable" (list $root "PARLOUR_SMTP_URL" "smtpUrl") }}
{{- end }}
{{- end }}

{{- include "parlour.variables" (mergeOverwrite $plain $service.settings) }}
{{- with $service.extraEnv }}
{{ toYaml . }}
{{- end }}
{{- end -}}
