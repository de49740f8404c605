"""Defines `Lookup`, through which a rule system tells `/lookup` what its words mean."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.house import HouseRules


@dataclass(frozen=True)
class Definition:
    """One of the rules' own words. Its title and its text are in the reader's language."""

    title: str
    # The word is found by any of these, whatever the reader's language.
    spellings: Sequence[str]
    text: str


class Lookup:
    """This behaves as a game with nothing to look up does."""

    def glossary(self, house: HouseRules) -> Sequence[Definition]:
        """Lists the rules' own words, with those that a newcomer meets first at the top."""
        return ()

    def entries(self, typed: str, house: HouseRules) -> Sequence[Sequence[str]]:
        """Returns the lines of each entry in the game's catalogue that goes by the typed name."""
        return ()

    def credit(self, typed: str, house: HouseRules) -> str:
        """Says who wrote the entries of that name."""
        return ""

    def suggestions(self, typed: str, house: HouseRules) -> Sequence[tuple[str, str]]:
        """Returns the label and the name of each entry that may be meant, the likeliest first."""
        return ()
