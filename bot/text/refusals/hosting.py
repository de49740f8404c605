"""Refusals that whoever hosts the bot reads in a terminal."""

MESSAGES = {
    "setting-invalid": "{name} is not valid: {cause}. Correct it in .env or the environment.",
    "env-unreadable": ".env cannot be read: {cause}. Save it as UTF-8 text.",
    "token-missing": (
        "DISCORD_TOKEN is not set. Get one at https://discord.com/developers/applications "
        "(New Application, Bot, Reset Token) and put DISCORD_TOKEN=... in a file named .env."
    ),
    "token-rejected": (
        "Discord rejected DISCORD_TOKEN. Reset it at "
        "https://discord.com/developers/applications (Bot, Reset Token) and set the new one."
    ),
    "discord-unreachable": (
        "Cannot reach Discord at {host}: {cause}. Check the network connection, then start again."
    ),
    "discord-refused": "Discord answered with an error: {cause}. Try again in a few minutes.",
    "dev-guild-closed": (
        "The bot is not in the server named by DEV_GUILD_ID. Invite it there, or unset that: {link}"
    ),
    "database-url": (
        "DATABASE_URL is not a SQLite or PostgreSQL URL. "
        "Write it like sqlite:///riposte.db or postgresql://user:password@host/riposte."
    ),
    "postgres-missing": (
        "PostgreSQL needs the 'postgres' extra. Start with scripts/start, "
        "or install it with: uv tool install '.[postgres]'"
    ),
    "shards-need-postgres": (
        "Several processes cannot share a SQLite file. Use a PostgreSQL DATABASE_URL, "
        "or unset SHARD_IDS."
    ),
    "database-unusable": (
        "Cannot write to the database at {path}: {cause}. "
        "Check that it is there and writable, or point DATABASE_URL somewhere else."
    ),
    "database-newer": (
        "That database is from a newer version of Riposte (revision {revision}). "
        "Upgrade Riposte, or use a backup made by this version."
    ),
    "upgrade-unsaved": (
        "The database was not upgraded, since its backup {path} cannot be written: {cause}. "
        "Make room there, then start again."
    ),
    "database-absent": "There is no Riposte database at {path}. Check DATABASE_URL.",
    "database-unreadable": "Cannot read the database at {path}: {cause}. Check DATABASE_URL.",
    "database-itself": "{path} is the database itself, or a part of it. Name another file.",
    "backup-exists": "{path} already exists. Name another file, or add --force to replace it.",
    "backup-unwritten": "Cannot write {path}: {cause}. Name a file in a writable folder with room.",
    "backup-invalid": (
        "{path} is not a sound Riposte database: {cause}. Name a file made by riposte backup."
    ),
    "restore-occupied": (
        "The database at {path} holds data. Back it up, then add --force to replace it."
    ),
    "restore-running": (
        "The database at {path} is in use. Stop the bot and whatever else has it open, then retry."
    ),
    "restore-blocked": (
        "Cannot restore into {path}: {cause}. "
        "Move it away with any -wal file, or point DATABASE_URL somewhere else."
    ),
    "heartbeat-missing": (
        "No bot has connected these shards on this database. "
        "Start it, or check DATABASE_URL, SHARD_COUNT and SHARD_IDS."
    ),
    "heartbeat-stale": (
        "The bot's last heartbeat was {seconds} seconds ago. "
        "It is stopped or cut off from Discord: see its log."
    ),
    "demo-missing": (
        "The demo needs the 'demo' extra. In Riposte's folder run scripts/start demo, "
        "or install it with: uv tool install '.[demo]'"
    ),
    "port-busy": "Cannot listen on port {port}: {cause}. Choose another with --port.",
    "file-unusable": "Cannot use {path}: {cause}.",
}
