"""From a challenge to the first roll."""

import secrets
from datetime import timedelta

from bot.play import access, casting, referee, terms
from bot.play.context import Caller, Context
from bot.storage import matches
from bot.storage.records import Bout, Detail, Kind, Seat, Status, Terms
from rules.errors import Refusal
from rules.registry import STOCK, system_of, usual_mode

LAPSES_AFTER = timedelta(days=3)


def challenge(
    ctx: Context,
    caller: Caller,
    opponent_id: int,
    opponent_name: str,
    *,
    character: str | None = None,
    mode: str | None = None,
    automatic: bool = False,
    wishes: terms.Wishes | None = None,
) -> Bout:
    if opponent_id == caller.user_id:
        raise Refusal("challenge-self")
    mode = casting.choose_mode(ctx, caller, mode, character)
    own = _own_seat(ctx, caller, mode, character)
    if own.stats is None:
        raise Refusal("no-fighter", mode=mode, names=[each.name for each in system_of(mode).stock])
    theirs = Seat(number=1, side=1, name=opponent_name, user_id=opponent_id, player=opponent_name)
    casting.cast_default(ctx, caller, mode, theirs)
    agreed = terms.settle(caller, wishes or terms.Wishes())
    bout = offer(ctx, caller, Kind.CHALLENGE, mode, [own, theirs], agreed, automatic)
    ctx.owe(bout, "card", Detail(seats=(theirs.number,)))
    return bout


def practice(
    ctx: Context,
    caller: Caller,
    *,
    foe: str | None = None,
    character: str | None = None,
    automatic: bool = False,
) -> Seat | None:
    """Returns the caller's seat if they had to be lent a stock fighter."""
    sheet = None if foe is None else casting.stock_named(STOCK, foe)
    mode = casting.choose_mode(ctx, caller, usual_mode(sheet.system) if sheet else None, character)
    stock = system_of(mode).stock
    own = _own_seat(ctx, caller, mode, character)
    if lent := own.stats is None:
        casting.cast(mode, own, next(each for each in stock if each != sheet))
    theirs = Seat(number=1, side=1, name="", npc=True, ready=True, autopilot=True)
    casting.cast(mode, theirs, sheet or secrets.choice([s for s in stock if s.name != own.name]))
    bout = offer(ctx, caller, Kind.PRACTICE, mode, [own, theirs], Terms(), automatic)
    referee.begin(ctx, bout, caller.interaction_id)
    return own if lent else None


def accept(ctx: Context, caller: Caller, match_id: int, revision: int) -> bool:
    """False when the caller has yet to choose a fighter."""
    bout, seat = invited(ctx, caller, match_id)
    if seat.stats is None:
        return False
    if revision != bout.revision:
        raise Refusal("card-changed")
    if seat.ready:
        raise Refusal("already-accepted")
    seat.ready = True
    if all(each.ready for each in bout.seats):
        referee.begin(ctx, bout, caller.interaction_id)
    else:
        matches.save_seats(ctx.conn, bout)
        ctx.owe(bout, "card")
    return True


def decline(ctx: Context, caller: Caller, match_id: int) -> None:
    bout, _ = invited(ctx, caller, match_id)
    close(ctx, bout, Status.WITHDRAWN if caller.user_id == bout.host_id else Status.DECLINED)


def withdraw(ctx: Context, caller: Caller, match_id: int) -> None:
    bout = access.offered(ctx, caller, match_id)
    if caller.user_id != bout.host_id:
        raise Refusal("not-the-host", user=bout.host_id)
    close(ctx, bout, Status.WITHDRAWN)


def close(ctx: Context, bout: Bout, status: Status) -> None:
    bout.status, bout.ended_at, bout.wake_at = status, ctx.now, None
    matches.save(ctx.conn, bout)
    ctx.owe(bout, "card")


def invited(ctx: Context, caller: Caller, match_id: int) -> tuple[Bout, Seat]:
    bout = access.offered(ctx, caller, match_id)
    if seat := bout.player(caller.user_id):
        return bout, seat
    raise Refusal("not-joined" if bout.kind == Kind.LOBBY else "not-invited")


def _own_seat(ctx: Context, caller: Caller, mode: str, character: str | None) -> Seat:
    seat = Seat(
        number=0, side=0, name=caller.name, user_id=caller.user_id, player=caller.name, ready=True
    )
    if character is None:
        casting.cast_default(ctx, caller, mode, seat)
    else:
        casting.cast_named(ctx, caller, mode, seat, character)
    return seat


def offer(
    ctx: Context,
    caller: Caller,
    kind: Kind,
    mode: str,
    seats: list[Seat],
    agreed: Terms,
    automatic: bool = False,
) -> Bout:
    if not agreed.thread and matches.live_in(ctx.conn, caller.channel_id):
        raise Refusal("channel-busy")
    for seat in seats:
        seat.autopilot |= automatic
    bout = Bout(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        parent_id=caller.parent_id,
        host_id=caller.user_id,
        kind=kind,
        mode=mode,
        created_at=ctx.now,
        automatic=automatic,
        terms=agreed,
        wake_at=ctx.wake(ctx.now + LAPSES_AFTER),
        seats=seats,
    )
    matches.add(ctx.conn, bout)
    return bout
