{{/* Names and labels. Where a template needs more than the root, it takes a list that begins with it. */}}

{{/* What every object's name begins with. It leaves room for the longest ending. */}}
{{- define "parlour.prefix" -}}
{{- $name := ternary .Release.Name (printf "%s-parlour" .Release.Name) (contains "parlour" .Release.Name) -}}
{{- $name = replace "." "-" $name | trunc 40 | trimSuffix "-" -}}
{{- /* A Service's name must begin with a letter. */ -}}
{{- regexReplaceAll "^([0-9])" $name "p${1}" -}}
{{- end -}}

{{/* (root, component) */}}
{{- define "parlour.name" -}}
{{ include "parlour.prefix" (first .) }}-{{ last . }}
{{- end -}}

{{/* (root, component): its Service's name in DNS. */}}
{{- define "parlour.host" -}}
{{ include "parlour.name" . }}.{{ (first .).Release.Namespace }}.svc
{{- end -}}

{{- define "parlour.releaseLabels" -}}
app.kubernetes.io/name: parlour
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{/* (root, component). These never change, so a new chart alone restarts no pod. */}}
{{- define "parlour.podLabels" -}}
{{ include "parlour.releaseLabels" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end -}}

{{/* (root, component, and the name's ending if it is not the component) */}}
{{- define "parlour.metadata" -}}
{{- $root := first . -}}
name: {{ include "parlour.name" (list $root (last .)) }}
namespace: {{ $root.Release.Namespace | quote }}
labels:
  {{- include "parlour.podLabels" (list $root (index . 1)) | nindent 2 }}
  app.kubernetes.io/version: {{ $root.Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ $root.Release.Service }}
  helm.sh/chart: {{ printf "%s-%s" $root.Chart.Name $root.Chart.Version | replace "+" "_" }}
{{- end -}}

{{- define "parlour.publicUrl" -}}
{{- if .Values.publicUrl -}}
{{ .Values.publicUrl | trimSuffix "/" }}
{{- else if .Values.ingress.enabled -}}
http{{ if .Values.ingress.tlsSecret }}s{{ end }}://{{ .Values.ingress.host }}
{{- else if .Values.route.enabled -}}
https://{{ .Values.route.host }}
{{- else -}}
http://localhost:8080
{{- end -}}
{{- end -}}
