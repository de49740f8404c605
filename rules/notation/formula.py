"""The parsed form of a dice roll, before any die is rolled."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

# The dataclasses here and in `result` are not frozen, since frozen ones are much slower to build.

Number = int | Fraction


class Hint(StrEnum):
    """A spelling that means a different roll in another bot, so the answer says how it was read."""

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
    """A group of dice with the same sides, and its modifiers, such as `4d6kh3`."""

    dice: int
    sides: int
    # A bare pool is written in 3D&T's way, without its sides, as in `2d`.
    bare: bool
    # A Fate die has three sides, which count as -1, 0 and 1.
    fate: bool
    # The modifiers below apply in the order in which they are listed.
    reroll: FaceCondition | None = None
    explosion: FaceCondition | None = None
    # The selector is kh, kl, dh or dl (keep or drop the highest or lowest), or is empty. `selected`
    # is how many dice it keeps or drops.
    selector: str = ""
    selected: int = 0
    # If this is set, the dice that show these faces are counted, and nothing is added up.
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
    # The steps are in postfix order, so that evaluation needs no recursion.
    steps: list[Step]
    stat_names: list[str]
    hints: list[Hint] = field(default_factory=list)
