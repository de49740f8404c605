"""What a player may do at any time: standing orders, the autopilot, giving up."""

from bot.model.matches import Seat, StoredMatch
from bot.model.owed_posts import Notice
from bot.play import match_lookup
from bot.play.context import Caller, Context
from bot.play.fights import referee
from bot.play.match_lookup import MatchRef
from bot.storage.fights import matches
from rules.actions import Leave, SetCondition
from rules.errors import Refusal


def stance(
    ctx: Context,
    caller: Caller,
    ref: MatchRef,
    *,
    order: str | None = None,
    surprised: bool | None = None,
    character: str | None = None,
) -> tuple[StoredMatch, Seat]:
    stored_match, seat = match_lookup.fighter(ctx, caller, ref, character)
    surprise = stored_match.system.surprise or ""
    if not stored_match.system.defending.answers:
        raise Refusal("no-stance", mode=stored_match.mode)
    if surprised and stored_match.regulated:
        raise Refusal("not-in-regulated")
    if surprised is False and stored_match.game.fighters[seat.number].has(surprise):
        raise Refusal("surprise-stays")
    if order:
        seat.stance = order
        matches.save_seats(ctx.conn, stored_match)
    declared = SetCondition(seat.number, surprise, on=True) if surprised else None
    referee.advance(ctx, stored_match, caller.interaction_id, declared)
    return stored_match, seat


def set_autopilot(
    ctx: Context,
    caller: Caller,
    ref: MatchRef,
    character: str | None = None,
    *,
    on: bool | None = None,
) -> None:
    """Toggles a fighter's autopilot, or sets it to `on` if that is given."""
    stored_match, seat = match_lookup.fighter(ctx, caller, ref, character)
    if stored_match.regulated:
        raise Refusal("not-in-regulated")
    if on == seat.autopilot:
        raise Refusal("no-change")
    seat.autopilot = not seat.autopilot
    matches.save_seats(ctx.conn, stored_match)
    what = "autopilot-on" if seat.autopilot else "autopilot-off"
    ctx.owe(stored_match, Notice(what, (seat.number,)))
    referee.advance(ctx, stored_match, caller.interaction_id, None)


def give_up(ctx: Context, caller: Caller, ref: MatchRef, character: str | None = None) -> None:
    stored_match, seat = match_lookup.fighter(ctx, caller, ref, character)
    if seat.npc and stored_match.game.paused:
        # A game master could otherwise end a match that a moderator has stopped.
        raise Refusal("paused")
    referee.advance(ctx, stored_match, caller.interaction_id, Leave(seat.number))
