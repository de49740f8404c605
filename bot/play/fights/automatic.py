"""The decisions that need no person, a bounded amount of work at a time."""

from bot import workers
from bot.model.matches import Bout, MatchKind
from bot.play.context import Context
from bot.play.fights.history import MOST_STEPS
from bot.play.prose import writing
from rules import autopilot, legal
from rules.actions import Action, End
from rules.errors import Refusal
from rules.state import DEFENCE

# In `rules.autopilot.effort`: about 20 ms in a transaction, and a fifth of a second on a worker.
AT_ONCE, ON_A_WORKER = 200, 2_000


def is_due(bout: Bout) -> bool:
    """This is quick, where `decision` may not be."""
    return _is_full(bout) or _is_autopilots_turn(bout) or _standing_answer(bout) is not None


def decision(bout: Bout) -> Action | None:
    if _is_full(bout):
        return End(None, "step-limit")
    if not _is_autopilots_turn(bout):
        return _standing_answer(bout)
    assert bout.awaited
    spars = bout.awaited.npc and bout.kind == MatchKind.PRACTICE and not bout.automatic
    return (autopilot.spar if spars else autopilot.decide)(bout.match)


def stand_in(ctx: Context, bout: Bout) -> Action:
    """The autopilot's choice for a person who is late or absent."""
    if bout.run:
        raise Refusal("autopilot-playing")
    if attack := _as_written(ctx, bout):
        return attack
    if autopilot.effort(bout.match) <= AT_ONCE:
        return autopilot.decide(bout.match)
    key = ("decision", bout.id, bout.step)
    return ctx.slowly(key, lambda _engine: workers.MATCHES.run(autopilot.decide, bout.match))


def taking_over(ctx: Context, bout: Bout) -> Action | None:
    """Returns the attack that a player described before they handed over to the autopilot."""
    return _as_written(ctx, bout) if _is_autopilots_turn(bout) and not _is_full(bout) else None


def _as_written(ctx: Context, bout: Bout) -> Action | None:
    aim = writing.prose_aim(ctx, bout)
    return autopilot.plan_attack(bout.match, bout.match.current, None, aim) if aim else None


def _is_full(bout: Bout) -> bool:
    return bout.step + 1 >= MOST_STEPS and not bout.match.outcome


def _is_autopilots_turn(bout: Bout) -> bool:
    return bool(bout.awaited and bout.awaited.autopilot and not bout.paused)


def _standing_answer(bout: Bout) -> Action | None:
    seat, incoming = bout.awaited, bout.match.incoming
    if seat is None or incoming is None or bout.paused:
        return None
    answers = legal.defences(bout.match)
    stance = seat.stance if incoming.question == DEFENCE else "ask"
    if len(answers) == 1 or stance == "never":
        return answers[-1]
    if stance == "ask":
        return None
    answer = answers[0] if stance == "always" else autopilot.decide(bout.match)
    # A standing order spends nothing of theirs.
    return None if bout.system.cost(bout.match, answer) else answer
