{{- define "parlour.mailContainer" -}}
args:
  - {{ printf "--smtp=%s:1025" .Values.listenHost | quote }}
  # Caught mail opens accounts, so its pages are on the pod's loopback: only a port-forward gets there.
  - --listen={{ ternary "$(POD_IP)" "127.0.0.1" (eq .Values.listenHost "$(POD_IP)") }}:8025
  - --database=/data/mail.db
  - --disable-version-check
  - --smtp-disable-rdns
env:
  {{- include "parlour.podIpVariable" . | nindent 2 }}
{{- end -}}

{{- if (include "parlour.bundled" . | fromYaml).mail }}
{{ include "parlour.statelessServer" (list $ "mail" 1025 65532 (include "parlour.mailContainer" .)) }}
{{- end }}
