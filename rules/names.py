"""Matching names the way people type them."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import TypeVar

T = TypeVar("T")

_SHORT = 100
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'"))
# Only this block counts as accents, so that kana and Indic letters keep their marks.
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


@lru_cache(maxsize=512)
def _fold(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.translate(_APOSTROPHES))
    return " ".join(letters.casefold().translate(_ACCENTS).split())


def fold(name: str) -> str:
    """A key that ignores case, accents, spacing and the kind of apostrophe."""
    # Body parts are looked up over and over; a whole file is not worth remembering.
    return _fold(name) if len(name) <= _SHORT else _fold.__wrapped__(name)


def find(typed: str, among: Iterable[T], name: Callable[[T], str]) -> T | None:
    key = fold(typed)
    return next((item for item in among if fold(name(item)) == key), None)


def numbered(names: Sequence[str]) -> list[str]:
    """Tells namesakes apart: Goblin 1, Goblin 2."""
    copies = Counter(map(fold, names))
    taken = set(copies)
    result = []
    for name in names:
        if copies[fold(name)] > 1:
            name = next(each for n in count(1) if fold(each := f"{name} {n}") not in taken)
            taken.add(fold(name))
        result.append(name)
    return result
