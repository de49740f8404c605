"""A roll that has been read, but not yet made."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

# Nothing here or in a result is frozen: freezing makes each one much slower to build.

Number = int | Fraction


class Hint(StrEnum):
    """A spelling that is another roll in some other bot."""

    COMMENT = "comment"  # 4d6 ! sword
    DOUBLE_SIGN = "double-sign"  # 4d6++2
    LEADING_SIGN = "leading-sign"  # +d20
    EXPLOSION = "explosion"  # 3d6e5
    REROLL = "reroll"  # 4d6r2
    AND = "and"  # 3d6 e corre


@dataclass(slots=True)
class FaceCondition:
    """The faces on which a die is rolled again, and how many times at most."""

    faces: range
    times: int


@dataclass(slots=True)
class Pool:
    dice: int
    sides: int
    # Written 3D&T's way, with no sides.
    bare: bool
    # Its three sides are -1, 0 and 1.
    fate: bool
    # The rest apply in this order.
    reroll: FaceCondition | None = None
    explosion: FaceCondition | None = None
    # One of kh, kl, dh and dl, or empty; `selected` is how many dice it keeps or drops.
    selector: str = ""
    selected: int = 0
    # The faces to count, instead of adding them all up.
    successes: range | None = None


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
    hints: list[Hint] = field(default_factory=list)
