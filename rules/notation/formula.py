"""A roll that has been read, but not yet made."""

from dataclasses import dataclass
from fractions import Fraction

# Nothing here or in a result is frozen: freezing makes each one much slower to build.

Number = int | Fraction


@dataclass(slots=True)
class Pool:
    dice: int
    sides: int
    # Written 3D&T's way, with no sides.
    bare: bool
    explodes: bool
    # One of kh, kl, dh and dl, or empty; `selected` is how many dice it keeps or drops.
    selector: str
    selected: int


@dataclass(slots=True)
class StatName:
    typed: str


@dataclass(slots=True)
class Operator:
    sign: str
    place: int


Step = Number | Pool | StatName | Operator


@dataclass(slots=True)
class Formula:
    notation: str
    label: str
    repeats: int
    # In postfix order, so that evaluation needs no recursion.
    steps: list[Step]
    stat_names: list[str]
