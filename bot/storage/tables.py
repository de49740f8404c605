"""The schema. A change here needs a new revision in `migrations/`."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

from bot.storage.columns import Json, Moment, Serial
from bot.storage.records import Detail, Proposal, Seal, Terms, TurnClock, Writing
from rules.dice import Die
from rules.events import Event
from rules.log import Entry
from rules.sheet import Stats
from rules.state import Match

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


# Stored JSON in which every field has its default.
_EMPTY = '{"v":1,"data":{}}'


def _numbered(name: str, *columns: Any) -> Table:
    # Ids end up in buttons, so one must never be used again after its row has gone.
    key = Column("id", Serial, primary_key=True)
    return Table(name, metadata, key, *columns, sqlite_autoincrement=True)


def _required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def _part_of(name: str, parent: str, **options: Any) -> Column[int]:
    return Column(name, BigInteger, ForeignKey(f"{parent}.id", ondelete="CASCADE"), **options)


def _link(name: str, other: str) -> Column[int]:
    return Column(name, BigInteger, ForeignKey(f"{other}.id", ondelete="SET NULL"), index=True)


notes = Table("notes", metadata, Column("key", Text, primary_key=True), _required("value", Text))

portraits = _numbered(
    "portraits",
    _required("guild_id", BigInteger),
    _required("user_id", BigInteger),
    _required("image", LargeBinary),
    Column("channel_id", BigInteger),
    Column("message_id", BigInteger),
    Column("url", Text),
)

characters = _numbered(
    "characters",
    _required("guild_id", BigInteger),
    _required("user_id", BigInteger),
    _required("name", Text),
    _required("name_key", Text),
    _required("system", Text),
    _required("stats", Json(Stats)),
    _required("description", Text),
    _link("portrait_id", "portraits"),
    UniqueConstraint("guild_id", "user_id", "name_key"),
)

# The character that someone chose for a channel, or for a whole server.
picks = Table(
    "picks",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("place_id", BigInteger, primary_key=True),
    _part_of("character_id", "characters", nullable=False, index=True),
)

matches = _numbered(
    "matches",
    _required("guild_id", BigInteger),
    _required("channel_id", BigInteger),
    Column("parent_id", BigInteger),
    # The channel, for as long as the match is live: being unique, it settles who got there first.
    Column("live_in", BigInteger, unique=True),
    Column("host_id", BigInteger),
    _required("kind", Text),
    _required("mode", Text),
    _required("created_at", Moment),
    _required("status", Text),
    _required("automatic", Boolean),
    _required("revision", Integer),
    Column("state", Json(Match)),
    _required("step", Integer),
    Column("rules_version", Integer),
    _required("seals", Json(tuple[Seal, ...])),
    Column("proposal", Json(Proposal)),
    Column("card_id", BigInteger),
    Column("prompt_id", BigInteger),
    Column("proposal_id", BigInteger),
    _required("prompted", Integer),
    Column("wake_at", Moment, index=True),
    Column("ended_at", Moment),
    _required("terms", Json(Terms), server_default=_EMPTY),
    Column("due_at", Moment),
    _required("clock", Json(TurnClock), server_default=_EMPTY),
    Column("active_at", Moment),
    _required("awaiting_thread", Boolean, server_default=false()),
    Index(None, "guild_id", "status"),
    Index(None, "channel_id"),
)

seats = Table(
    "seats",
    metadata,
    _part_of("match_id", "matches", primary_key=True),
    Column("number", Integer, primary_key=True),
    _required("side", Integer),
    _required("name", Text),
    Column("user_id", BigInteger, index=True),
    _link("character_id", "characters"),
    _link("portrait_id", "portraits"),
    Column("stats", Json(Stats)),
    _required("npc", Boolean),
    _required("ready", Boolean),
    _required("autopilot", Boolean),
    _required("stance", Text),
    Column("player", Text),
    Column("away_until", Moment),
    _required("wounds", Integer, server_default="0"),
    _required("ambushed", Boolean, server_default=false()),
)

steps = Table(
    "steps",
    metadata,
    _part_of("match_id", "matches", primary_key=True),
    Column("number", Integer, primary_key=True),
    _required("action", Json(Entry)),
    _required("dice", Json(tuple[Die, ...])),
    _required("events", Json(tuple[Event, ...])),
    Column("cause", BigInteger),
    # A step's place among those of one interaction, which makes that interaction count once.
    _required("place", Integer),
    _required("taken_at", Moment),
    UniqueConstraint("cause", "match_id", "place"),
)

posts = _numbered(
    "posts",
    _required("guild_id", BigInteger),
    _required("channel_id", BigInteger),
    _part_of("match_id", "matches"),
    _required("kind", Text),
    _required("detail", Json(Detail)),
    _required("created_at", Moment),
)

prose = _numbered(
    "prose",
    _required("guild_id", BigInteger, index=True),
    _required("channel_id", BigInteger),
    Column("parent_id", BigInteger),
    _required("user_id", BigInteger, index=True),
    _required("name", Text),
    _link("portrait_id", "portraits"),
    _required("text", Text),
    _required("created_at", Moment),
    _part_of("match_id", "matches", index=True),
    Column("seat", Integer),
    Column("step", Integer),
    _required("of_move", Boolean),
)

pieces = Table(
    "pieces",
    metadata,
    Column("message_id", BigInteger, primary_key=True, autoincrement=False),
    _part_of("prose_id", "prose", nullable=False, index=True),
    _required("part", Integer),
    Column("webhook_id", BigInteger),
    _required("adopted", Boolean),
)

drafts = Table(
    "drafts",
    metadata,
    _part_of("match_id", "matches", primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("decision", Integer),
    _required("writing", Json(Writing)),
)

people = Table(
    "people",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    _required("reminders", Text),
    Column("away_until", Moment),
)
