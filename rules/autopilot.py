"""Chooses the moves of practice foes, automatic fights and absent players."""

from collections.abc import Collection

from rules import hiding, legal_moves
from rules.actions import Attack, Choices, Defend, Pass, Use
from rules.registry import rules_of
from rules.state import Match


def plan_attack(
    match: Match,
    seat: int,
    target: int | None = None,
    choices: Choices | None = None,
    hidden: Collection[int] = (),
) -> Attack:
    """Returns an attack in which whatever was left out is the autopilot's choice.

    The target and the aim go by HP, so they would give away that of the `hidden` seats.
    """
    match = hiding.with_rough_hp(match, hidden)
    if target is None:
        target = weakest_foe(match, seat)
    return Attack(seat, target, rules_of(match).fill_in(match, seat, target, choices or {}))


def weakest_foe(match: Match, seat: int) -> int:
    return min(match.foes_of(seat), key=lambda foe: match.fighters[foe].hp)


def decide(match: Match, hidden: Collection[int] = ()) -> Attack | Use | Defend | Pass:
    """Makes the decision that the match is waiting for."""
    system = rules_of(match)
    if match.incoming:
        return Defend(match.incoming.target, system.defending.choose(match))
    move = system.abilities.choose(match, legal_moves.uses(match)) or plan_attack(
        match, match.current, hidden=hidden
    )
    return (
        move
        if legal_moves.can_pay(match, move)
        else next(legal_moves.attacks(match), Pass(match.current))
    )


def spar(match: Match) -> Attack | Use | Defend | Pass:
    """Decides for a practice foe, which also makes special moves that `decide` does not."""
    plain = decide(match)
    if not isinstance(plain, Attack):
        return plain
    choices = rules_of(match).spar(match, plain.seat, plain.target)
    return plan_attack(match, plain.seat, plain.target, choices)


def effort(match: Match) -> float:
    """Estimates the work of making the awaited decision and taking its step, in tenths of a ms."""
    carried = sum(len(each.traits) + len(each.effects) for each in match.fighters)
    if match.incoming:
        return 3 + carried / 3
    # The autopilot weighs each of the fighter's own abilities against everyone.
    return 3 + carried * (2 + len(match.fighters[match.current].traits) / 10)
