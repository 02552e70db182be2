# The bot with PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up -d
# Put a password with $, # or a space in single quotes. PostgreSQL takes it only at its first start.
services:
  bot:
    build: .
    restart: unless-stopped
    env_file: .env
    # These win over .env.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN in .env}
      # The password stays out of the URL, where it would need percent-encoding.
      DATABASE_URL: postgres://clubcade@database/clubcade
      PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
      # The image's health check asks here. Publish the port if you set DISCORD_PUBLIC_KEY.
      HTTP_ADDR: ":8080"
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: clubcade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      # By TCP, because the server that sets up a new volume answers on the socket alone, and then stops.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, clubcade]
      interval: 5s
      start_period: 1m

volumes:
  data:
