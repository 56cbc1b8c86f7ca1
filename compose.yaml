# One server on PostgreSQL. docs/operations.md has the steps.
name: clinrules

services:
  server:
    image: clinrules
    build: .
    environment:
      CLINRULES_DATABASE_URL: postgresql://clinrules@database/clinrules
      CLINRULES_AUDIT_KEY: ${CLINRULES_AUDIT_KEY:?put a key of 32 characters or more in .env}
      CLINRULES_TIME_ZONE: ${CLINRULES_TIME_ZONE:-}
      PGPASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - home:/data
    tmpfs:
      - /tmp
    networks: [default, storage]
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    stop_grace_period: 2m
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: clinrules
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [storage]
    restart: unless-stopped
    healthcheck:
      # Over TCP, since the image's first, temporary server listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, clinrules]
      interval: 5s
      retries: 12

networks:
  storage:
    internal: true

volumes:
  home:
  database:
