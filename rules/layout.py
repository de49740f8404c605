"""What a system provides if its books have their own way to write a sheet, with lists of traits."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from rules.house import HouseRules
from rules.sheet import Note, Stats, Trait, Traits


@dataclass(frozen=True)
class StatLine:
    numbers: Sequence[tuple[str, int]]
    # The system does not know these names in the line, so they may be mistyped stats.
    unknown_names: Sequence[str]
    has_list: bool


class Layout(ABC):
    """A game's way of writing sheets.

    The shared reader finds names, descriptions and whose a line is, and asks this about the rest.
    """

    # Forums' and chats' layouts

    # Templates have these other labels for numbers. Each maps to a label that the game knows.
    synonyms: Mapping[str, str] = MappingProxyType({})
    # Templates have these fields, which hold nothing that a sheet keeps.
    ignored_labels: frozenset[str] = frozenset()
    # These follow a number to mean "points", in lower case.
    point_units: tuple[str, ...] = ()
    # These letters stand for stats in a sum that is written out, such as `R x 5 = 15`.
    formula_letters = ""
    # These follow a number to make it a pool's, as in `15 HP`.
    pool_abbreviations: tuple[str, ...] = ()
    # This pattern matches the game's name in a title such as "Character sheet: NAME".
    name_pattern = "(?!)"
    # A stat's total in brackets exceeds it by at most this. A larger number is something else.
    largest_bonus = 0

    @abstractmethod
    def is_recognised(self, folded: str, /) -> bool:
        """Says whether a whole text looks enough like this game's to be worth tidying."""

    @abstractmethod
    def stats_in_paragraph(self, text: str, /) -> int | None:
        """Returns where a stat line begins in running prose."""

    @abstractmethod
    def always_counts(self, reason: str, /) -> bool:
        """Says whether a bonus that is given for this reason is part of the stat."""

    # Lines of text

    @abstractmethod
    def other_game(self, lines: Sequence[str], /) -> str | None:
        """Returns the name of an unsupported game that the lines look like.

        The reader does not ask this about a text that another game has claimed.
        """

    @abstractmethod
    def mended(self, line: str) -> str:
        """Returns the line with digits in place of the letters that a scanner took them for."""

    @abstractmethod
    def stat_line(self, line: str, *, expected: bool) -> StatLine | None:
        """Reads a line of stats, or returns None if it is not one.

        Unless stats are `expected` there, the line must be unlike any other system's.
        """

    @abstractmethod
    def is_label(self, label: str) -> bool:
        """Tells whether the label heads a list or a field, in a text or a table."""

    @abstractmethod
    def is_list(self, line: str) -> bool:
        """Tells whether a line with no label lists traits."""

    @abstractmethod
    def is_companion(self, line: str) -> bool:
        """Tells whether the line is a trait with numbers of its own, such as an ally."""

    @abstractmethod
    def is_remark(self, line: str) -> bool:
        """Tells whether the line only mentions stats, as the explanation of a power does."""

    @abstractmethod
    def explains(self, line: str, is_listed: Callable[[str], bool]) -> bool:
        """Tells whether the line explains a trait that is known by name or that its sheet lists."""

    @abstractmethod
    def joined(self, line: str, following: str) -> str | None:
        """Returns the two lines as one if a page's edge came between them, or else None."""

    @abstractmethod
    def title(self, line: str, *, has_lists: bool) -> tuple[str, str]:
        """Returns the name alone, and a passage with whatever else the line says."""

    @abstractmethod
    def split_heading(self, line: str, /) -> tuple[str, str]:
        """Returns the name and the subtitle, where they share a line."""

    @abstractmethod
    def subtitle(self, line: str, /) -> tuple[list[str], list[str]]:
        """Returns the passages that a line under a name gives, and the words that are left."""

    @abstractmethod
    def power(self, line: str, /) -> str | None:
        """Returns the passage for a line that describes a creature's own power."""

    @abstractmethod
    def has_bonus(self, line: str, /) -> bool:
        """Says whether the line has a bonus in brackets, which could be mistaken for a stat."""

    # Whole sheets

    @abstractmethod
    def fields(self, passages: Sequence[str], notes: list[Note]) -> dict[str, str]:
        """Returns the text for each of the system's `trait_fields` that the passages mention."""

    @abstractmethod
    def refuse_losses(self, notes: Sequence[Note]) -> None:
        """Refuses a form if `fields` noted that it left out part of a trait or a field."""

    @abstractmethod
    def settled(self, traits: Traits, stats: Stats, notes: list[Note], /) -> Traits:
        """Returns the traits with whatever the writer left open decided."""

    @abstractmethod
    def from_json(self, item: Mapping[str, object], notes: list[Note]) -> dict[str, object]:
        """Puts a character from `to_json` or another tool into the shape of an export."""

    @abstractmethod
    def to_json(self, traits: Traits, /) -> dict[str, object]: ...

    # One trait at a time

    @abstractmethod
    def listed(self, traits: Traits, /) -> Traits:
        """Returns the traits without those that only store a field."""

    @abstractmethod
    def label(self, trait: Trait) -> str: ...

    @abstractmethod
    def added(self, traits: Traits, name: str, details: str, /) -> Traits: ...

    @abstractmethod
    def named(self, traits: Traits, name: str, /) -> Traits:
        """Returns the traits that have this name, in any spelling."""

    @abstractmethod
    def names(self, house: HouseRules) -> Sequence[str]:
        """Returns the name of every trait that a sheet can list."""
