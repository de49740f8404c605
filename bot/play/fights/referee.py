"""Takes a match forward. Every step of every match goes through here."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.model.arena import Ruling
from bot.model.matches import Bout, MatchKind, Run, Seal, Seat, Status
from bot.model.posts import Card, OwnThread, Turn
from bot.play import turn_clock
from bot.play.context import Context, DiceSource, Material
from bot.play.fights import automatic, history
from bot.play.signals import MatchBegan, MatchEnded, ResultChanged
from bot.storage import matches, people, steps
from rules import autopilot, log
from rules.actions import Begin, Entrant, Pause, Undo
from rules.house import HouseRules
from rules.match import Result, enter
from rules.names import numbered
from rules.state import Fighter


@dataclass(frozen=True)
class Ahead:
    """A run's next steps, worked out from `before` away from the database."""

    before: Bout
    taken: Sequence[log.Step]
    after: Bout


def begin(ctx: Context, bout: Bout, cause: int | None) -> None:
    for seat, name in zip(bout.seats, numbered(bout.names), strict=True):
        seat.name = name
        note_absence(ctx, bout, seat)
    matches.save_seats(ctx.conn, bout)
    entrants = tuple(entrant(bout, seat) for seat in bout.seats)
    house = replace(bout.rules, abilities="")
    setup = Begin(bout.mode, entrants, house, version=bout.system.version)
    bout.house = bout.house if _sheets(bout, bout.rules) != _sheets(bout, house) else None
    bout.status, bout.active_at = Status.LIVE, ctx.now
    bout.awaiting_thread = bout.terms.thread

    ctx.signal(MatchBegan(bout))
    advance(ctx, bout, cause, setup)
    if bout.kind not in (MatchKind.PRACTICE, MatchKind.TOURNAMENT):
        ctx.owe(bout, Card())
    if bout.awaiting_thread:
        ctx.owe(bout, OwnThread())


def _sheets(bout: Bout, house: HouseRules) -> list[object]:
    """All that a card shows of the sheets and that depends on the rules."""
    system = bout.system
    return [
        (
            system.played(s.traits, house),
            system.total(system.complete(s.stats or {}), house, s.traits, s.pools),
        )
        for s in bout.seats
    ]


def note_absence(ctx: Context, bout: Bout, seat: Seat) -> None:
    if seat.user_id and not bout.regulated:
        seat.away_until = people.get(ctx.conn, seat.user_id).away_until


def entrant(bout: Bout, seat: Seat, house: HouseRules | None = None) -> Entrant:
    """Its traits are played under `house`, or else under the match's own rules."""
    surprise = bout.system.surprise
    conditions = (*seat.conditions, surprise) if seat.ambushed and surprise else seat.conditions
    stats = bout.counted(seat.stats or {})
    traits = bout.system.played(seat.traits, house or bout.offered_rules)
    return Entrant(seat.side, stats, seat.wounds, conditions, traits, seat.pools, seat.spent)


def save(ctx: Context, bout: Bout) -> None:
    turn_clock.wind(ctx, bout)
    matches.save(ctx.conn, bout)
    # Another process finds its own when the match wakes.
    if bout.run and ctx.shards.owns(bout.guild_id):
        ctx.running.add(bout.id)


def advance(
    ctx: Context,
    bout: Bout,
    cause: int | None,
    action: log.Entry | None,
    *along: log.Entry,
    timed_out: bool = False,
    ruling: Ruling | None = None,
) -> None:
    """Takes `action`, then every decision that needs no person, and owes the channel a post.

    Those that go `along` with it are taken next, and undone with it. If the decisions are too much
    work for one transaction, the match is left with a `run`, and `play_on` owes the post.
    """
    if action is None and (bout.run or not automatic.is_due(bout)):
        return
    if bout.run:
        _finish(ctx, bout, bout.run)
    run = Run(
        first_step=bout.step + 1,
        cause=cause,
        timed_out=timed_out,
        ruling_id=ruling.id if ruling else None,
        undoes=isinstance(action, Undo),
    )
    taken = [
        _undo(ctx, bout, run, each) if isinstance(each, Undo) else _take(ctx.dice, bout, run, each)
        for each in filter(None, (action, *along))
    ]
    if run.undoes and ruling and bout.only_autopilots and bout.awaited and not bout.paused:
        # They would play it to the end again, before whoever ruled could change anything.
        taken.append(_take(ctx.dice, bout, run, Pause(True)))
    if described := automatic.taking_over(ctx, bout):
        taken.append(_take(ctx.dice, bout, run, described))
    taken += _follow(ctx.dice, bout, run, automatic.AT_ONCE)
    if cause:
        bout.clock.locked = False
        turn_clock.keep_active(bout, ctx.now)
    _store(ctx, bout, run, taken, Material(bout, ctx.now, taken, ruling))


def running(ctx: Context, match_id: int) -> Bout | None:
    bout = matches.get(ctx.conn, match_id)
    return bout if bout and bout.run else None


def look_ahead(dice: DiceSource, before: Bout) -> Ahead:
    """This is slow, and is left to a worker."""
    assert before.run
    bout = replace(before)
    taken = _follow(dice, bout, before.run, automatic.ON_A_WORKER, least=1)
    return Ahead(before, taken, bout)


def play_on(ctx: Context, ahead: Ahead) -> None:
    """Stores the steps, unless someone has moved, ruled or taken a fighter back meanwhile."""
    bout, before = matches.get(ctx.conn, ahead.before.id), ahead.before
    if bout is None or bout.run is None:
        return
    if (bout.step, bout.seats) != (before.step, before.seats):
        save(ctx, bout)
        return
    run, after = bout.run, ahead.after
    bout.step, bout.state, bout.run = after.step, after.state, after.run
    _store(ctx, bout, run, ahead.taken)


def _follow(dice: DiceSource, bout: Bout, run: Run, work: float, least: int = 0) -> list[log.Step]:
    """Takes the decisions that need no person. If the `work` runs out, the bout keeps the run."""
    taken: list[log.Step] = []
    while len(taken) < history.SLICE:
        work -= autopilot.effort(bout.match)
        if work < 0 and len(taken) >= least:
            break
        if not (action := automatic.decision(bout)):
            bout.run = None
            return taken
        taken.append(_take(dice, bout, run, action))
    bout.run = run if automatic.is_due(bout) else None
    return taken


def _take(dice: DiceSource, bout: Bout, run: Run, action: log.Entry) -> log.Step:
    if not bout.state:
        _seal(bout)
    thrown = dice(bytes.fromhex(bout.seals[-1].secret), bout.step + 1, run.cause)
    return _step(bout, run, action, log.take([bout.state] if bout.state else [], action, thrown))


def _undo(ctx: Context, bout: Bout, run: Run, action: Undo) -> log.Step:
    then = history.state_after(ctx, bout, action.step - 1)
    # A match that was over has shown its secret, so any dice after that need a new one.
    if bout.match.outcome:
        _seal(bout)
    return _step(bout, run, action, log.undo(bout.match, then))


def _seal(bout: Bout) -> None:
    bout.seals = (*bout.seals, Seal(bout.step + 1, secrets.token_hex(32)))


def _step(bout: Bout, run: Run, action: log.Entry, result: Result) -> log.Step:
    bout.step, bout.state = bout.step + 1, result.match
    place = bout.step - run.first_step
    return log.Step(bout.step, action, result.dice, result.events, run.cause, place)


def _store(
    ctx: Context, bout: Bout, run: Run, taken: Sequence[log.Step], told: Material | None = None
) -> None:
    was_over, over = bout.status == Status.OVER, bout.match.outcome is not None
    bout.status = Status.OVER if over else Status.LIVE
    bout.ended_at = (bout.ended_at or ctx.now) if over else None
    if taken:
        _sweep_proposal(bout)
    save(ctx, bout)
    if taken:
        steps.append(ctx.conn, bout.id, taken, ctx.now)
    if over or was_over:
        ctx.signal(ResultChanged(bout) if was_over else MatchEnded(bout))
    if not bout.run:
        # A last post also needs the whole log and the awards, which are gathered as it is sent.
        _finish(ctx, bout, run, None if over else told)


def _finish(ctx: Context, bout: Bout, run: Run, told: Material | None = None) -> None:
    """For a run that has come to its end, or that another move cuts short."""
    if bout.step < run.first_step:
        return
    history.keep_checkpoint(ctx, bout, run)
    if not bout.awaiting_thread:
        ctx.owe(bout, Turn(run.first_step, bout.step, run.timed_out, run.ruling_id), material=told)


def _sweep_proposal(bout: Bout) -> None:
    proposal = bout.proposal
    # A change of gear leaves a draw on offer, but changes which move an undo would take back.
    if proposal and (
        bout.match.outcome or proposal.decision != bout.match.decision or proposal.kind == "undo"
    ):
        bout.proposal = None


def waiting_side(bout: Bout) -> list[Seat]:
    late = bout.awaited
    assert late
    foes = (bout.seats[foe] for foe in bout.match.foes_of(late.number))
    return [seat for seat in foes if seat.user_id not in (None, late.user_id)]


def as_entered(bout: Bout, seat: Seat) -> Fighter:
    """The fighter that a seat will be at the start."""
    return enter(bout.mode, bout.rules, entrant(bout, seat))


def full_hp(bout: Bout, seat: Seat) -> int:
    return as_entered(bout, seat).max_hp
