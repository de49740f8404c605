"""Plays practice foes, automatic fights and absent players."""

from rules.actions import Attack, Choices, Defend
from rules.registry import system_of
from rules.state import Match


def plan_attack(
    match: Match, seat: int, target: int | None = None, choices: Choices | None = None
) -> Attack:
    """An attack in which whatever was left out is the autopilot's choice."""
    if target is None:
        target = min(match.foes_of(seat), key=lambda foe: match.fighters[foe].hp)
    return Attack(seat, target, system_of(match.mode).fill_in(match, seat, target, choices or {}))


def decide(match: Match) -> Attack | Defend:
    """The decision that the match is waiting for."""
    if match.incoming:
        return Defend(match.incoming.target, system_of(match.mode).choose_defence(match))
    return plan_attack(match, match.current)
