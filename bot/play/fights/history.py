"""Looks back through a match's log, without reading or replaying more of it than is needed."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from more_itertools import sliced

from bot import workers
from bot.model.matches import MoveSteps, StoredMatch
from bot.play.context import Context, UseCaseRunner
from bot.storage.fights import steps
from rules.actions import Pause, Undo
from rules.errors import Refusal
from rules.records import log
from rules.records.log import Entry, Step
from rules.state import Match

# A match that reaches this is a draw. Undo stops at half, which leaves room to play it out.
MOST_STEPS = 10_000
UNDO_UNTIL = MOST_STEPS // 2
# An undo replays no more steps than this.
CHECKPOINT_EVERY = 16
# One transaction reads or stores this many steps at most, and one job replays as many.
BATCH = 100


def latest_first(ctx: Context, stored_match: StoredMatch) -> Iterator[tuple[int, Entry]]:
    """Yields the steps that have not been undone, latest first, each with its number.

    Steps that followed automatically from another are left out.
    """
    before = stored_match.log.step + 1
    while page := steps.latest_deliberate(ctx.conn, stored_match.id, before, BATCH):
        for number, action in page:
            if number >= before:
                continue
            if isinstance(action, Undo):
                before = action.step
            else:
                before = number
                yield number, action


def moves(ctx: Context, stored_match: StoredMatch) -> Iterator[tuple[int, Entry]]:
    """Yields the moves that can be undone, with the latest first."""
    return (each for each in latest_first(ctx, stored_match) if not isinstance(each[1], Pause))


def undoable(ctx: Context, stored_match: StoredMatch, most: int) -> list[tuple[int, Entry]]:
    if any(seat.user_id is None and not seat.npc for seat in stored_match.seats):
        raise Refusal("player-erased")
    if stored_match.log.step >= UNDO_UNTIL:
        raise Refusal("too-long-to-undo", limit=UNDO_UNTIL)
    if found := list(islice(moves(ctx, stored_match), most)):
        return found
    raise Refusal("nothing-to-undo")


def keep_checkpoint(ctx: Context, stored_match: StoredMatch, run: MoveSteps) -> None:
    """Stores the match's state for undos to start from, if such a checkpoint is due.

    An undo goes back to the end of a `MoveSteps`, which is a move and its automatic steps, so
    only those states are needed.
    """
    began_after = max(0, run.first_step - 1)
    if run.undoes or began_after // CHECKPOINT_EVERY < stored_match.log.step // CHECKPOINT_EVERY:
        steps.keep_checkpoint(ctx.conn, stored_match.id, stored_match.log.step, stored_match.game)


def state_after(ctx: Context, stored_match: StoredMatch, number: int) -> Match:
    """Returns the match's state after step `number`, which must end a `MoveSteps`."""
    kept_at, kept = steps.checkpoint(ctx.conn, stored_match.id, number) or (-1, None)
    if number - kept_at <= CHECKPOINT_EVERY:
        since = steps.read(ctx.conn, stored_match.id, kept_at + 1, number)
        if not any(isinstance(step.action, Undo) for step in since):
            return log.replay(since, [kept] if kept else [])[-1]
    # Earlier versions kept no checkpoints.
    return ctx.slowly(
        ("state", stored_match.id, number), partial(_from_the_start, stored_match.id, number)
    )


async def read(engine: UseCaseRunner, match_id: int, first: int, last: int) -> list[Step]:
    found: list[Step] = []
    for start in range(first, last + 1, BATCH):
        found += await engine.ask(_read, match_id, start, min(last, start + BATCH - 1))
    return found


async def replay(worker: workers.Worker, whole: Sequence[Step]) -> list[Match]:
    states: list[Match] = []
    for batch in sliced(whole, BATCH):
        await worker.run(log.replay, batch, states)
    return states


async def _from_the_start(match_id: int, number: int, engine: UseCaseRunner) -> Match:
    async with engine.long_log:
        return (await replay(workers.MATCHES, await read(engine, match_id, 0, number)))[-1]


def _read(ctx: Context, match_id: int, first: int, last: int) -> list[Step]:
    return steps.read(ctx.conn, match_id, first, last)
