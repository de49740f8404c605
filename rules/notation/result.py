"""A roll that has been made."""

from dataclasses import dataclass

from rules.notation.formula import Number
from rules.sheet import Stats


@dataclass(slots=True)
class Throw:
    sides: int
    faces: tuple[int, ...]
    # Both are positions in `faces`.
    dropped: frozenset[int] = frozenset()
    exploded: frozenset[int] = frozenset()
    # A die would have exploded again, but for the bound.
    capped: bool = False


@dataclass(slots=True)
class Outcome:
    throws: tuple[Throw, ...]
    total: Number
    # 3D&T's notation never totals under 1, and this one would have.
    raised: bool


@dataclass(slots=True)
class Roll:
    notation: str
    label: str
    # One for each repeat.
    outcomes: tuple[Outcome, ...]
    # Those that the roll named.
    stats: Stats

    @property
    def total(self) -> Number:
        return sum(outcome.total for outcome in self.outcomes)
