{{- $gateway := printf "http://%s:%d" (include "parlour.host" (list $ "gateway")) (int .Values.service.port) }}
# It reads a page and the database through the gateway, and asks each service if it is ready.
apiVersion: v1
kind: Pod
metadata:
  {{- include "parlour.metadata" (list $ "test") | nindent 2 }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  {{- include "parlour.pod" (list $ .Values.defaults 65532) | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: test
      {{- include "parlour.container" . | nindent 6 }}
      command: [curl]
      args:
        - --fail
        - --fail-early
        - --no-progress-meter
        - --max-time
        - "10"
        # A new pod's network policy may be slow to let it in, and DNS may be 30 s out of date.
        - --retry
        - "30"
        - --retry-delay
        - "2"
        - --retry-max-time
        - "60"
        - --retry-all-errors
        - --write-out
        - "%{http_code} %{url}\n"
        {{- range list "/ready" "/" "/api/games" "/api/rooms" }}
        - -o/dev/null
        - {{ $gateway }}{{ . }}
        {{- end }}
        {{- range include "parlour.behindGateway" . | fromYamlArray }}
        - -o/dev/null
        - http://{{ include "parlour.host" (list $ .) }}:9090/ready
        {{- end }}
      resources: {{ toJson .Values.defaults.resources }}
