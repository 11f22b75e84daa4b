# docker compose up --build --scale api=2 --scale bots=3
name: rftg

x-rftg: &rftg
  build: .
  init: true
  restart: unless-stopped
  # The settings of docs/operations.md go in .env. The defaults are in a file too, since `environment:` would beat .env.
  env_file:
    - deploy/compose.env
    - path: .env
      required: false
  depends_on:
    redis:
      condition: service_healthy

x-worker: &worker
  <<: *rftg
  healthcheck:
    test: ["CMD-SHELL", "find /tmp/heartbeat -newermt '-30 seconds' | grep -q ."]
    interval: 10s
    start_period: 15s

services:
  redis:
    image: redis:8-alpine
    command: ["redis-server", "--appendonly", "yes", "--appendfsync", "always", "--save", "",
              "--maxmemory", "${REDIS_MAXMEMORY:-0}"]
    restart: unless-stopped
    volumes:
      - games:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      start_period: 60s

  # One address for any number of API containers, which cannot all publish the same port.
  gateway:
    image: caddy:2-alpine
    configs:
      - source: gateway
        target: /etc/caddy/Caddyfile
    restart: unless-stopped
    ports:
      - "${RFTG_LISTEN:-127.0.0.1:8000}:8000"
    depends_on:
      api:
        condition: service_healthy
    healthcheck:
      test: ["CMD", "wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8000/healthz"]
      interval: 10s

  api:
    <<: *rftg
    command: ["rftg", "api", "--host", "0.0.0.0", "--port", "8000"]
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 5s
      start_period: 15s

  resolve:
    <<: *worker
    command: ["rftg", "worker", "resolve", "--heartbeat-file", "/tmp/heartbeat"]

  bots:
    <<: *worker
    command: ["rftg", "worker", "bots", "--heartbeat-file", "/tmp/heartbeat"]

  hooks:
    <<: *worker
    command: ["rftg", "worker", "hooks", "--heartbeat-file", "/tmp/heartbeat"]

  analysis:
    <<: *worker
    command: ["rftg", "worker", "analysis", "--heartbeat-file", "/tmp/heartbeat"]
    healthcheck:
      # It does not beat during a job, which can be long.
      test: ["CMD-SHELL", "find /tmp/heartbeat -newermt '-15 minutes' | grep -q ."]
      interval: 10s
      start_period: 15s

  sweeper:
    <<: *worker
    command: ["rftg", "worker", "sweeper", "--heartbeat-file", "/tmp/heartbeat"]

configs:
  gateway:
    # Caddy keeps X-Forwarded-For only from proxies that it trusts. RFTG_PROXIES says how much of it the API believes.
    content: |
      {
        admin off
        servers {
          trusted_proxies static 0.0.0.0/0 ::/0
        }
      }
      :8000 {
        reverse_proxy api:8000 {
          transport http {
            keepalive 120s
          }
        }
      }

volumes:
  games:
