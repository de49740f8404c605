# One process on SQLite. docs/reference/hosting.md has PostgreSQL with two.
services:
  riposte:
    build: .
    restart: unless-stopped
    # Named one by one, since a DATABASE_URL in .env would lead off the volume.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      MESSAGE_CONTENT: ${MESSAGE_CONTENT:-}
      DEV_GUILD_ID: ${DEV_GUILD_ID:-}
      DOWNLOAD_PORTRAITS: ${DOWNLOAD_PORTRAITS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      SHARD_COUNT: ${SHARD_COUNT:-}
    volumes:
      - data:/data

volumes:
  data:
