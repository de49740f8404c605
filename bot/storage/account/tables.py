"""The tables of people's own settings and letters, and of servers that are being erased."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Table,
    Text,
    false,
    true,
)

from bot.model.dice import Check, RollSummary
from bot.storage.columns import (
    Json,
    UtcDateTime,
    metadata,
    numbered,
    required,
)

people = Table(
    "people",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    required("reminders", Text),
    Column("away_until", UtcDateTime),
    Column("language", Text),
    required("told_of_emoji", Boolean, server_default=false()),
    required("reply_notices", Boolean, server_default=true()),
)

# Each row holds something that one person must get, such as prose that could not be posted.
letters = numbered(
    "letters",
    required("guild_id", BigInteger),
    required("channel_id", BigInteger),
    required("user_id", BigInteger, index=True),
    required("kind", Text),
    required("name", Text),
    required("text", Text),
    Column("roll", Json(Check | RollSummary)),
    Column("until", UtcDateTime),
)

# The bot has been removed from these servers.
departures = Table(
    "departures",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    required("left_at", UtcDateTime),
)

# The data of these servers is partly erased, and the scheduler goes on with it.
purges = Table(
    "purges", metadata, Column("guild_id", BigInteger, primary_key=True, autoincrement=False)
)
