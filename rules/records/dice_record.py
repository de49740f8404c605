"""Writes and checks the record of a match's dice alone, which is given while foes are hidden.

It has no moves, events or digests, since trying numbers against any of those would find the foes'.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from rules.dice import CheckableDice, Die
from rules.errors import Refusal
from rules.records import match_record
from rules.records.log import Step
from rules.records.match_record import FORMAT, Cause, RecordedResult, RecordedSeal
from rules.records.verify import unseal
from rules.registry import system_of
from rules.state import Match

# No game has a larger die. The limit keeps a made-up record from drawing for ever.
_MOST_SIDES = 1_000_000


@dataclass(frozen=True, slots=True)
class RecordedDice:
    number: int
    cause: Cause | None
    dice: tuple[Die, ...]


@dataclass(frozen=True, slots=True)
class DiceRecord:
    format: int
    rules_version: int
    only: Literal["dice"]
    system: str
    fighters: tuple[str, ...]
    seals: tuple[RecordedSeal, ...]
    result: RecordedResult | None
    steps: tuple[RecordedDice, ...]


_RECORD = TypeAdapter(DiceRecord)


def write(
    names: Sequence[str], steps: Sequence[Step], secrets: Sequence[tuple[int, bytes]], end: Match
) -> str:
    """Writes a record. `end` is the state after the last step, and may be the public one."""
    outcome = end.outcome
    record = DiceRecord(
        FORMAT,
        end.version,
        "dice",
        system_of(end.mode).key,
        tuple(names),
        match_record.seals_of(secrets, end),
        RecordedResult(len(steps) - 1, outcome.winner, outcome.reason) if outcome else None,
        tuple(RecordedDice(e.number, str(e.cause) if e.cause else None, e.dice) for e in steps),
    )
    return match_record.layout(_RECORD.dump_python(record, mode="json"))


def is_one(text: str) -> bool:
    """Tells whether a record is of the dice alone. It refuses a text that is no record at all."""
    return "only" in match_record.parse(text)


def verify(text: str) -> DiceRecord:
    """Returns the record, if each of its dice follows from a sealed secret."""
    match_record.parse(text)
    record = match_record.validated(_RECORD, text)
    if record.result is None:
        raise Refusal("record-live")
    used, secret = 0, b""
    for number, step in enumerate(record.steps):
        if step.number != number:
            raise Refusal("record-order", step=number)
        if not number or (used < len(record.seals) and record.seals[used].step == number):
            secret = unseal(record.seals, used, number)
            used += 1
        _check_dice(step, secret)
    if not record.steps or record.result.step != len(record.steps) - 1:
        raise Refusal("record-order", step=len(record.steps))
    if used < len(record.seals):
        raise Refusal("record-seal-spare", step=record.result.step)
    return record


def _check_dice(step: RecordedDice, secret: bytes) -> None:
    dice = CheckableDice(secret, step.number, int(step.cause or 0))
    for die in step.dice:
        if not 1 <= die.sides <= _MOST_SIDES or dice.roll(die.sides) != die.face:
            raise Refusal("record-die", step=step.number)
