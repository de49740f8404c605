"""Whole characters, as a file gives them: with any number of sheets, and how they post."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from rules.belongings import Belongings
from rules.errors import Refusal
from rules.reading.drafts import Note, SourcePosition
from rules.sheet import Sheet

T = TypeVar("T")

# One JSON file may give this many characters. Text and tables are slower to read, and keep to
# `drafts.MAX_CHARACTERS`.
MAX_LISTED = 1_000

Private = Literal["character", "name", "description", "pronouns", "portrait", "tags", "birthday"]
# A span is the first and the last position to take from a file, counted from 1.
Span = tuple[int, int]
BoundedText = Annotated[str, Field(max_length=4_000)]
Birthday = Annotated[str, Field(pattern=r"^(([0-9]{4}|-)-[0-9]{2}-[0-9]{2})?$")]
_Label = Annotated[str, Field(max_length=40)]
_Answer = Annotated[str, Field(max_length=300)]


@dataclass(frozen=True, kw_only=True)
class ImportedDetails:
    """Riposte's JSON holds each of these fields under its own name, and in this order."""

    post_name: BoundedText | None = None
    pronouns: BoundedText | None = None
    colour: int | None = None
    avatar_url: BoundedText | None = None
    # Each tag is a prefix and a suffix.
    tags: tuple[tuple[str, str], ...] | None = None
    keeps_tags: bool | None = None
    sticks: bool | None = None
    secrets: tuple[Private, ...] | None = None
    # The character has these ids in other bots, each written as `bot:id`.
    origins: tuple[str, ...] = ()
    # These are the name, the tag and the privacy of the character's group.
    group: BoundedText | None = None
    group_tag: BoundedText | None = None
    group_private: bool | None = None
    saved_rolls: Mapping[str, str] = field(default_factory=dict)
    # The JSON holds this one as `items` and `money`.
    belongings: Belongings | None = None
    birthday: Birthday | None = None
    # These are the answers to a server's profile fields, by label.
    profile: Annotated[dict[_Label, _Answer], Field(max_length=10)] | None = None


@dataclass(frozen=True, kw_only=True)
class ImportedCharacter(ImportedDetails):
    """One character from a file. None stands for what the file does not say."""

    place: SourcePosition
    name: str
    sheets: tuple[Sheet, ...] = ()
    # This maps a system's key to the points that its sheet was built to, where the file says.
    base_points: Mapping[str, int] = field(default_factory=dict)
    # The numbers in the character's description would make this sheet.
    offered: Sheet | None = None
    description: str | None = None
    portrait: bytes | None = None


@dataclass(frozen=True)
class ImportedRoster:
    characters: list[ImportedCharacter]
    notes: list[Note]
    # If another bot wrote the file, this is its name.
    bot: str | None = None
    # A partial roster is one part of a larger one, whose other parts may hold namesakes.
    partial: bool = False


def chosen(listed: Sequence[T], only: Span | None) -> list[tuple[SourcePosition, T]]:
    first, last = only or (1, len(listed))
    taken = listed[first - 1 : last]
    if listed and not taken:
        raise Refusal("import-past-end", count=len(listed))
    if len(taken) > MAX_LISTED:
        raise Refusal("import-roster-large", count=len(taken), limit=MAX_LISTED)
    return [(SourcePosition(number, listed=True), each) for number, each in enumerate(taken, first)]
