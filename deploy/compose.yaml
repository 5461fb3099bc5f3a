# Three NATS nodes, Redis, two gates and a relay. ./up makes the secrets and
# starts it; docs/deploy.md lists the settings, which go in .env.

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "5"}

x-nats: &nats
  <<: *service
  image: ${NATS_IMAGE:-nats:2.15-alpine}
  environment:
    # NATS reads each as a value in its own syntax, hence the inner quotes.
    GATE_PASSWORD: '"${GATE_PASSWORD:?run ./up to make the secrets}"'
    RELAY_PASSWORD: '"${RELAY_PASSWORD:?run ./up to make the secrets}"'
    OPERATOR_PASSWORD: '"${OPERATOR_PASSWORD:?run ./up to make the secrets}"'
    SYSTEM_PASSWORD: '"${SYSTEM_PASSWORD:?run ./up to make the secrets}"'
    ROUTE_PASSWORD: '"${ROUTE_PASSWORD:?run ./up to make the secrets}"'
    ROUTES: >-
      ["nats://route:${ROUTE_PASSWORD}@nats-1:6222", "nats://route:${ROUTE_PASSWORD}@nats-2:6222",
      "nats://route:${ROUTE_PASSWORD}@nats-3:6222"]
    SYNC_INTERVAL: '"${SYNC_INTERVAL:-always}"'
  secrets:
    - {source: nats, target: nats.conf}
    - {source: lanes, target: lanes.conf}
  healthcheck:
    test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
    interval: 5s
    timeout: 4s
    start_period: 1m

x-gate: &gate
  <<: *service
  image: ${TACET_IMAGE:-tacet:local}
  command: [serve]
  environment:
    TACET_NATS: nats://gate:${GATE_PASSWORD}@nats-1:4222,nats://gate:${GATE_PASSWORD}@nats-2:4222,nats://gate:${GATE_PASSWORD}@nats-3:4222
    TACET_REDIS: redis://:${REDIS_PASSWORD}@redis:6379
    TACET_HTTP_LISTEN: ":8700"
    TACET_TOKENS: /run/secrets/tokens.yaml
    TACET_REPLICAS: "3"
    TACET_PARTITIONS: ${PARTITIONS:-}
    TACET_RETENTION: ${RETENTION:-}
    TACET_MAX_BYTES: ${MAX_BYTES:-}
    TACET_MAX_OUTPUT_BYTES: ${MAX_OUTPUT_BYTES:-}
  secrets:
    - {source: tokens, target: tokens.yaml}
  # Started is enough: a gate waits for a leader, and can start while one node is sick.
  depends_on: [nats-1, nats-2, nats-3, redis]

services:
  nats-1:
    <<: *nats
    command: [nats-server, --config, /run/secrets/nats.conf, --name, nats-1]
    ports: ["${BIND:-127.0.0.1}:${NATS_1_PORT:-4222}:4222"]
    volumes: ["nats-1:/data"]
  nats-2:
    <<: *nats
    command: [nats-server, --config, /run/secrets/nats.conf, --name, nats-2]
    ports: ["${BIND:-127.0.0.1}:${NATS_2_PORT:-4223}:4222"]
    volumes: ["nats-2:/data"]
  nats-3:
    <<: *nats
    command: [nats-server, --config, /run/secrets/nats.conf, --name, nats-3]
    ports: ["${BIND:-127.0.0.1}:${NATS_3_PORT:-4224}:4222"]
    volumes: ["nats-3:/data"]

  redis:
    <<: *service
    image: ${REDIS_IMAGE:-redis:7-alpine}
    user: redis
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run ./up to make the secrets}
    # The settings come on standard input, to keep the password out of ps.
    command:
      - sh
      - -c
      - |
        exec redis-server - <<END
        requirepass $$REDISCLI_AUTH
        dir /data
        appendonly yes
        maxmemory-policy noeviction
        END
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 4s
      start_period: 1m

  gate-1:
    <<: *gate
    ports: ["${BIND:-127.0.0.1}:${GATE_1_PORT:-8700}:8700"]
  gate-2:
    <<: *gate
    ports: ["${BIND:-127.0.0.1}:${GATE_2_PORT:-8701}:8700"]

  relay:
    <<: *service
    # ./up turns this on once it has a webhook.
    profiles: [relay]
    image: ${TACET_IMAGE:-tacet:local}
    command: [relay, /run/secrets/relay.yaml]
    environment:
      TACET_NATS: nats://relay:${RELAY_PASSWORD}@nats-1:4222,nats://relay:${RELAY_PASSWORD}@nats-2:4222,nats://relay:${RELAY_PASSWORD}@nats-3:4222
      TACET_HTTP_LISTEN: ":8700"
    # As a secret, it would draw a warning from every command until it exists.
    volumes:
      - {type: bind, source: ./secrets/relay.yaml, target: /run/secrets/relay.yaml, read_only: true}
    ports: ["${BIND:-127.0.0.1}:${RELAY_PORT:-8702}:8700"]
    depends_on:
      gate-1: {condition: service_healthy}

secrets:
  nats: {file: ./nats.conf}
  lanes: {file: ./secrets/lanes.conf}
  tokens: {file: ./secrets/tokens.yaml}

volumes:
  nats-1:
  nats-2:
  nats-3:
  redis:
