"""Reads two people's results against each other from the ledger."""

from typing import Any

from sqlalchemy import Connection, Select, exists, select

from bot.model.matches import MatchKind
from bot.model.rivalries import Meeting
from bot.storage.arena.ledger import VOID
from bot.storage.arena.tables import results
from bot.storage.characters.tables import sheets
from bot.storage.fights.public_matches import seats_nobody_hidden
from bot.storage.fights.tables import matches
from bot.storage.places import threads

# A record is made from this many of each person's latest results.
LATEST = 1_000


def between(
    conn: Connection,
    guild_id: int,
    user_id: int,
    rival_id: int,
    *,
    character_id: int | None = None,
    system: str | None = None,
) -> list[Meeting]:
    """Returns the matches that one won against the other or that they drew, the newest first.

    A match with a hidden character is left out, unless that is the character who is asked about.
    """
    own, theirs = _latest(guild_id, user_id).subquery(), results.alias("theirs")
    # Adding 0 keeps the planner on the index by match, instead of pairing the two lists.
    is_rivals = (theirs.c.id + 0).in_(_latest(guild_id, rival_id).with_only_columns(results.c.id))
    # A thread that is made from a card has the card's id. Riposte makes no private threads.
    public = (
        (matches.c.card_id == matches.c.channel_id)
        | (matches.c.kind == MatchKind.TOURNAMENT)
        | exists().where(threads.c.channel_id == matches.c.channel_id, threads.c.public)
    )
    query = (
        select(matches.c.id, own.c.outcome, matches.c.channel_id, matches.c.parent_id, public)
        .join_from(own, theirs, own.c.match_id == theirs.c.match_id)
        .join(matches, matches.c.id == own.c.match_id)
        .where(is_rivals, own.c.side != theirs.c.side, own.c.flaw.is_distinct_from(VOID))
        .where((own.c.outcome != theirs.c.outcome) | (own.c.outcome == "draw"))
        .where(seats_nobody_hidden(but_for=character_id))
        .order_by(own.c.ended_at.desc(), matches.c.id.desc())
    )
    if character_id:
        query = query.where(
            own.c.sheet_id.in_(select(sheets.c.id).filter_by(character_id=character_id))
        )
    if system:
        query = query.where(own.c.system == system)
    return [
        Meeting(match_id, outcome, channel_id, parent_id, bool(is_public))
        for match_id, outcome, channel_id, parent_id, is_public in conn.execute(query)
    ]


def _latest(guild_id: int, user_id: int) -> Select[Any]:
    query = select(results).filter_by(guild_id=guild_id, user_id=user_id)
    return query.order_by(results.c.ended_at.desc()).limit(LATEST)
