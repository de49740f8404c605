"""Takes a match forward. Every step of every match goes through here.

A `MoveSteps` is one move together with the steps that follow from it without a person's decision.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.model.arena import Ruling
from bot.model.matches import (
    LogProgress,
    MatchKind,
    MoveSteps,
    Seal,
    Seat,
    Status,
    StoredMatch,
)
from bot.model.owed_posts import CardPost, OwnThread, TurnPost
from bot.play import turn_clock
from bot.play.context import Context, DiceSource, PostData
from bot.play.fights import automatic_moves, history
from bot.play.signals import MatchBegan, MatchEnded, ResultChanged, StepsTaken
from bot.storage.account import people
from bot.storage.fights import matches, steps
from rules import autopilot
from rules.actions import Begin, Entrant, Pause, Undo
from rules.house import HouseRules
from rules.match import Result, enter
from rules.names import numbered
from rules.records import log
from rules.state import Fighter


@dataclass(frozen=True)
class StepsAhead:
    """The next automatic steps of a match, worked out from `before` outside any transaction."""

    before: StoredMatch
    taken: Sequence[log.Step]
    after: StoredMatch


def begin(ctx: Context, stored_match: StoredMatch, cause: int | None) -> None:
    for seat, name in zip(stored_match.seats, numbered(stored_match.names), strict=True):
        seat.name = name
        note_absence(ctx, stored_match, seat)
    matches.save_seats(ctx.conn, stored_match)
    entrants = tuple(entrant(stored_match, seat) for seat in stored_match.seats)
    house = replace(stored_match.rules, abilities="")
    setup = Begin(stored_match.mode, entrants, house, version=stored_match.system.version)
    stored_match.card.house = (
        stored_match.card.house
        if _sheets(stored_match, stored_match.rules) != _sheets(stored_match, house)
        else None
    )
    stored_match.status, stored_match.schedule.active_at = Status.LIVE, ctx.now
    stored_match.awaiting_thread = stored_match.terms.thread

    ctx.signal(MatchBegan(stored_match))
    advance(ctx, stored_match, cause, setup)
    if stored_match.kind not in (MatchKind.PRACTICE, MatchKind.TOURNAMENT):
        ctx.owe(stored_match, CardPost())
    if stored_match.awaiting_thread:
        ctx.owe(stored_match, OwnThread())


def _sheets(stored_match: StoredMatch, house: HouseRules) -> list[object]:
    """Returns all that a card shows of the sheets and that depends on the house rules."""
    system = stored_match.system
    return [
        (
            system.played(s.traits, house),
            system.total(system.complete(s.stats or {}), house, s.traits, s.pools),
        )
        for s in stored_match.seats
    ]


def note_absence(ctx: Context, stored_match: StoredMatch, seat: Seat) -> None:
    if seat.user_id and not stored_match.regulated:
        seat.away_until = people.get(ctx.conn, seat.user_id).away_until


def entrant(stored_match: StoredMatch, seat: Seat, house: HouseRules | None = None) -> Entrant:
    """Returns a seat as an `Entrant`, with traits played under `house` or the match's rules."""
    surprise = stored_match.system.surprise
    conditions = (*seat.conditions, surprise) if seat.ambushed and surprise else seat.conditions
    stats = stored_match.counted(seat.stats or {})
    house = house or stored_match.offered_rules
    if seat.npc or stored_match.terms.campaign_id:
        house = stored_match.system.experience.without_point_limit(house)
    traits = (*seat.carried, *stored_match.system.played(seat.traits, house))
    # A fighter who arrives late does not wait for those who arrive after them.
    present = stored_match.seats[: seat.number + 1] if stored_match.state else stored_match.seats
    keepers = {each.character_id: each.number for each in present}
    effects = tuple(each.kept_up_by(keepers.get(each.keeper)) for each in seat.named_conditions)
    return Entrant(
        seat.side, stats, seat.wounds, conditions, traits, seat.pools, seat.spent, effects
    )


def save(ctx: Context, stored_match: StoredMatch) -> None:
    turn_clock.schedule_wake(ctx, stored_match)
    matches.save(ctx.conn, stored_match)
    # If another process serves this match, that process resumes it when the match wakes.
    if stored_match.log.run and ctx.shards.owns(stored_match.guild_id):
        ctx.running.add(stored_match.id)


def advance(
    ctx: Context,
    stored_match: StoredMatch,
    cause: int | None,
    action: log.Entry | None,
    *along: log.Entry,
    timed_out: bool = False,
    ruling: Ruling | None = None,
) -> None:
    """Takes `action`, then every decision that needs no person, and owes the channel a post.

    The actions in `along` are taken straight after `action`, and are undone with it. If the
    decisions are too much work for one transaction, the `MoveSteps` is stored with the match,
    and `play_on` owes the post.
    """
    if action is None and (stored_match.log.run or not automatic_moves.is_due(stored_match)):
        return
    if stored_match.log.run:
        _finish(ctx, stored_match, stored_match.log.run)
    run = MoveSteps(
        first_step=stored_match.log.step + 1,
        cause=cause,
        timed_out=timed_out,
        ruling_id=ruling.id if ruling else None,
        undoes=isinstance(action, Undo),
    )
    taken = [
        _undo(ctx, stored_match, run, each)
        if isinstance(each, Undo)
        else _take(ctx.dice, stored_match, run, each)
        for each in filter(None, (action, *along))
    ]
    if (
        run.undoes
        and ruling
        and stored_match.only_autopilots
        and stored_match.awaited
        and not stored_match.paused
    ):
        # The autopilots would play to the end again before whoever ruled could change anything.
        taken.append(_take(ctx.dice, stored_match, run, Pause(True)))
    if described := automatic_moves.taking_over(ctx, stored_match):
        taken.append(_take(ctx.dice, stored_match, run, described))
    taken += _take_automatic_steps(ctx.dice, stored_match, run, automatic_moves.AT_ONCE)
    if cause:
        stored_match.clock.locked = False
        turn_clock.keep_active(stored_match.schedule, ctx.now)
    _store(ctx, stored_match, run, taken, PostData(stored_match, ctx.now, taken, ruling))


def running(ctx: Context, match_id: int) -> StoredMatch | None:
    stored_match = matches.get(ctx.conn, match_id)
    return stored_match if stored_match and stored_match.log.run else None


def look_ahead(dice: DiceSource, before: StoredMatch) -> StepsAhead:
    """Works out a match's next automatic steps. It is slow, so callers leave it to a worker."""
    assert before.log.run
    stored_match = replace(before, log=replace(before.log))
    taken = _take_automatic_steps(
        dice, stored_match, before.log.run, automatic_moves.ON_A_WORKER, least=1
    )
    return StepsAhead(before, taken, stored_match)


def play_on(ctx: Context, ahead: StepsAhead) -> None:
    """Stores the steps, unless someone has moved, ruled or taken a fighter back meanwhile."""
    stored_match, before = matches.get(ctx.conn, ahead.before.id), ahead.before
    if stored_match is None or stored_match.log.run is None:
        return
    if (stored_match.log.step, stored_match.seats) != (before.log.step, before.seats):
        save(ctx, stored_match)
        return
    run, after = stored_match.log.run, ahead.after
    stored_match.state, stored_match.log = after.state, replace(after.log)
    _store(ctx, stored_match, run, ahead.taken)


def _take_automatic_steps(
    dice: DiceSource, stored_match: StoredMatch, run: MoveSteps, work: float, least: int = 0
) -> list[log.Step]:
    """Takes the decisions that need no person. If `work` is used up, `run` stays on the match."""
    taken: list[log.Step] = []
    while len(taken) < history.BATCH:
        work -= autopilot.effort(stored_match.game)
        if work < 0 and len(taken) >= least:
            break
        if not (action := automatic_moves.decision(stored_match)):
            stored_match.log.run = None
            return taken
        taken.append(_take(dice, stored_match, run, action))
    stored_match.log.run = run if automatic_moves.is_due(stored_match) else None
    return taken


def _take(
    dice: DiceSource, stored_match: StoredMatch, run: MoveSteps, action: log.Entry
) -> log.Step:
    if not stored_match.state:
        _add_dice_secret(stored_match.log)
    thrown = dice(
        bytes.fromhex(stored_match.log.seals[-1].secret), stored_match.log.step + 1, run.cause
    )
    return _step(
        stored_match,
        run,
        action,
        log.take([stored_match.state] if stored_match.state else [], action, thrown),
    )


def _undo(ctx: Context, stored_match: StoredMatch, run: MoveSteps, action: Undo) -> log.Step:
    then = history.state_after(ctx, stored_match, action.step - 1)
    # A match that was over has shown its secret, so any dice after that need a new one.
    if stored_match.game.outcome:
        _add_dice_secret(stored_match.log)
    return _step(stored_match, run, action, log.undo(stored_match.game, then))


def _add_dice_secret(progress: LogProgress) -> None:
    progress.seals = (
        *progress.seals,
        Seal(progress.step + 1, secrets.token_hex(32)),
    )


def _step(stored_match: StoredMatch, run: MoveSteps, action: log.Entry, result: Result) -> log.Step:
    stored_match.log.step, stored_match.state = stored_match.log.step + 1, result.match
    place = stored_match.log.step - run.first_step
    return log.Step(stored_match.log.step, action, result.dice, result.events, run.cause, place)


def _store(
    ctx: Context,
    stored_match: StoredMatch,
    run: MoveSteps,
    taken: Sequence[log.Step],
    told: PostData | None = None,
) -> None:
    was_over, over = stored_match.status == Status.OVER, stored_match.game.outcome is not None
    if was_over:
        ctx.update_language(stored_match)
    stored_match.status = Status.OVER if over else Status.LIVE
    stored_match.ended_at = (stored_match.ended_at or ctx.now) if over else None
    if taken:
        _drop_outdated_proposal(stored_match)
    save(ctx, stored_match)
    if taken:
        steps.append(ctx.conn, stored_match.id, taken, ctx.now)
        ctx.signal(StepsTaken(stored_match, taken))
    if over or was_over:
        ctx.signal(ResultChanged(stored_match) if was_over else MatchEnded(stored_match))
    if not stored_match.log.run:
        # A last post also needs the whole log and the awards, which are gathered as it is sent.
        _finish(ctx, stored_match, run, None if over else told)


def _finish(
    ctx: Context, stored_match: StoredMatch, run: MoveSteps, told: PostData | None = None
) -> None:
    """Owes the post for a `MoveSteps` that has come to its end, or that another move cuts short."""
    if stored_match.log.step < run.first_step:
        return
    history.keep_checkpoint(ctx, stored_match, run)
    if not stored_match.awaiting_thread:
        ctx.owe(
            stored_match,
            TurnPost(run.first_step, stored_match.log.step, run.timed_out, run.ruling_id),
            post_data=told,
        )


def _drop_outdated_proposal(stored_match: StoredMatch) -> None:
    proposal = stored_match.vote.proposal
    # A change of gear leaves a draw on offer, but changes which move an undo would take back.
    if proposal and (
        stored_match.game.outcome
        or proposal.decision != stored_match.game.decision
        or proposal.kind == "undo"
    ):
        stored_match.vote.proposal = None


def waiting_side(stored_match: StoredMatch) -> list[Seat]:
    late = stored_match.awaited
    assert late
    foes = (stored_match.seats[foe] for foe in stored_match.game.foes_of(late.number))
    return [seat for seat in foes if seat.user_id not in (None, late.user_id)]


def as_entered(stored_match: StoredMatch, seat: Seat) -> Fighter:
    """Returns the fighter that a seat will be at the start of the match."""
    return enter(stored_match.mode, stored_match.rules, entrant(stored_match, seat))


def full_hp(stored_match: StoredMatch, seat: Seat) -> int:
    return as_entered(stored_match, seat).max_hp
