"""Takes a match forward. Every step of every match goes through here."""

import secrets

from bot.play.context import Context, Material
from bot.storage import matches, steps
from bot.storage.records import Bout, Detail, Seal, Status
from rules import autopilot, log
from rules.actions import Action, Begin, Defend, Entrant
from rules.house import HouseRules
from rules.names import numbered
from rules.registry import system_of


def begin(ctx: Context, bout: Bout, cause: int | None) -> None:
    for seat, name in zip(bout.seats, numbered(bout.names), strict=True):
        seat.name = name
    matches.save_seats(ctx.conn, bout)
    bout.status, bout.wake_at = Status.LIVE, None
    bout.rules_version = log.RULES_VERSION
    bout.seals = (Seal(0, secrets.token_hex(32)),)
    advance(ctx, bout, cause, setup(bout, HouseRules()))


def setup(bout: Bout, house: HouseRules) -> Begin:
    entrants = tuple(Entrant(seat.side, seat.stats or {}) for seat in bout.seats)
    return Begin(bout.mode, entrants, house)


def advance(ctx: Context, bout: Bout, cause: int | None, action: Begin | Action | None) -> None:
    """Takes `action`, then every decision that needs no person, and owes the channel a post."""
    taken: list[log.Step] = []
    while action := action or _automatic(bout):
        bout.step += 1
        dice = ctx.dice(bytes.fromhex(bout.seals[-1].secret), bout.step, cause)
        result = log.take(bout.state, action, dice)
        taken.append(log.Step(bout.step, action, result.dice, result.events, cause))
        bout.state, action = result.match, None
    if not taken:
        return
    if bout.match.outcome:
        bout.status, bout.ended_at, bout.wake_at = Status.OVER, ctx.now, None
    if bout.proposal and (bout.match.outcome or bout.proposal.decision != bout.match.decision):
        bout.proposal = None
    matches.save(ctx.conn, bout)
    steps.append(ctx.conn, bout.id, taken, ctx.now)
    detail = Detail(first_step=taken[0].number, last_step=bout.step)
    ctx.owe(bout, "turn", detail, Material(bout, taken))


def _automatic(bout: Bout) -> Action | None:
    seat = bout.awaited
    if seat is None:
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
