"""A match is a list of steps, and its state is what replaying them gives."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rules import autopilot
from rules.actions import Action, Begin, Undo
from rules.dice import CheckableDice, Dice, Die, ScriptedDice
from rules.errors import Refusal
from rules.events import Event, Happened
from rules.match import Result, apply, begin
from rules.state import Match

# A match that names no version has this one. Each system has its own `version`.
RULES_VERSION = 1

Entry = Begin | Action | Undo


@dataclass(frozen=True, slots=True)
class Step:
    number: int
    action: Entry
    dice: tuple[Die, ...]
    events: tuple[Event, ...]
    # The id of the interaction that caused the step goes into its dice. A timeout has none.
    cause: int | None = None
    # The place is above 0 if the step followed from the one before with nobody being asked.
    place: int = 0


def take(past: Sequence[Match], action: Entry, dice: Dice) -> Result:
    """Works out the next step. Only an undo needs more of the `past` states than the last."""
    if not past and isinstance(action, Begin):
        return begin(action, dice)
    if not past or isinstance(action, Begin):
        raise Refusal("log-disordered")
    if not isinstance(action, Undo):
        return apply(past[-1], action, dice)
    if not 0 < action.step < len(past):
        raise Refusal("nothing-to-undo")
    return undo(past[-1], past[action.step - 1])


def undo(now: Match, then: Match) -> Result:
    """Restores `then`, which is the state before the step that is taken back."""
    paused = now.paused and not now.outcome
    # Whoever joined since keeps their seat, though out of the order, so that no name moves.
    later = (replace(each, left=True, effects=()) for each in now.fighters[len(then.fighters) :])
    fighters = (*then.fighters, *later)
    restored = replace(then, fighters=fighters, decision=now.decision + 1, paused=paused)
    return Result(restored, (Happened("undone"),), ())


def replay(steps: Iterable[Step], states: list[Match] | None = None) -> list[Match]:
    """Returns the state after each step. Given the `states` so far, it adds to those."""
    states = [] if states is None else states
    for step in steps:
        dice = ScriptedDice(die.face for die in step.dice)
        states.append(take(states, step.action, dice).match)
    return states


def effective_steps(steps: Iterable[Step]) -> list[Step]:
    """Returns the steps that still count, which are neither undone nor an undo."""
    kept: list[Step] = []
    for step in steps:
        if isinstance(step.action, Undo):
            while kept and kept[-1].number >= step.action.step:
                kept.pop()
        else:
            kept.append(step)
    return kept


def fight_out(setup: Begin, secret: bytes) -> Iterator[tuple[Step, Match]]:
    """Plays a whole match on autopilot, and yields each step with the state after it."""
    states: list[Match] = []
    while not states or states[-1].waiting_on is not None:
        number = len(states)
        action = autopilot.decide(states[-1]) if states else setup
        result = take(states, action, CheckableDice(secret, number, None))
        states.append(result.match)
        yield Step(number, action, result.dice, result.events, place=number), result.match
