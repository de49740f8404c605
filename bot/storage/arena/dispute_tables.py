"""The tables of calls for a moderator, and of suspensions from rated play.

A change here needs a new revision in `migrations/`.
"""

from sqlalchemy import BigInteger, Column, Index, Table, Text

from bot.storage.columns import UtcDateTime, metadata, numbered, part_of, required

disputes = numbered(
    "disputes",
    required("guild_id", BigInteger),
    required("channel_id", BigInteger),
    Column("parent_id", BigInteger),
    required("language", Text),
    part_of("match_id", "matches", index=True),
    part_of("scene_id", "scenes", index=True),
    required("user_id", BigInteger, index=True),
    required("player", Text),
    required("text", Text),
    required("created_at", UtcDateTime),
    Column("holds_until", UtcDateTime),
    required("status", Text),
    Index("ix_disputes_waiting", "guild_id", "status", "created_at"),
)

# The column is not called `user_id`, because `/privacy delete` would then lift the suspension.
suspensions = Table(
    "suspensions",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("member_id", BigInteger, primary_key=True),
    Column("until", UtcDateTime),
)
