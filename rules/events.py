"""The events of a step, as data. They name fighters by seat, and are put into words later."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Term:
    """One labelled part of a sum. Only whole and half points occur, and floats keep both exact."""

    stat: str
    value: float
    form: Literal["plain", "half", "double", "opponent"] = "plain"
    # If a trait, spell or effect gives the term, its name is shown in place of the stat.
    source: str | None = None


Terms = tuple[Term, ...]


def total(terms: Terms) -> float:
    return sum(term.value for term in terms)


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: int
    purpose: str
    sides: int
    face: int
    part: str | None = None
    critical: bool = False
    needed: int | None = None
    kind: Literal["rolled"] = "rolled"


@dataclass(frozen=True, slots=True)
class Scored:
    seat: int
    purpose: str
    terms: Terms
    total: float
    kind: Literal["scored"] = "scored"


@dataclass(frozen=True, slots=True)
class HpChanged:
    seat: int
    cause: Literal["damage", "healing", "regeneration", "ruling", "cost"]
    amount: int
    hp: int
    max_hp: int
    kind: Literal["hp"] = "hp"
    # Where no attack caused the change, this names the trait or effect that did.
    source: str | None = None


@dataclass(frozen=True, slots=True)
class PoolChanged:
    """A change to a pool. `amount` is below 0 for what was spent."""

    seat: int
    pool: str
    amount: int
    left: int
    most: int
    ruled: bool = False
    kind: Literal["pool"] = "pool"


@dataclass(frozen=True, slots=True)
class Happened:
    """An event that has no numbers, such as a miss, a pass or a dropped sword."""

    what: str
    seat: int | None = None
    target: int | None = None
    part: str | None = None
    kind: Literal["happened"] = "happened"


@dataclass(frozen=True, slots=True)
class RoundBegan:
    number: int
    kind: Literal["round"] = "round"


@dataclass(frozen=True, slots=True)
class Ended:
    """The end of a match. `winner` is a side, or None when nobody won."""

    winner: int | None
    reason: str
    kind: Literal["ended"] = "ended"


# These endings are neither a win nor a draw.
NO_CONTEST = ("void", "closed", "abandoned")

Event = Rolled | Scored | HpChanged | PoolChanged | Happened | RoundBegan | Ended
