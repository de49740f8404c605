"""What someone asks the library for, and what it finds."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

from bot.model.activity import Destination
from bot.model.matches import Seat

_WORD = re.compile(r"[^\W_]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_LATIN_ACCENTS = re.compile(f"(?<=[A-Za-z]){_ACCENTS.pattern}+")


def words_of(text: str) -> list[str]:
    """Splits a text into its letters and digits, without case or the accents of Latin letters.

    SQLite's index keeps letters such as й and έ whole, so a word without their marks finds nothing.
    """
    if not text.isascii():
        text = _ACCENTS.sub("", _without(_LATIN_ACCENTS, text))
    return _WORD.findall(text.lower())


def holds_all(text: str, parts: Sequence[str]) -> bool:
    """Tells whether each of the parts, which come from `words_of`, is within a word of the text."""
    plain = _without(_ACCENTS, " ".join(words_of(text)))
    return all(_without(_ACCENTS, part) in plain for part in parts)


def _without(accents: re.Pattern[str], text: str) -> str:
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", accents.sub("", unicodedata.normalize("NFD", text)))


class Shelf(IntEnum):
    """Which stories are listed. The values are in posted controls, so they never change."""

    ALL = 0
    LIVE = 1
    LOOKING = 2
    FINISHED = 3


class StoryKind(StrEnum):
    SCENE = "scene"
    MATCH = "match"
    CAMPAIGN = "campaign"


@dataclass(frozen=True)
class LibraryQuery:
    shelf: Shelf = Shelf.ALL
    # Pages are numbered from 0.
    page: int = 0
    search: str = ""
    character: str = ""


@dataclass(kw_only=True)
class ListedStory:
    kind: StoryKind
    id: int
    place: Destination
    # A match has no title, and is named after its seats.
    title: str
    shelf: Shelf
    card_id: int | None
    seats: list[Seat] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class FoundPost:
    story: ListedStory
    place: Destination
    message_id: int
    name: str
    text: str
