# The whole cluster on one Docker host. Set OTYS_CLUSTER_SECRET, OTYS_OPERATOR_TOKEN and POSTGRES_PASSWORD, then:
#   docker compose -f deploy/compose.yaml up --build
name: otys

x-otys: &otys
  image: otys
  pull_policy: never
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  depends_on: [postgres, nats-1, nats-2, nats-3]

x-shared: &shared
  OTYS_CLUSTER_SECRET: ${OTYS_CLUSTER_SECRET:?set it to 16 or more random characters}
  OTYS_NATS: nats://nats-1:4222,nats://nats-2:4222,nats://nats-3:4222
  OTYS_RULES_AT: rules:9000
  OTYS_LOBBY_AT: lobby:9000
  OTYS_SCORING_AT: scoring:9000
  OTYS_BOTS_AT: bots:9000
  OTYS_NOTIFY_AT: notify:9000
  OTYS_PRACTICE_AT: practice:9000
  OTYS_METRICS_LISTEN: :9100

x-inner: &inner
  <<: *shared
  OTYS_CLUSTER_LISTEN: :9000

x-stored: &stored
  <<: *inner
  OTYS_DATABASE: postgres://otys:${POSTGRES_PASSWORD:?set it to random letters and digits}@postgres:5432/otys

services:
  gateway:
    <<: *otys
    build: {context: .., dockerfile: deploy/Dockerfile}
    command: [serve, gateway]
    environment:
      <<: *shared
      OTYS_LISTEN: :8080
    ports: ["8080:8080"]
  rules:
    <<: *otys
    command: [serve, rules]
    environment: *stored
    deploy: {replicas: 2}
  lobby:
    <<: *otys
    command: [serve, lobby]
    environment:
      <<: *stored
      OTYS_OPERATOR_TOKEN: ${OTYS_OPERATOR_TOKEN:?set it to 16 or more random characters}
    deploy: {replicas: 2}
  scoring:
    <<: *otys
    command: [serve, scoring]
    environment: *stored
    deploy: {replicas: 2}
  notify:
    <<: *otys
    command: [serve, notify]
    environment: *stored
    deploy: {replicas: 2}
  practice:
    <<: *otys
    command: [serve, practice]
    environment: *stored
    deploy: {replicas: 2}
  bots:
    <<: *otys
    command: [serve, bots]
    environment: *inner
    deploy: {replicas: 2}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: otys
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
  nats-1:
    image: nats:2
    restart: unless-stopped
    command: --name nats-1 --jetstream --store_dir /data --cluster_name otys --cluster nats://0.0.0.0:6222 --routes nats://nats-2:6222,nats://nats-3:6222
    volumes: ["nats-1:/data"]
  nats-2:
    image: nats:2
    restart: unless-stopped
    command: --name nats-2 --jetstream --store_dir /data --cluster_name otys --cluster nats://0.0.0.0:6222 --routes nats://nats-1:6222,nats://nats-3:6222
    volumes: ["nats-2:/data"]
  nats-3:
    image: nats:2
    restart: unless-stopped
    command: --name nats-3 --jetstream --store_dir /data --cluster_name otys --cluster nats://0.0.0.0:6222 --routes nats://nats-1:6222,nats://nats-2:6222
    volumes: ["nats-3:/data"]

volumes:
  postgres:
  nats-1:
  nats-2:
  nats-3:
