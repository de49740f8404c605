"""Takes a match forward. Every step of every match goes through here."""

import secrets

from bot.play import clocks
from bot.play.arena import results
from bot.play.context import Context, Material
from bot.storage import matches, people, steps
from bot.storage.arena.records import Ruling
from bot.storage.records import Bout, Detail, Kind, Seal, Seat, Status
from rules import autopilot, log
from rules.actions import Action, Begin, Defend, Entrant, Undo
from rules.errors import Refusal
from rules.names import numbered
from rules.registry import system_of

SURPRISED = "surprised"


def begin(ctx: Context, bout: Bout, cause: int | None) -> None:
    for seat, name in zip(bout.seats, numbered(bout.names), strict=True):
        seat.name = name
        if seat.user_id and not bout.regulated:
            seat.away_until = people.get(ctx.conn, seat.user_id).away_until
    matches.save_seats(ctx.conn, bout)
    setup = Begin(bout.mode, tuple(map(entrant, bout.seats)), bout.rules)
    bout.status, bout.active_at, bout.house = Status.LIVE, ctx.now, None
    bout.awaiting_thread = bout.terms.thread
    bout.rules_version = log.RULES_VERSION
    advance(ctx, bout, cause, setup)
    if bout.kind not in (Kind.PRACTICE, Kind.TOURNAMENT):
        ctx.owe(bout, "card")
    if bout.awaiting_thread:
        ctx.owe(bout, "thread")


def entrant(seat: Seat) -> Entrant:
    return Entrant(seat.side, seat.stats or {}, seat.wounds, (SURPRISED,) * seat.ambushed)


def advance(
    ctx: Context,
    bout: Bout,
    cause: int | None,
    action: log.Entry | None,
    why: str = "",
    ruling: Ruling | None = None,
) -> None:
    """Takes `action`, then every decision that needs no person, and owes the channel a post."""
    was_over = bout.status == Status.OVER
    taken: list[log.Step] = []
    while action := action or _automatic(bout):
        taken.append(_take(ctx, bout, cause, action, len(taken)))
        action = None
    if not taken:
        return
    if cause:
        bout.clock.locked = False
        clocks.keep_active(bout, ctx.now)
    over = bout.match.outcome is not None
    bout.status = Status.OVER if over else Status.LIVE
    bout.ended_at = (bout.ended_at or ctx.now) if over else None
    _sweep_proposal(bout)
    clocks.save(ctx, bout)
    steps.append(ctx.conn, bout.id, taken, ctx.now)
    if over or was_over:
        (results.revise if was_over else results.enter)(ctx, bout)
        if bout.kind == Kind.TOURNAMENT:
            ctx.verdicts.append(bout)
    if not bout.awaiting_thread:
        detail = Detail(
            first_step=taken[0].number,
            last_step=bout.step,
            what=why,
            ruling_id=ruling.id if ruling else None,
        )
        ctx.owe(bout, "turn", detail, material(ctx, bout, taken, ruling))


def whole_log(ctx: Context, bout: Bout) -> list[log.Step]:
    return steps.read(ctx.conn, bout.id, 0, bout.step)


def undoable(ctx: Context, bout: Bout) -> list[log.Step]:
    if any(seat.user_id is None and not seat.npc for seat in bout.seats):
        raise Refusal("player-erased")
    if moves := log.moves(whole_log(ctx, bout)):
        return moves
    raise Refusal("nothing-to-undo")


def material(ctx: Context, bout: Bout, told: list[log.Step], ruling: Ruling | None) -> Material:
    if not bout.match.outcome:
        return Material(bout, ctx.now, told, ruling=ruling)
    return Material(bout, ctx.now, told, whole_log(ctx, bout), results.awards(ctx, bout), ruling)


def _take(ctx: Context, bout: Bout, cause: int | None, action: log.Entry, place: int) -> log.Step:
    if isinstance(action, Undo):
        past = log.replay(whole_log(ctx, bout))
    else:
        past = [bout.state] if bout.state else []
    bout.step += 1
    # A match that was over has shown its secret, so any dice after that need a new one.
    if not past or (isinstance(action, Undo) and past[-1].outcome):
        bout.seals = (*bout.seals, Seal(bout.step, secrets.token_hex(32)))
    dice = ctx.dice(bytes.fromhex(bout.seals[-1].secret), bout.step, cause)
    result = log.take(past, action, dice)
    bout.state = result.match
    return log.Step(bout.step, action, result.dice, result.events, cause, place)


def _sweep_proposal(bout: Bout) -> None:
    proposal = bout.proposal
    # A change of gear leaves a draw on offer, but changes which move an undo would take back.
    if proposal and (
        bout.match.outcome or proposal.decision != bout.match.decision or proposal.kind == "undo"
    ):
        bout.proposal = None


def _automatic(bout: Bout) -> Action | None:
    seat = bout.awaited
    if seat is None or bout.match.paused:
        return None
    if seat.autopilot:
        return autopilot.decide(bout.match)
    if not bout.match.incoming:
        return None
    defences = system_of(bout.mode).defence_menu(bout.match)
    if len(defences) == 1 or seat.stance == "always":
        return Defend(seat.number, defences[0])
    if seat.stance == "never":
        return Defend(seat.number, defences[-1])
    return autopilot.decide(bout.match) if seat.stance == "best" else None
