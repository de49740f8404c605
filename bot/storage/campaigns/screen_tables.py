"""The tables of a game master's secret rolls, whispers and notes."""

from sqlalchemy import BigInteger, Boolean, Column, Integer, Text

from bot.model.dice import Check, RollSummary
from bot.model.random_tables import TableResult
from bot.storage.columns import Json, UtcDateTime, link, numbered, part_of, required

secret_rolls = numbered(
    "secret_rolls",
    part_of("campaign_id", "campaigns", nullable=False, index=True),
    required("user_id", BigInteger, index=True),
    required("made", Json(Check | RollSummary | TableResult)),
    required("reason", Text),
    required("shared", Boolean),
    required("told_in", Json(tuple[int, ...])),
    required("created_at", UtcDateTime),
)

whispers = numbered(
    "whispers",
    part_of("campaign_id", "campaigns", nullable=False, index=True),
    required("user_id", BigInteger, index=True),
    Column("author_id", BigInteger, index=True),
    required("text", Text),
    link("letter_id", "letters"),
    required("created_at", UtcDateTime),
)

notes = numbered(
    "campaign_notes",
    part_of("campaign_id", "campaigns", nullable=False, index=True),
    required("is_table", Boolean),
    required("title", Text),
    required("text", Text),
    required("revision", Integer),
    Column("author_id", BigInteger, index=True),
    required("saved_at", UtcDateTime),
)
