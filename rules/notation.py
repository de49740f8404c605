"""Dice as people type them: `2d8+3`, `d20`, and 3D&T's `3d-1`."""

import re
from dataclasses import dataclass
from decimal import Decimal

from rules.dice import Dice
from rules.errors import Refusal

MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_LENGTH = 200

_MINUSES = str.maketrans(dict.fromkeys("–—−", "-"))
_TERM = re.compile(
    r"(?P<signs>[-+\s]*)"
    r"(?:(?P<count>[0-9]*)d(?P<sides>[0-9]*)|(?P<number>[0-9]+(?:\.[0-9]+)?))\s*",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Throw:
    sides: int
    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Roll:
    notation: str
    throws: tuple[Throw, ...]
    total: Decimal
    # 3D&T's notation never totals under 1, and this one would have.
    raised: bool


def roll(notation: str, dice: Dice) -> Roll:
    terms = _terms(notation)
    pools = [term for term in terms if term["number"] is None]
    if not pools:
        raise Refusal("roll-unreadable", typed=notation)
    if sum(int(term["count"] or 1) for term in pools) > MAX_DICE:
        raise Refusal("roll-too-many", limit=MAX_DICE)
    throws = []
    total = Decimal()
    for term in terms:
        if term["number"] is None:
            throws.append(_throw(int(term["count"] or 1), int(term["sides"] or 6), dice))
        value = Decimal(term["number"] or sum(throws[-1].faces))
        total += -value if term["signs"].count("-") % 2 else value
    raised = total < 1 and not any(term["sides"] for term in pools)
    return Roll(notation.strip(), tuple(throws), Decimal(1) if raised else total, raised)


def _terms(notation: str) -> list[re.Match[str]]:
    if len(notation) > MAX_LENGTH:
        raise Refusal("roll-too-long", limit=MAX_LENGTH)
    text, place = notation.translate(_MINUSES), 0
    terms: list[re.Match[str]] = []
    while place < len(text):
        term = _TERM.match(text, place)
        if not term or (terms and not term["signs"]):
            raise Refusal("roll-unreadable", typed=text[place:])
        terms.append(term)
        place = term.end()
    return terms


def _throw(count: int, sides: int, dice: Dice) -> Throw:
    if not 1 <= sides <= MAX_SIDES:
        raise Refusal("roll-sides", limit=MAX_SIDES)
    if not count:
        raise Refusal("roll-no-dice")
    return Throw(sides, tuple(dice.roll(sides) for _ in range(count)))
