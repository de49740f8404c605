"""A match is a list of steps, and its state is what replaying them gives."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules import autopilot
from rules.actions import Action, Begin
from rules.dice import CheckableDice, Dice, Die, ScriptedDice
from rules.errors import Refusal
from rules.events import Event
from rules.match import Result, apply, begin
from rules.state import Match

# Stamped on every match. Raise it when the same steps would give another result.
RULES_VERSION = 1


@dataclass(frozen=True, slots=True)
class Step:
    number: int
    action: Begin | Action
    dice: tuple[Die, ...]
    events: tuple[Event, ...]
    # The interaction that caused it, which goes into its dice.
    cause: int | None = None


def take(before: Match | None, action: Begin | Action, dice: Dice) -> Result:
    """Works out one step of a log, the first included."""
    if before is None and isinstance(action, Begin):
        return begin(action, dice)
    if before is None or isinstance(action, Begin):
        raise Refusal("log-disordered")
    return apply(before, action, dice)


def replay(steps: Iterable[Step]) -> list[Match]:
    """The state after each step."""
    states: list[Match] = []
    for step in steps:
        dice = ScriptedDice(die.face for die in step.dice)
        states.append(take(states[-1] if states else None, step.action, dice).match)
    return states


def fight_out(setup: Begin, secret: bytes) -> Iterator[tuple[Step, Match]]:
    """A whole match on autopilot."""
    match: Match | None = None
    number = 0
    while match is None or match.waiting_on is not None:
        action = setup if match is None else autopilot.decide(match)
        result = take(match, action, CheckableDice(secret, number, None))
        match = result.match
        yield Step(number, action, result.dice, result.events), match
        number += 1
