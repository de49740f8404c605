"""The syntax tree of a parsed post. As in Discord, a style may hold whole blocks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto


class Style(StrEnum):
    SPOILER = auto()
    STRIKE = auto()
    BOLD = auto()
    ITALIC = auto()
    UNDERLINE = auto()


@dataclass(frozen=True)
class Styled:
    style: Style
    parts: "Parts"


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Link:
    url: str
    # The label's parts are empty when the link shows its own address.
    parts: "Parts" = ()


@dataclass(frozen=True)
class Chip:
    """A mention, emoji or timestamp, which Discord shows in place of an id or a number."""

    kind: str
    text: str
    # The source is the markup as it was written, such as `<@123>`.
    source: str = field(default="", compare=False)


@dataclass(frozen=True)
class CodeBlock:
    text: str


@dataclass(frozen=True)
class QuoteBlock:
    parts: "Parts"


@dataclass(frozen=True)
class HeadingBlock:
    level: int
    parts: "Parts"


@dataclass(frozen=True)
class Small:
    parts: "Parts"


@dataclass(frozen=True)
class ListBlock:
    # A numbered list starts at this number. A bulleted list has None.
    start: int | None
    items: Sequence["Parts"]


Block = CodeBlock | QuoteBlock | HeadingBlock | Small | ListBlock
Part = str | Styled | Code | Link | Chip | Block
Parts = Sequence[Part]


def holds_blocks(parts: Parts) -> bool:
    return any(
        holds_blocks(part.parts) if isinstance(part, Styled) else isinstance(part, Block)
        for part in parts
    )
