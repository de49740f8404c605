"""Matching names the way people type them."""

import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'"))
# Only these are accents. Other scripts' combining marks make a different letter.
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


def fold(name: str) -> str:
    """A key that ignores case, accents, spacing and the kind of apostrophe."""
    letters = unicodedata.normalize("NFKD", name.translate(_APOSTROPHES))
    return " ".join(letters.casefold().translate(_ACCENTS).split())


def find(typed: str, among: Iterable[T], name: Callable[[T], str]) -> T | None:
    key = fold(typed)
    return next((item for item in among if fold(name(item)) == key), None)
