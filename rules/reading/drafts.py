"""What the reader has found, before and after it knows the system."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from rules.errors import Refusal
from rules.sheet import Sheet

MAX_CHARACTERS = 100


@dataclass(frozen=True)
class Place:
    """A line or, in JSON, a character's position in the list."""

    number: int
    listed: bool = False

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            refusal.also.append(
                Refusal("at-entry" if self.listed else "at-line", place=self.number)
            )
            raise


@dataclass(frozen=True)
class Entry:
    place: Place
    label: str
    value: int | None
    # In `Speed - 1`, the dash may be a sign or only a separator.
    dashed: bool = False


@dataclass
class Draft:
    place: Place
    name: str = ""
    system: str | None = None
    entries: list[Entry] = field(default_factory=list)
    description: str | None = None
    portrait: bytes | None = None


@dataclass(frozen=True)
class Note:
    """Something assumed or left out: "skipped", "unused" or "zero"."""

    kind: str
    text: str
    line: int = 0
    stats: tuple[str, ...] = ()


@dataclass(frozen=True)
class Found:
    place: Place
    sheet: Sheet
    description: str | None = None
    portrait: bytes | None = None


@dataclass(frozen=True)
class Reading:
    characters: list[Found]
    notes: list[Note]


def add(drafts: list[Draft], draft: Draft) -> Draft:
    if len(drafts) >= MAX_CHARACTERS:
        raise Refusal("import-too-many", limit=MAX_CHARACTERS)
    drafts.append(draft)
    return draft
