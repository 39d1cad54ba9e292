{{/*
(root, name, port, user id, container's own fields): a Service and one pod that keeps nothing.
*/}}
{{- define "parlour.statelessServer" -}}
{{- $root := first . -}}
{{- $name := index . 1 -}}
{{- $port := index . 2 -}}
{{- $values := (get $root.Values $name).bundled -}}
{{- $labels := include "parlour.podLabels" (list $root $name) -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "parlour.metadata" (list $root $name) | nindent 2 }}
spec:
  selector:
    {{- $labels | nindent 4 }}
  ports:
    - { name: {{ $name }}, port: {{ $port }}, targetPort: {{ $name }} }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "parlour.metadata" (list $root $name) | nindent 2 }}
spec:
  replicas: 1
  # Two at once would each get half of the messages.
  strategy: { type: Recreate }
  selector:
    matchLabels:
      {{- $labels | nindent 6 }}
  template:
    metadata:
      labels:
        {{- $labels | nindent 8 }}
    spec:
      {{- include "parlour.pod" (list $root $root.Values.defaults (index . 3)) | nindent 6 }}
      containers:
        - name: {{ $name }}
          image: {{ quote $values.image }}
          {{- include "parlour.containerSecurity" $root | nindent 10 }}
          {{- last . | nindent 10 }}
          ports:
            - { name: {{ $name }}, containerPort: {{ $port }} }
          startupProbe: { tcpSocket: { port: {{ $name }} }, periodSeconds: 1, failureThreshold: 120 }
          readinessProbe: { tcpSocket: { port: {{ $name }} }, periodSeconds: 5 }
          livenessProbe: { tcpSocket: { port: {{ $name }} }, periodSeconds: 10 }
          resources: {{ toJson $values.resources }}
          volumeMounts:
            - { name: data, mountPath: /data }
      volumes:
        - { name: data, emptyDir: {} }
{{- end -}}
