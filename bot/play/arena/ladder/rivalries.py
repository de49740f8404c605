"""Reads the head-to-head record of two members, for `/stats` and for a challenge's card."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.match_view import MatchView
from bot.model.matches import MatchKind, Status, StoredMatch
from bot.model.rivalries import HeadToHead
from bot.play.characters import roster
from bot.play.characters.public_view import is_hidden
from bot.play.context import Caller, Context
from bot.storage.arena import rivalries
from bot.storage.fights import matches
from rules.errors import Refusal

_RECENT = 5


@dataclass(frozen=True)
class Rivalry:
    # This holds meetings from every channel, so it has to be narrowed before it is shown.
    record: HeadToHead
    # The record is only this character's, if one was named.
    character_name: str | None
    # A hidden character's record is shown only to their owner.
    hidden: bool


def against(
    ctx: Context,
    caller: Caller,
    user_id: int,
    rival_id: int,
    name: str | None = None,
    system: str | None = None,
) -> Rivalry:
    if user_id == rival_id:
        raise Refusal("versus-self")
    character = None if name is None else roster.find(ctx, caller, name, user_id)
    meetings = rivalries.between(
        ctx.conn,
        caller.guild_id,
        user_id,
        rival_id,
        character_id=character.id if character else None,
        system=system,
    )
    if character is None:
        return Rivalry(HeadToHead(meetings), None, hidden=False)
    return Rivalry(HeadToHead(meetings), character.public_name, is_hidden(character))


def recent(ctx: Context, record: HeadToHead) -> Sequence[tuple[str, StoredMatch]]:
    """Returns the latest matches of a record, each with its outcome."""
    return [
        (each.outcome, MatchView.of(stored_match))
        for each in record.meetings[:_RECENT]
        if (stored_match := matches.get(ctx.conn, each.match_id))
    ]


def on_card(ctx: Context, stored_match: StoredMatch) -> HeadToHead:
    """Returns the record of a duel's first player against its second, from every channel."""
    players = [seat.user_id for seat in stored_match.seats if seat.user_id and not seat.npc]
    is_duel = stored_match.kind != MatchKind.LOBBY and len(players) == 2
    if not is_duel or stored_match.status not in (Status.OFFERED, Status.LIVE):
        return HeadToHead()
    first, second = players
    return HeadToHead(rivalries.between(ctx.conn, stored_match.guild_id, first, second))
