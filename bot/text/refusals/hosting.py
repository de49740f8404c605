"""Refusals that whoever hosts the bot reads in a terminal."""

MESSAGES = {
    "setting-invalid": "{name} is not valid: {cause}. Correct it in .env or the environment.",
    "env-unreadable": ".env is not plain text. Save it as text, in UTF-8.",
    "token-missing": (
        "DISCORD_TOKEN is not set. Get one at https://discord.com/developers/applications "
        "(New Application, Bot, Reset Token) and put DISCORD_TOKEN=... in a file named .env, "
        "in the folder where you start Riposte."
    ),
    "env-misnamed": (
        "DISCORD_TOKEN is not set, but there is a file named “{name}” here, which is not read. "
        "Name it exactly .env. Windows may be hiding the end of its name."
    ),
    "env-example": (
        "DISCORD_TOKEN is in .env.example, which is not read. Copy that file to .env, "
        "then take the token out of the example."
    ),
    "token-rejected": (
        "Discord rejected DISCORD_TOKEN. Reset it at "
        "https://discord.com/developers/applications (Bot, Reset Token) and set the new one."
    ),
    "token-shapeless": (
        "DISCORD_TOKEN is not a bot's token, which has three parts with dots between them and no "
        "spaces. The client secret and the public key will not do. Get it at "
        "https://discord.com/developers/applications (Bot, Reset Token)."
    ),
    "intent-refused": (
        "MESSAGE_CONTENT is on, but Discord does not let this bot read messages, so it runs "
        "without typed posts. Turn on Message Content Intent at "
        "https://discord.com/developers/applications/{application}/bot "
        "(Privileged Gateway Intents) and start again, or set MESSAGE_CONTENT=false."
    ),
    "guild-install-off": (
        "This application cannot be added to servers. Turn on Guild Install at "
        "https://discord.com/developers/applications/{application}/installation and start again."
    ),
    "sessions-spent": (
        "This bot has connected to Discord so often today that a few more times would reset the "
        "token. Look in the log for what keeps restarting it, and start it in {minutes} minutes."
    ),
    "processor-old": (
        "This processor lacks the x86-64-v2 instructions, which NumPy and libvips need. In a "
        "virtual machine, set the CPU type to host or x86-64-v2. Otherwise use a newer machine."
    ),
    "sqlite-old": (
        "This Python has SQLite {version}, and Riposte needs 3.35 or later. Use a newer system, "
        "Riposte's Docker image, or a Python from uv, by setting UV_MANAGED_PYTHON=1 and "
        "installing Riposte again."
    ),
    "discord-unverified": (
        "The certificate of {host} cannot be trusted: {cause}. Check this machine's clock. "
        "Behind a proxy with its own authority, name that authority's file in SSL_CERT_FILE."
    ),
    "discord-unreachable": (
        "Cannot reach Discord at {host}: {cause}. Check the network connection, then try again."
    ),
    "discord-refused": "Discord answered with an error: {cause}. Try again in a few minutes.",
    "dev-guild-closed": (
        "The bot is not in the server named by DEV_GUILD_ID. Invite it there, or unset that: {link}"
    ),
    "database-url": (
        "DATABASE_URL is not a SQLite or PostgreSQL URL. "
        "Write it like sqlite:///riposte.db or postgresql://user:password@host/riposte."
    ),
    "database-url-at": (
        "DATABASE_URL has an @ that is not the one before the host. Write any other as %40, "
        "as in postgresql://user:open%40sesame@host/riposte."
    ),
    "database-url-password": (
        "DATABASE_URL has its password where it cannot be read. Put it after the user and a colon, "
        "as in postgresql://user:password@host/riposte."
    ),
    "database-certificate": (
        "The file that {name} names in DATABASE_URL is not there. "
        "Download it from your database service, or correct its path."
    ),
    "database-unverified": (
        "The certificate of the database at {path} cannot be trusted: {cause}. Use the host name "
        "that your service gives. If it has its own authority, download that certificate and add "
        "sslrootcert=FILE to DATABASE_URL."
    ),
    "database-parameter": (
        "DATABASE_URL has the parameter {name}, which Riposte cannot honour. Remove it."
    ),
    "database-parameter-unnamed": (
        "DATABASE_URL has a parameter that Riposte does not know. Remove it or, "
        "if the password has an &, write that as %26."
    ),
    "database-timeout": ("The {name} in DATABASE_URL is not valid. Write seconds, such as 10."),
    "database-login": (
        "The database at {path} refused the user or the password. Check them in DATABASE_URL, "
        "where a % is written as %25."
    ),
    "database-statement-pooling": (
        "The pooler at {path} is in statement mode, which allows no transactions. "
        "Set its pool_mode to transaction or session, or use the database's direct address."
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
    "upgrade-running": (
        "The database at {path} was not upgraded, since another process is using it. "
        "Stop every bot of the older version, and whatever else has it open, then start again."
    ),
    "database-replaced": (
        "The database at {path} was upgraded or restored while this bot was cut off from it, so "
        "the bot has stopped. Start it again, in the version that the database now has."
    ),
    "upgrade-unsaved": (
        "The database was not upgraded, since its backup {path} cannot be written: {cause}. "
        "Make room there, then start again."
    ),
    "database-absent": "There is no Riposte database at {path}. Check DATABASE_URL.",
    "database-unreadable": "Cannot read the database at {path}: {cause}. Check DATABASE_URL.",
    "database-damaged": (
        "{path} is damaged, or is no database. Stop the bot, move it away with any -wal file, "
        "and bring back your latest backup with riposte restore."
    ),
    "database-fleeting": (
        "DATABASE_URL names no file, so everything is lost when the bot stops. "
        "Write it like sqlite:///riposte.db."
    ),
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
