# `docker compose up` in this folder serves http://localhost:8080, with a container for each
# service. Caught mail is at http://localhost:8025. Settings come from the environment, or from a
# file called .env beside this one.
name: parlour

x-container: &container
  image: parlour:0.1.0
  pull_policy: never
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-database: &database
  PARLOUR_DATABASE_URL: postgres://parlour@postgres/parlour
  PGPASSWORD: &password ${POSTGRES_PASSWORD:-parlour}

# Only these containers can reach each other, which is why the secrets may have defaults.
x-settings: &settings
  <<: *database
  PARLOUR_SERVICE_SECRET: ${PARLOUR_SERVICE_SECRET:-for-containers-that-publish-no-port}
  PARLOUR_PUBLIC_URL: ${PARLOUR_PUBLIC_URL:-http://localhost:8080}
  PARLOUR_SMTP_URL: ${PARLOUR_SMTP_URL:-smtp://mail:1025}
  PARLOUR_MAIL_FROM: ${PARLOUR_MAIL_FROM:-Parlour <parlour@localhost>}
  PARLOUR_REDIS_URL: redis://redis:6379
  PARLOUR_ACCOUNTS_URL: http://accounts:8080
  PARLOUR_VERIFICATION_URL: http://verification:8080
  PARLOUR_ROOMS_URL: http://rooms:8080
  PARLOUR_FRIENDS_URL: http://friends:8080
  PARLOUR_MESSAGING_URL: http://messaging:8080
  PARLOUR_LOBBY_URL: http://lobby:8080
  PARLOUR_EXPERIMENTS_URL: http://experiments:8080
  PARLOUR_STUDIO_URL: http://studio:8080
  # docs/reference/limits.md explains these, and the gateway's below. Unset ones keep their default.
  PARLOUR_ROOMS_PER_PLAYER:
  PARLOUR_JOURNAL_QUOTA:
  PARLOUR_SPECTATORS:
  PARLOUR_MESSAGES_PER_MINUTE:
  PARLOUR_CHAT_LINES:
  PARLOUR_CHAT_DAYS:
  PARLOUR_LAB_QUEUE:
  PARLOUR_LAB_MATCHES:
  PARLOUR_LAB_WORK:

# A service waits for Postgres, Redis and the migration by itself.
x-service: &service
  <<: *container
  environment: *settings
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on: [migrate, redis]

services:
  migrate:
    <<: *container
    # The others use the image that is built here.
    pull_policy: build
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: [migrate, --wait]
    environment: *database
    healthcheck: { disable: true }
    depends_on: [postgres]

  gateway:
    <<: *service
    command: [serve, gateway]
    ports: ["${PARLOUR_PUBLISH:-8080}:8080"]
    environment:
      <<: *settings
      PARLOUR_TRUSTED_PROXIES:
      PARLOUR_CORS_ORIGINS:
      PARLOUR_CALLS_PER_SOCKET:
      PARLOUR_SOCKETS_PER_ADDRESS:
      PARLOUR_SOCKETS_PER_ACCOUNT:
      PARLOUR_STREAMS_PER_ADDRESS:
      PARLOUR_CALL_RATE:
      PARLOUR_MOVE_RATE:
      PARLOUR_REST_RATE:
      PARLOUR_LOGIN_RATE:
      PARLOUR_REGISTRATION_RATE:
      PARLOUR_GUEST_RATE:
      PARLOUR_MAIL_RATE:
      PARLOUR_ROOM_RATE:
      PARLOUR_RUN_RATE:
      PARLOUR_EXPERIMENT_RATE:
      PARLOUR_ROOM_CODE_RATE:

  accounts: { <<: *service, command: [serve, accounts] }
  verification: { <<: *service, command: [serve, verification] }
  rooms: { <<: *service, command: [serve, rooms] }
  friends: { <<: *service, command: [serve, friends] }
  messaging: { <<: *service, command: [serve, messaging] }
  lobby: { <<: *service, command: [serve, lobby] }
  experiments: { <<: *service, command: [serve, experiments] }
  studio: { <<: *service, command: [serve, studio] }

  postgres:
    # Another major version needs a new volume: see docs/host/backup-containers.md.
    image: ${POSTGRES_IMAGE:-postgres:17-trixie}
    # As process 1, Postgres would adopt what an `exec` leaves, and take its exit for a crash.
    init: true
    environment:
      # From version 18, the image's default is outside this volume.
      PGDATA: /var/lib/postgresql/data
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: *password
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --data-checksums
    volumes: ["postgres:/var/lib/postgresql/data"]
    # Over TCP, since the server that the image starts to set itself up has only a socket.
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlour]
      interval: 5s
      start_period: 5m
    restart: unless-stopped

  redis:
    image: redis:8.2-alpine
    command: [redis-server, --save, ""]
    restart: unless-stopped

  mail:
    image: axllent/mailpit:v1.30.1
    command: [--disable-version-check, --smtp-disable-rdns]
    # Caught mail opens accounts, so only this machine may read it.
    ports: ["127.0.0.1:8025:8025"]
    restart: unless-stopped

volumes:
  postgres:
    name: ${COMPOSE_PROJECT_NAME}_${POSTGRES_VOLUME:-postgres}
