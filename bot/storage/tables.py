"""The schema. A change here needs a new revision in `migrations/`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
    false,
)

from bot.storage.columns import Json, Moment, link, metadata, numbered, part_of, required
from bot.storage.records import Detail, Proposal, Seal, Terms, TurnClock, Writing
from rules.dice import Die
from rules.events import Event
from rules.house import HouseRules
from rules.log import Entry
from rules.sheet import Stats
from rules.state import Match

# Stored JSON in which every field has its default.
_EMPTY = '{"v":1,"data":{}}'

notes = Table("notes", metadata, Column("key", Text, primary_key=True), required("value", Text))

portraits = numbered(
    "portraits",
    required("guild_id", BigInteger),
    required("user_id", BigInteger),
    required("image", LargeBinary),
    Column("channel_id", BigInteger),
    Column("message_id", BigInteger),
    Column("url", Text),
)

characters = numbered(
    "characters",
    required("guild_id", BigInteger),
    required("user_id", BigInteger),
    required("name", Text),
    required("name_key", Text),
    required("system", Text),
    required("stats", Json(Stats)),
    required("description", Text),
    link("portrait_id", "portraits"),
    required("approval", Text, server_default="pending"),
    required("remark", Text, server_default=""),
    UniqueConstraint("guild_id", "user_id", "name_key"),
)

# The character that someone chose for a channel, or for a whole server.
picks = Table(
    "picks",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("place_id", BigInteger, primary_key=True),
    part_of("character_id", "characters", nullable=False, index=True),
)

matches = numbered(
    "matches",
    required("guild_id", BigInteger),
    required("channel_id", BigInteger),
    Column("parent_id", BigInteger),
    # The channel, for as long as the match is live: being unique, it settles who got there first.
    Column("live_in", BigInteger, unique=True),
    Column("host_id", BigInteger),
    required("kind", Text),
    required("mode", Text),
    required("created_at", Moment),
    required("status", Text),
    required("automatic", Boolean),
    required("revision", Integer),
    Column("state", Json(Match)),
    required("step", Integer),
    Column("rules_version", Integer),
    required("seals", Json(tuple[Seal, ...])),
    Column("proposal", Json(Proposal)),
    Column("card_id", BigInteger),
    Column("prompt_id", BigInteger),
    Column("proposal_id", BigInteger),
    required("prompted", Integer),
    Column("wake_at", Moment, index=True),
    Column("ended_at", Moment),
    required("terms", Json(Terms), server_default=_EMPTY),
    Column("house", Json(HouseRules)),
    required("language", Text, server_default="en"),
    Column("due_at", Moment),
    required("clock", Json(TurnClock), server_default=_EMPTY),
    Column("active_at", Moment),
    required("awaiting_thread", Boolean, server_default=false()),
    Index(None, "guild_id", "status"),
    Index(None, "channel_id"),
)

seats = Table(
    "seats",
    metadata,
    part_of("match_id", "matches", primary_key=True),
    Column("number", Integer, primary_key=True),
    required("side", Integer),
    required("name", Text),
    Column("user_id", BigInteger, index=True),
    link("character_id", "characters"),
    link("portrait_id", "portraits"),
    Column("stats", Json(Stats)),
    required("npc", Boolean),
    required("ready", Boolean),
    required("autopilot", Boolean),
    required("stance", Text),
    Column("player", Text),
    Column("away_until", Moment),
    required("wounds", Integer, server_default="0"),
    required("ambushed", Boolean, server_default=false()),
)

steps = Table(
    "steps",
    metadata,
    part_of("match_id", "matches", primary_key=True),
    Column("number", Integer, primary_key=True),
    required("action", Json(Entry)),
    required("dice", Json(tuple[Die, ...])),
    required("events", Json(tuple[Event, ...])),
    Column("cause", BigInteger),
    # A step's place among those of one interaction, which makes that interaction count once.
    required("place", Integer),
    required("taken_at", Moment),
    UniqueConstraint("cause", "match_id", "place"),
)

posts = numbered(
    "posts",
    required("guild_id", BigInteger),
    required("channel_id", BigInteger),
    part_of("match_id", "matches"),
    required("kind", Text),
    required("detail", Json(Detail)),
    required("language", Text, server_default="en"),
    required("created_at", Moment),
)

prose = numbered(
    "prose",
    required("guild_id", BigInteger, index=True),
    required("channel_id", BigInteger),
    Column("parent_id", BigInteger),
    required("user_id", BigInteger, index=True),
    required("name", Text),
    link("portrait_id", "portraits"),
    required("text", Text),
    required("created_at", Moment),
    part_of("match_id", "matches", index=True),
    Column("seat", Integer),
    Column("step", Integer),
    required("of_move", Boolean),
)

pieces = Table(
    "pieces",
    metadata,
    Column("message_id", BigInteger, primary_key=True, autoincrement=False),
    part_of("prose_id", "prose", nullable=False, index=True),
    required("part", Integer),
    Column("webhook_id", BigInteger),
    required("adopted", Boolean),
)

drafts = Table(
    "drafts",
    metadata,
    part_of("match_id", "matches", primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("decision", Integer),
    required("writing", Json(Writing)),
)

people = Table(
    "people",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    required("reminders", Text),
    Column("away_until", Moment),
)

# What someone's import was read from, until they confirm it. A new import replaces the last.
imports = Table(
    "imports",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    required("interaction_id", BigInteger),
    required("text", Text),
)

# Servers that the bot has been removed from.
departures = Table(
    "departures",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    required("left_at", Moment),
)
