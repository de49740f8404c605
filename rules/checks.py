"""What a system provides so that its characters can make checks of their stats and skills."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from rules.dice import Dice
from rules.house import HouseRules
from rules.sheet import Traits

DIFFICULTIES = ("easy", "medium", "hard")


@dataclass(frozen=True, slots=True)
class SkillTest:
    name: str
    difficulty: str
    # The test is rolled against this stat.
    stat: str
    trained: bool
    # The modifier is None where no die is rolled: the trained succeed, and the rest cannot try.
    modifier: int | None
    # Each pair is the name of a trait and what that trait adds.
    bonuses: tuple[tuple[str, int], ...] = ()
    # A character who is untrained in the whole skill does have these parts of it.
    partly: tuple[str, ...] = ()


@dataclass(frozen=True)
class Skills:
    """A system's way to test a named skill at a difficulty, and the names to suggest."""

    test: Callable[[Traits, HouseRules, str, str], SkillTest]
    names: Callable[[Traits, HouseRules], list[str]]


class CheckRules(ABC):
    """A check rolls `count` dice and adds them, and the system says which totals pass."""

    sides: int
    count: int = 1
    skills: Skills | None = None

    def roll(self, dice: Dice) -> int:
        return sum(dice.roll(self.sides) for _die in range(self.count))

    @abstractmethod
    def passes(self, rolled: int, level: int) -> bool:
        """Says whether that total passes. The `level` is the stat with all of its modifiers."""
