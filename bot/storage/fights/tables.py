"""The tables of matches, with their seats and their logs."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
    false,
)

from bot.model.activity import TurnClock
from bot.model.matches import MatchTerms, MoveSteps, Proposal, Seal
from bot.model.owed_posts import TurnPost
from bot.storage.characters.tables import sheet_columns
from bot.storage.columns import (
    EMPTY_LIST,
    EMPTY_RECORD,
    Json,
    UtcDateTime,
    link,
    metadata,
    numbered,
    part_of,
    partial_index,
    required,
)
from rules.dice import Die
from rules.house import DEFAULT_BODY, HouseRules
from rules.records.match_record import TaggedEntry, TaggedEvent
from rules.sheet import Traits
from rules.state import Match
from rules.wounds import NamedCondition


class _State(Json):
    """Stores a match's state without its body table, if that is the default one.

    The table would be most of the JSON, which a turn reads twice and writes once.
    """

    cache_ok = True

    def omitted(self, value: Match) -> dict[str, Any]:
        return {"house": {"body"}} if value.house.body == DEFAULT_BODY else {}


matches = numbered(
    "matches",
    required("guild_id", BigInteger),
    required("channel_id", BigInteger),
    Column("parent_id", BigInteger),
    # This holds the channel while the match is live. Being unique, it allows one match there.
    Column("live_in", BigInteger, unique=True),
    Column("host_id", BigInteger),
    required("kind", Text),
    required("mode", Text),
    required("created_at", UtcDateTime),
    required("status", Text),
    required("automatic", Boolean),
    required("unrated", Boolean, server_default=false()),
    # This counts the changes to the challenge's card.
    required("revision", Integer),
    Column("state", _State(Match)),
    required("step", Integer),
    # The match's dice are drawn from these secrets.
    required("seals", Json(tuple[Seal, ...])),
    Column("proposal", Json(Proposal)),
    # A move stays here while the automatic steps that follow it are unfinished.
    Column("run", Json(MoveSteps)),
    Column("card_id", BigInteger),
    Column("prompt_id", BigInteger),
    Column("prompt_post", Json(TurnPost)),
    Column("proposal_id", BigInteger),
    # This is the last decision for which a prompt reached Discord.
    required("prompted", Integer),
    Column("wake_at", UtcDateTime, index=True),
    Column("ended_at", UtcDateTime),
    required("terms", Json(MatchTerms), server_default=EMPTY_RECORD),
    # The challenge's card proposes these house rules.
    Column("house", Json(HouseRules)),
    required("language", Text, server_default="en"),
    Column("due_at", UtcDateTime),
    required("clock", Json(TurnClock), server_default=EMPTY_RECORD),
    Column("active_at", UtcDateTime),
    required("awaiting_thread", Boolean, server_default=false()),
    Column("rematch_id", BigInteger),
    Index(None, "guild_id", "status"),
    Index(None, "channel_id"),
    Index("ix_matches_hosted", "host_id", "ended_at", "kind"),
    partial_index("ix_matches_unfinished", "id", where="ended_at IS NULL"),
    partial_index(
        "ix_matches_ended", "guild_id", "channel_id", "ended_at", where="ended_at IS NOT NULL"
    ),
    partial_index(
        "ix_matches_in_threads",
        "guild_id",
        "parent_id",
        "ended_at",
        "channel_id",
        where="parent_id IS NOT NULL",
    ),
)

seats = Table(
    "seats",
    metadata,
    part_of("match_id", "matches", primary_key=True),
    Column("number", Integer, primary_key=True),
    required("side", Integer),
    required("name", Text),
    Column("user_id", BigInteger),
    link("character_id", "characters"),
    link("portrait_id", "portraits"),
    *sheet_columns(optional=True),
    required("natural", Boolean, server_default=false()),
    required("npc", Boolean),
    required("ready", Boolean),
    required("autopilot", Boolean),
    required("stance", Text),
    # The person's own name is kept for places where a mention cannot be shown.
    Column("player", Text),
    Column("away_until", UtcDateTime),
    required("wounds", Integer, server_default="0"),
    required("ambushed", Boolean, server_default=false()),
    required("chose_side", Boolean, server_default=false()),
    Column("role", Integer),
    required("spent", Json(dict[str, int]), server_default=EMPTY_RECORD),
    required("conditions", Json(tuple[str, ...]), server_default=EMPTY_LIST),
    required("named_conditions", Json(tuple[NamedCondition, ...]), server_default=EMPTY_LIST),
    required("carried", Json(Traits), server_default=EMPTY_LIST),
    # This index lists a person's matches without reading a page of the table for each.
    Index(None, "user_id", "match_id"),
)

steps = Table(
    "steps",
    metadata,
    part_of("match_id", "matches", primary_key=True),
    Column("number", Integer, primary_key=True),
    required("action", Json(TaggedEntry)),
    required("dice", Json(tuple[Die, ...])),
    required("events", Json(tuple[TaggedEvent, ...])),
    # The step was caused by the interaction with this id.
    Column("cause", BigInteger),
    # This numbers the steps of one interaction. Being unique, it makes the interaction count once.
    required("place", Integer),
    required("taken_at", UtcDateTime),
    UniqueConstraint("cause", "match_id", "place"),
)

# The state is stored now and then, for an undo to start from. Each can be rebuilt from the steps.
checkpoints = Table(
    "checkpoints",
    metadata,
    part_of("match_id", "matches", primary_key=True),
    Column("step", Integer, primary_key=True),
    required("state", _State(Match)),
)
