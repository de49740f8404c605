"""Chooses the moves that need no person: the autopilot's, and defences by standing order."""

from bot import workers
from bot.model.matches import MatchKind, StoredMatch
from bot.play.context import Context
from bot.play.fights.history import MOST_STEPS
from bot.play.prose import move_drafts
from rules import autopilot, legal_moves, practice
from rules.actions import Action, Attack, Choices, End
from rules.errors import Refusal
from rules.state import DEFENCE

# These budgets are in units of `rules.autopilot.effort`. They come to about 20 ms in a transaction,
# and a fifth of a second on a worker.
AT_ONCE, ON_A_WORKER = 200, 2_000


def is_due(stored_match: StoredMatch) -> bool:
    """Tells whether the next decision needs no person. It is quick, where `decision` may not be."""
    return (
        _is_at_step_limit(stored_match)
        or _is_autopilots_turn(stored_match)
        or _standing_answer(stored_match) is not None
    )


def decision(stored_match: StoredMatch) -> Action | None:
    if _is_at_step_limit(stored_match):
        return End(None, "step-limit")
    if not _is_autopilots_turn(stored_match):
        return _standing_answer(stored_match)
    assert stored_match.awaited
    spars = (
        stored_match.awaited.npc
        and stored_match.kind == MatchKind.PRACTICE
        and not stored_match.automatic
    )
    return practice.decide(stored_match.game) if spars else _decide(stored_match)


def plan_attack(stored_match: StoredMatch, target: int | None, choices: Choices) -> Attack:
    """Fills in whatever was left out of the awaited fighter's attack."""
    assert stored_match.awaited
    game, seat = stored_match.game, stored_match.awaited.number
    return autopilot.plan_attack(game, seat, target, choices, stored_match.hidden_seats)


def move_for_absent_player(ctx: Context, stored_match: StoredMatch) -> Action:
    """Returns the autopilot's choice for a person who is late or absent."""
    if stored_match.log.run:
        raise Refusal("autopilot-playing")
    if attack := _attack_from_prose(ctx, stored_match):
        return attack
    if autopilot.effort(stored_match.game) <= AT_ONCE:
        return _decide(stored_match)
    key = ("decision", stored_match.id, stored_match.log.step)
    return ctx.slowly(key, lambda _engine: workers.MATCHES.run(_decide, stored_match))


def taking_over(ctx: Context, stored_match: StoredMatch) -> Action | None:
    """Returns the attack that a player described before they handed over to the autopilot."""
    return (
        _attack_from_prose(ctx, stored_match)
        if _is_autopilots_turn(stored_match) and not _is_at_step_limit(stored_match)
        else None
    )


def _attack_from_prose(ctx: Context, stored_match: StoredMatch) -> Action | None:
    aim = move_drafts.prose_aim(ctx, stored_match)
    return plan_attack(stored_match, None, aim) if aim else None


def _decide(stored_match: StoredMatch) -> Action:
    return autopilot.decide(stored_match.game, stored_match.hidden_seats)


def _is_at_step_limit(stored_match: StoredMatch) -> bool:
    return stored_match.log.step + 1 >= MOST_STEPS and not stored_match.game.outcome


def _is_autopilots_turn(stored_match: StoredMatch) -> bool:
    return bool(stored_match.awaited and stored_match.awaited.autopilot and not stored_match.paused)


def _standing_answer(stored_match: StoredMatch) -> Action | None:
    seat, incoming = stored_match.awaited, stored_match.game.incoming
    if seat is None or incoming is None or stored_match.paused:
        return None
    answers = legal_moves.defences(stored_match.game)
    stance = seat.stance if incoming.question == DEFENCE else "ask"
    if len(answers) == 1 or stance == "never":
        return answers[-1]
    if stance == "ask":
        return None
    answer = answers[0] if stance == "always" else autopilot.decide(stored_match.game)
    # A standing order never spends a player's pools, so the player is asked instead.
    return None if stored_match.system.cost(stored_match.game, answer) else answer
