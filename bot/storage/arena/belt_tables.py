"""The tables of belts. A change here needs a new revision in `migrations/`.

Characters' ids have no foreign keys here, since a deleted character's matches still shape the line
of holders. Names and owners are read from the characters, so nothing here needs erasing.
"""

from sqlalchemy import BigInteger, Boolean, Column, Integer, Text

from bot.storage.columns import UtcDateTime, link, numbered, part_of, required

belts = numbered(
    "belts",
    required("guild_id", BigInteger, index=True),
    required("channel_id", BigInteger),
    required("language", Text),
    required("name", Text),
    Column("role_id", BigInteger),
    Column("idle_days", Integer),
    Column("holder_id", BigInteger),
    Column("wake_at", UtcDateTime, index=True),
    required("warned", Boolean),
)

belt_events = numbered(
    "belt_events",
    part_of("belt_id", "belts", nullable=False, index=True),
    required("cause", Text),
    required("happened_at", UtcDateTime),
    link("match_id", "matches"),
    Column("first_id", BigInteger),
    Column("second_id", BigInteger),
    Column("winner_id", BigInteger),
    required("effect", Text),
    Column("holder_id", BigInteger, index=True),
    Column("reign_id", BigInteger, index=True),
)
