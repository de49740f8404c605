"""The records of what the reader has found, before and after it knows a character's system."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from rules.belongings import Belongings, Possession
from rules.errors import Refusal
from rules.reading.vocabulary import Vocabulary, known
from rules.sheet import Note as Note
from rules.sheet import Sheet

MAX_LINES = 5_000
MAX_LINE = 5_000
MAX_CHARACTERS = 100
MAX_DESCRIPTION = 2_000
# One character's passages may be this long in all, which bounds the time that they take to parse.
MAX_PASSAGES = 8_000
_MAX_MARKS = 800


@dataclass(frozen=True)
class SourcePosition:
    """The number of a line or, in JSON, of a character's position in the list."""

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
    place: SourcePosition
    label: str
    value: int | None
    # In `Speed - 1`, the dash may be a sign or only a separator.
    dashed: bool = False
    number_first: bool = False
    # A few words may follow the number in brackets, as in `Weapon 2 (spear)`.
    aside: str = ""


@dataclass(frozen=True)
class TextPassage:
    """Text for a system's layout to read."""

    place: SourcePosition
    text: str
    # This note is given if the character's system has no layout to read the passage.
    unread: Note | None = None


@dataclass(frozen=True)
class BelongingsLine:
    """What one line, or one cell of a table, says of a character's items or money."""

    number: int
    text: str
    is_purse: bool
    # JSON gives an item in its parts, so its name is not read for an amount.
    exact: Possession | None = None


@dataclass
class Draft:
    place: SourcePosition
    name: str = ""
    system: str | None = None
    entries: list[Entry] = field(default_factory=list)
    description: str | None = None
    portrait: bytes | None = None
    # This holds the text under each of a system's trait fields, by the field's key.
    fields: dict[str, str] = field(default_factory=dict)
    passages: list[TextPassage] = field(default_factory=list)
    belongings: list[BelongingsLine] = field(default_factory=list)
    # This is set if the name is a whole line of text, which may say more, as `Javali, 10N` does.
    titled: bool = False
    # The draft was read with this vocabulary.
    vocabulary: Vocabulary = field(default_factory=known)
    # A forgiving reader keeps here why it could not read one of the character's lines.
    fault: Refusal | None = None
    _length: int = 0
    _marks: int = 0

    def add_passage(self, passage: TextPassage) -> None:
        self._length += len(passage.text) + 1
        self._marks += 1 + sum(not (char.isalnum() or char == " ") for char in passage.text)
        if self._length > MAX_PASSAGES or self._marks > _MAX_MARKS:
            raise Refusal("traits-unwieldy", limit=MAX_PASSAGES)
        self.passages.append(passage)


@dataclass(frozen=True)
class Found:
    place: SourcePosition
    sheet: Sheet
    description: str | None = None
    portrait: bytes | None = None
    belongings: Belongings | None = None


@dataclass(frozen=True)
class ReadResult:
    characters: list[Found]
    notes: list[Note]


def add(drafts: list[Draft], draft: Draft) -> Draft:
    if len(drafts) >= MAX_CHARACTERS:
        raise Refusal("import-too-many", limit=MAX_CHARACTERS)
    drafts.append(draft)
    return draft
