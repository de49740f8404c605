"""The rules for building a sheet by menus.

As it stands, `BuildingRules` serves any game: its stats are raised and lowered against its budget,
and its stock fighters are its archetypes. A game with traits to choose subclasses it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules.errors import Refusal
from rules.house import HouseRules
from rules.sheet import Sheet, Trait, Traits

if TYPE_CHECKING:
    from rules.system import System


@dataclass(frozen=True)
class TraitQuestion:
    """Something that can be chosen about a trait, such as its level."""

    key: str
    values: Sequence[str]
    chosen: Sequence[str]
    least: int = 1
    most: int = 1

    def accepts(self, answer: Sequence[str]) -> bool:
        return self.least <= len(answer) <= self.most and set(answer) <= set(self.values)


def section_of(key: str) -> str:
    """Returns the section that a key names, whether or not it also names one of its groups."""
    return key.partition("/")[0]


class BuildingRules:
    # Traits are chosen from the lists with these keys, which are offered in this order.
    sections: tuple[str, ...] = ()
    # In a game with tiers, a new sheet begins with this many points.
    first_tier: int | None = None

    def __init__(self, system: "System") -> None:
        self.system = system

    def spent(self, sheet: Sheet, house: HouseRules) -> int:
        return self.system.total(sheet.stats, house, sheet.traits, sheet.pools)

    def price(self, trait: Trait, house: HouseRules) -> int:
        """Returns what a trait costs by itself."""
        blank = self.system.complete({})
        return self.system.total(blank, house, (trait,), {}) - self.system.points(blank, house)

    def archetypes(self, house: HouseRules, points: int) -> list[Sheet]:
        """Returns the stock fighters that a budget covers, with the dearest first."""
        fitting = (each for each in self.system.stock if self.spent(each, house) <= points)
        return sorted(fitting, key=lambda each: -self.spent(each, house))

    def offers(self, section: str, sheet: Sheet, house: HouseRules, base: int) -> Sequence[Trait]:
        """Lists the traits of a section that can be added to a sheet built to `base` points."""
        return ()

    def groups(self, section: str, sheet: Sheet, house: HouseRules) -> Sequence[str]:
        """Lists the parts of a long section, as keys like `section/group` that `offers` takes."""
        return ()

    def added(self, held: Traits, trait: Trait, house: HouseRules) -> Traits:
        """Returns the traits with a new one at the end, and without any that it replaces."""
        return (*held, trait)

    def shows(self, trait: Trait) -> bool:
        """Tells whether the menus list a trait. Any other is kept as it is."""
        return False

    def questions(self, trait: Trait, house: HouseRules) -> Sequence[TraitQuestion]:
        return ()

    def answered(
        self, trait: Trait, question: str, answer: Sequence[str], house: HouseRules
    ) -> Trait:
        """Returns the trait as it is once one of its `questions` has an accepted answer."""
        return trait

    def faults(
        self, held: Traits, before: Traits, house: HouseRules, base: int
    ) -> Iterable[Refusal]:
        """Yields what the menus forbid though a typed sheet may have it.

        Whatever was already so in the traits from `before` is no fault.
        """
        return ()

    def advanced(self, sheet: Sheet, before: Sheet, house: HouseRules) -> Traits:
        """Returns the traits to save, with whatever follows from the change since `before`."""
        return sheet.traits
