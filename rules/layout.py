"""What a system provides if its books have their own way to write a sheet, with lists of traits."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from rules.house import HouseRules
from rules.sheet import Note, Stats, Trait, Traits


@dataclass(frozen=True)
class StatLine:
    numbers: Sequence[tuple[str, int]]
    # The names in it that the system does not know, which may be mistyped stats.
    strangers: Sequence[str]
    has_list: bool


class Layout(ABC):
    """The reader finds names, descriptions and whose a line is, and asks this about the rest."""

    # Lines of text

    @abstractmethod
    def other_game(self, lines: Sequence[str], /) -> str | None:
        """The name of a game whose sheets only look like these, if the lines hold one."""

    @abstractmethod
    def mended(self, line: str) -> str:
        """With digits in place of the letters that a scanner took them for."""

    @abstractmethod
    def stat_line(self, line: str, *, expected: bool) -> StatLine | None:
        """None if it is not one. Unless it is `expected`, it must be unlike any other system's."""

    @abstractmethod
    def is_label(self, label: str) -> bool:
        """Whether it heads a list or a field, in a text or a table."""

    @abstractmethod
    def is_list(self, line: str) -> bool:
        """Whether a line with no label lists traits."""

    @abstractmethod
    def is_companion(self, line: str) -> bool:
        """Whether it is a trait with numbers of its own, such as an ally."""

    @abstractmethod
    def is_remark(self, line: str) -> bool:
        """Whether it only speaks of stats, as the explanation of a power does."""

    @abstractmethod
    def explains(self, line: str, is_listed: Callable[[str], bool]) -> bool:
        """Whether the line explains a trait that is known by name, or that its sheet lists."""

    @abstractmethod
    def joined(self, line: str, following: str) -> str | None:
        """The two as one, if a page's edge came between them."""

    @abstractmethod
    def title(self, line: str, *, has_lists: bool) -> tuple[str, str]:
        """The name alone, and a passage with whatever else the line says."""

    # Whole sheets

    @abstractmethod
    def fields(self, passages: Sequence[str], notes: list[Note]) -> dict[str, str]:
        """What the passages put under each of the system's `trait_fields` that they speak of."""

    @abstractmethod
    def refuse_losses(self, notes: Sequence[Note]) -> None:
        """For a form: refuses if `fields` noted that it left part of a trait or field out."""

    @abstractmethod
    def settled(self, traits: Traits, stats: Stats, notes: list[Note], /) -> Traits:
        """With whatever the writer left open decided."""

    @abstractmethod
    def from_json(self, item: Mapping[str, object], notes: list[Note]) -> dict[str, object]:
        """A character from `to_json` or another tool, in the shape of an export."""

    @abstractmethod
    def to_json(self, traits: Traits, /) -> dict[str, object]: ...

    # One trait at a time

    @abstractmethod
    def listed(self, traits: Traits, /) -> Traits:
        """Without those that only store a field."""

    @abstractmethod
    def label(self, trait: Trait) -> str: ...

    @abstractmethod
    def added(self, traits: Traits, name: str, details: str, /) -> Traits: ...

    @abstractmethod
    def named(self, traits: Traits, name: str, /) -> Traits:
        """Those that are called so, in any spelling."""

    @abstractmethod
    def names(self, house: HouseRules) -> Sequence[str]:
        """Of every trait that a sheet can list."""
