"""Defines `BuildingText`, through which a rule system words the steps of its sheet builder."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.text.language import ngettext
from rules.house import HouseRules
from rules.sheet import Trait, Traits


def points_text(points: int) -> str:
    return ngettext("{points} point", "{points} points", abs(points), points=points)


@dataclass(frozen=True)
class BuildingText:
    """The defaults suit a game that has only stats to choose. Each method returns plain text."""

    # These tables hold untranslated messages. The first says what each stat is for.
    stat_uses: Mapping[str, str] = field(default_factory=dict)
    # Each of `BuildingRules.sections` has a title and a line that says what it holds.
    sections: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    # These name the `BuildingRules.groups`, and `choose_group` asks for one.
    groups: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    choose_group: str = field(default="", kw_only=True)
    # These ask each `TraitQuestion`, by its key.
    questions: Mapping[str, str] = field(default_factory=dict)
    # These describe the stock fighters, by name. For any other, its numbers are listed.
    archetypes: Mapping[str, str] = field(default_factory=dict)
    # This line tells someone who is choosing between the games what this one is.
    about_the_game: str = ""

    def tier(self, points: int) -> str:
        return points_text(points)

    def introduction(self, section: str, held: Traits, house: HouseRules, base: int, /) -> str:
        """Says what someone should know before they choose from a section."""
        return ""

    def name(self, trait: Trait, house: HouseRules) -> str:
        """Returns a trait's name in a list of those on offer."""
        return trait.name

    def cost(self, trait: Trait, house: HouseRules) -> str:
        """Says what a trait costs to use, for a list that would otherwise only call it free."""
        return ""

    def label(self, trait: Trait, house: HouseRules) -> str:
        """Returns a trait as a sheet lists it, with its level and details."""
        return trait.name

    def about(self, trait: Trait, house: HouseRules) -> str:
        return ""

    def summary(self, trait: Trait, house: HouseRules) -> str:
        """Explains a trait in the 100 characters that a menu has for it."""
        return self.about(trait, house)

    def answer(self, question: str, value: str, house: HouseRules) -> tuple[str, str]:
        """Returns the label of a question's value, and a line that explains it."""
        return value, ""
