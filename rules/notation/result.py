"""The result of a dice roll: the faces that came up, and the totals."""

from dataclasses import dataclass, field

from rules.notation.formula import Hint, Number
from rules.sheet import Stats


@dataclass(slots=True)
class Throw:
    """The faces that one pool of dice showed."""

    sides: int
    faces: tuple[int, ...]
    # These sets hold positions in `faces`. A rerolled face is also a dropped one.
    dropped: frozenset[int] = frozenset()
    exploded: frozenset[int] = frozenset()
    # `capped` means that a die would have exploded again but for the limit, and `rerolls_capped`
    # says the same of rerolls.
    capped: bool = False
    rerolled: frozenset[int] = frozenset()
    # This holds the positions of the successes, or None when the faces are added up instead.
    successes: frozenset[int] | None = None
    rerolls_capped: bool = False
    fate: bool = False

    @property
    def value(self) -> int:
        if self.successes is not None:
            return len(self.successes)
        value = sum(self.faces)
        for place in self.dropped:
            value -= self.faces[place]
        return value


@dataclass(slots=True)
class Outcome:
    throws: tuple[Throw, ...]
    total: Number
    # A roll in 3D&T's notation never totals less than 1. This says that it was raised to 1.
    raised: bool


@dataclass(slots=True)
class Roll:
    notation: str
    label: str
    # There is one outcome for each repeat, so `3#1d6` has three.
    outcomes: tuple[Outcome, ...]
    # Only the stats that the roll named are here.
    stats: Stats
    hints: list[Hint] = field(default_factory=list)

    @property
    def total(self) -> Number:
        return sum(outcome.total for outcome in self.outcomes)
