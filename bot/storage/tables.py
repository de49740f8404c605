"""The tables that belong to no one feature. `schema` lists the modules that have the others."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    Table,
    Text,
)

from bot.storage.columns import (
    Json,
    UtcDateTime,
    metadata,
    numbered,
    part_of,
    required,
)

# Each row holds a fact about the installation itself, such as a heartbeat or a lease.
notes = Table("notes", metadata, Column("key", Text, primary_key=True), required("value", Text))

# This table is the outbox of owed posts. What people write in character is in `prose`.
posts = numbered(
    "posts",
    required("guild_id", BigInteger),
    required("channel_id", BigInteger),
    part_of("match_id", "matches"),
    required("kind", Text),
    # This holds the fields of the post's `Payload`.
    required("detail", Json(dict[str, Any])),
    required("language", Text, server_default="en"),
    required("created_at", UtcDateTime),
)

# Each row names the message that a post became, for as long as a retry could come across it.
deliveries = Table(
    "deliveries",
    metadata,
    Column("post_id", BigInteger, primary_key=True, autoincrement=False),
    required("guild_id", BigInteger, index=True),
    required("message_id", BigInteger),
    required("delivered_at", UtcDateTime),
)

# Each row holds what was typed into a refused form, or the quotation for an unfinished reply.
refused_forms = Table(
    "refused_forms",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("form", Text, primary_key=True),
    required("typed", Json(dict[str, str])),
    required("refused_at", UtcDateTime),
)
