"""A game master's random tables, and what a roll on one gives."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.model.dice import RollSummary
from bot.model.scenes import Happening


@dataclass(frozen=True)
class TableEntry:
    # The entry comes up when the table's dice total from `low` to `high`.
    low: int
    high: int
    text: str


@dataclass(frozen=True)
class RandomTable:
    dice: str
    entries: Sequence[TableEntry]


@dataclass(frozen=True)
class TableResult:
    """A roll on a table. It is stored by its field names."""

    title: str
    # The entry's own dice have been replaced by their totals.
    text: str
    # The first roll chose the entry, and the others were in it.
    rolls: tuple[RollSummary, ...]


@dataclass(frozen=True)
class TableResultTold(Happening, kind="table-result-told"):
    """A game master has told a chapter what a table gave. The table itself stays secret."""

    text: str
