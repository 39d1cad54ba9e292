{{/* (root, service's name): the volumes, mounts and settings by which it gets the script games. */}}
{{- define "parlour.games" -}}
{{- /* An upgrade with --reuse-values brings no default for `games`. */ -}}
{{- $games := (first .).Values.games | default dict -}}
{{- $volumes := list -}}
{{- $mounts := list -}}
{{- if has (last .) (list "rooms" "experiments") -}}
{{- with $games.volume -}}
{{- $volumes = append $volumes (merge (dict "name" "games") .) -}}
{{- $mounts = append $mounts (dict "name" "games" "mountPath" "/games" "readOnly" true) -}}
{{- end -}}
{{- range $folder, $configMap := $games.configMaps -}}
{{- $name := printf "game-%d" (len $volumes) -}}
{{- $volumes = append $volumes (dict "name" $name "configMap" (dict "name" $configMap)) -}}
{{- $mounts = append $mounts (dict "name" $name "mountPath" (printf "/games/%s" $folder) "readOnly" true) -}}
{{- end -}}
{{- end -}}
{{- $settings := ternary (dict) (dict "PARLOUR_GAMES" "/games") (empty $volumes) -}}
{{- toYaml (dict "volumes" $volumes "mounts" $mounts "settings" $settings) -}}
{{- end -}}
