"""Finds the match that someone means, and their place in it."""

from dataclasses import dataclass

from bot.play.context import Caller, Context
from bot.storage import matches
from bot.storage.records import Bout, Seat, Status
from rules import names
from rules.actions import Choices
from rules.errors import Refusal


@dataclass(frozen=True)
class Ref:
    """What a control was drawn for. A command has neither, and means this channel's match."""

    match_id: int | None = None
    decision: int | None = None
    # Which fighter, for someone who runs several.
    seat: int | None = None


HERE = Ref()


def bout(ctx: Context, caller: Caller, match_id: int) -> Bout:
    found = matches.get(ctx.conn, match_id)
    if found is None or found.guild_id != caller.guild_id:
        raise Refusal("match-unknown")
    return found


def offered(ctx: Context, caller: Caller, match_id: int) -> Bout:
    found = bout(ctx, caller, match_id)
    if found.status != Status.OFFERED:
        raise Refusal("already-begun" if found.state else "challenge-closed")
    return found


def offer_here(ctx: Context, caller: Caller) -> Bout | None:
    """The caller's latest challenge in this channel, unless a match is running in it."""
    if matches.live_in(ctx.conn, caller.channel_id):
        return None
    offers = matches.offered_in(ctx.conn, caller.guild_id, caller.channel_id)
    own = (each for each in offers if each.player(caller.user_id) or each.host_id == caller.user_id)
    return next(own, None)


def live(ctx: Context, caller: Caller, ref: Ref) -> Bout:
    if ref.match_id is None:
        found = matches.live_in(ctx.conn, caller.channel_id)
        if found is None:
            raise _no_match(ctx, caller)
    else:
        found = bout(ctx, caller, ref.match_id)
    if found.status != Status.LIVE:
        raise Refusal("match-over")
    return found


def fighter(ctx: Context, caller: Caller, ref: Ref, name: str | None = None) -> tuple[Bout, Seat]:
    """A live match and the caller's fighter in it: the one named, or else the one awaited."""
    found = live(ctx, caller, ref)
    own = found.seats_of(caller.user_id)
    if not own:
        raise Refusal("not-in-match")
    if ref.decision not in (None, found.match.decision):
        raise Refusal("stale-control")
    standing = [seat for seat in own if seat.number in found.match.standing]
    standing = [seat for seat in standing if ref.seat in (None, seat.number)]
    if not standing:
        raise Refusal("fighter-out")
    if name is not None:
        return found, seat_named(standing, name)
    return found, next((seat for seat in standing if seat is found.awaited), standing[0])


def mover(ctx: Context, caller: Caller, ref: Ref) -> tuple[Bout, Seat]:
    """As `fighter`, for what only the awaited fighter may do."""
    found, seat = fighter(ctx, caller, ref)
    if found.awaited is None:
        raise Refusal("out-of-turn")
    if seat is not found.awaited:
        raise Refusal("not-your-turn", name=found.awaited.name)
    return found, seat


def understood(ctx: Context, found: Bout, choices: Choices) -> Choices:
    """Takes a body part in any language, unless the match has one of that very name."""
    parts = [part.name for part in found.rules.body]

    def meant(typed: str) -> str:
        if typed in parts:
            return typed
        known = (names.find(word, parts, str) for word in (typed, *ctx.synonyms(typed)))
        return next(filter(None, known), typed)

    return {option: meant(typed) for option, typed in choices.items()}


def foe_named(found: Bout, seat: int, name: str | None) -> int | None:
    foes = [found.seats[foe] for foe in found.match.foes_of(seat)]
    return None if name is None else seat_named(foes, name).number


def seat_named(seats: list[Seat], name: str) -> Seat:
    if seat := names.find(name, seats, lambda each: each.name):
        return seat
    raise Refusal("fighter-unknown", typed=name, names=[each.name for each in seats])


def _no_match(ctx: Context, caller: Caller) -> Refusal:
    for own in matches.unfinished_of(ctx.conn, caller.user_id):
        if own.status == Status.LIVE and own.parent_id == caller.channel_id:
            return Refusal("match-in-thread", channel=own.channel_id)
    return Refusal("no-match-here")
