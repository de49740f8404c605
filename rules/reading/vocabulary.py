"""Chooses which games read a text, and holds their words while it is read.

Each game scores the text, and the reader then knows only the words of those that were chosen.
That is why registering a game does not change how another game's sheets are read.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from rules.names import fold
from rules.registry import SYSTEMS
from rules.system import System

HP = frozenset({"hp", "hps", "max hp", "hit points", "health", "pv", "pvs", "pontos de vida"})
POINTS = frozenset({"points", "pontos", "pts", "total"})
SYSTEM = frozenset({"system", "sistema"})
_HEADINGS = frozenset(
    {"stats", "attributes", "atributos", "characteristics", "caracteristicas"}
    | {"equipment", "equipamento", "gear"}
)
# One stray stat, such as `Luck 2` under another game's sheet, is not a second game's character.
_FEWEST_FOR_A_SECOND_GAME = 2
_LONGEST_GAME_NAME = 100

# A group is one game, or all the games that read jointly.
_Group = tuple[System, ...]


class Vocabulary:
    """The words of the games that are reading a text."""

    def __init__(self, systems: _Group) -> None:
        self.systems = systems
        self.layouts = [each.layout for each in systems if each.layout]
        self.is_mixed = len({_group_of(each) for each in systems}) > 1
        self.stat_keys = {
            word: stat.key
            for each in systems
            for stat in each.stats
            for word in (stat.key, *stat.aliases)
        }
        self.stats = frozenset(self.stat_keys)
        pools = {w for each in systems for pool in each.hand_set for w in (pool.key, *pool.aliases)}
        # These label numbers that are neither stats nor HP.
        self.other_numbers = (POINTS | pools | {"xp"}) - HP - self.stats
        self.numbered = self.stats | HP | self.other_numbers
        # A game with a layout reads its trait fields by itself.
        self.trait_fields = {
            label: key
            for each in systems
            if not each.layout
            for key, labels in each.trait_fields.items()
            for label in labels
        }
        self.own_headings = tuple(word for each in systems for word in each.reader.headings)
        self.headings = _HEADINGS.union(self.own_headings)
        self.lookalikes = {k: v for each in systems for k, v in each.reader.lookalikes.items()}
        self.synonyms = {k: v for each in self.layouts for k, v in each.synonyms.items()}
        self.point_units = {unit for each in self.layouts for unit in each.point_units}


_current: ContextVar[Vocabulary] = ContextVar("vocabulary")
_combined = lru_cache(maxsize=32)(Vocabulary)


def known() -> Vocabulary:
    """Returns the vocabulary of the text that is being read."""
    return _current.get()


@contextmanager
def using(vocabulary: Vocabulary) -> Iterator[None]:
    token = _current.set(vocabulary)
    try:
        yield
    finally:
        _current.reset(token)


def of_system(system: System) -> Vocabulary:
    """Returns the vocabulary for a text whose game is already known, as a form's is."""
    return _combined(_group_of(system))


def for_text(lines: Sequence[str], suggested: str | None) -> Vocabulary:
    """Returns the words of the game that scores best, and of any other that the text holds.

    A tie goes to a game that the text names, then to the `suggested` one, and then to the one that
    was registered first.
    """
    groups = list(dict.fromkeys(map(_group_of, SYSTEMS.values())))
    if len(groups) == 1:
        return _combined(groups[0])
    text = "\n".join(fold(line.replace("\t", "|").replace("_", " ")) for line in lines)
    cells = {cell.strip(' "*') for cell in re.split(r"[\n,;|:=]", text)}
    named = {system_named(cell, SYSTEMS.values()) for cell in cells}
    found = {key: each.reader.recognised(each.stats, text) for key, each in SYSTEMS.items()}
    best = max(
        SYSTEMS.values(),
        key=lambda each: (len(found[each.key]), each.key in named, each.key == suggested),
    )
    taken = of_system(best).stats

    def is_present(system: System) -> bool:
        is_declared = system.key in named and not SYSTEM.isdisjoint(cells)
        is_whole = len(found[system.key]) == len(system.stats)
        enough = 1 if is_whole else _FEWEST_FOR_A_SECOND_GAME
        return is_declared or len(found[system.key] - taken) >= enough

    chosen = (g for g in groups if best in g or any(s.key == suggested or is_present(s) for s in g))
    return _combined(tuple(system for group in chosen for system in group))


def system_named(folded: str, systems: Iterable[System]) -> str | None:
    """Returns the key of the game that has this name, however it is punctuated."""
    word = "".join(filter(str.isalnum, folded[:_LONGEST_GAME_NAME]))
    return next((s.key for s in systems if word == s.key or word in s.reader.spellings), None)


def _group_of(system: System) -> _Group:
    if not system.reader.reads_jointly:
        return (system,)
    return tuple(each for each in SYSTEMS.values() if each.reader.reads_jointly)
