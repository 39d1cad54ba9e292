{{- if (include "parlour.bundled" . | fromYaml).postgres }}
{{- $postgres := .Values.postgres.bundled }}
{{- $labels := include "parlour.podLabels" (list $ "postgres") }}
apiVersion: v1
kind: Service
metadata:
  {{- include "parlour.metadata" (list $ "postgres") | nindent 2 }}
spec:
  selector:
    {{- $labels | nindent 4 }}
  ports:
    - { name: postgres, port: 5432, targetPort: postgres }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "parlour.metadata" (list $ "postgres") | nindent 2 }}
spec:
  replicas: 1
  serviceName: {{ include "parlour.name" (list $ "postgres") }}
  selector:
    matchLabels:
      {{- $labels | nindent 6 }}
  template:
    metadata:
      labels:
        {{- $labels | nindent 8 }}
    spec:
      {{- include "parlour.pod" (list $ .Values.defaults 999) | nindent 6 }}
      terminationGracePeriodSeconds: 60
      # As process 1, Postgres would adopt what a timed-out probe leaves, and take its exit for a crash.
      shareProcessNamespace: true
      containers:
        - name: postgres
          image: {{ quote $postgres.image }}
          {{- include "parlour.containerSecurity" . | nindent 10 }}
          args:
            - postgres
            - {{ printf "--listen_addresses=%s" (trimAll "[]" .Values.listenHost) | quote }}
            - --max_connections={{ $postgres.maxConnections }}
            # Frees the connections and locks of a node that has vanished.
            - --tcp_keepalives_idle=30
            - --tcp_keepalives_interval=10
            - --tcp_keepalives_count=3
          env:
            {{- include "parlour.podIpVariable" . | nindent 12 }}
            {{- include "parlour.secretVariable" (list $ "POSTGRES_PASSWORD" "postgres") | nindent 12 }}
            - { name: POSTGRES_DB, value: parlour }
            - { name: POSTGRES_INITDB_ARGS, value: --encoding=UTF8 --locale=C --data-checksums }
            # A volume's top folder belongs to root, and may hold lost+found.
            - { name: PGDATA, value: /var/lib/postgresql/data/pgdata }
          ports:
            - { name: postgres, containerPort: 5432 }
          # Over TCP, since the server that the image starts to set itself up has only a socket.
          startupProbe:
            exec: { command: [sh, -c, 'pg_isready --host "$POD_IP" --username postgres'] }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 900
          readinessProbe:
            exec: { command: [sh, -c, 'pg_isready --host "$POD_IP" --username postgres'] }
            periodSeconds: 5
            timeoutSeconds: 5
          # Exit code 1 means that it answers but is recovering, which a restart would only repeat.
          livenessProbe:
            exec: { command: [sh, -c, 'pg_isready --host "$POD_IP" --username postgres || [ $? = 1 ]'] }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          resources: {{ toJson $postgres.resources }}
          volumeMounts:
            - { name: {{ quote $postgres.volume }}, mountPath: /var/lib/postgresql/data }
            - { name: socket, mountPath: /var/run/postgresql }
            - { name: tmp, mountPath: /tmp }
            - { name: shared-memory, mountPath: /dev/shm }
      volumes:
        - { name: socket, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
        - { name: shared-memory, emptyDir: { medium: Memory } }
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: {{ quote $postgres.volume }}
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $postgres.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: { storage: {{ quote $postgres.size }} }
{{- end }}
