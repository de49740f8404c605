"""The records that describe a story. Their text is final and unescaped; a format lays it out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, Protocol

from bot.model.activity import Participant
from bot.model.stories import Illustration, StoryMoment
from bot.play.prose.stories.transcripts import Artwork
from bot.text.fights.narration import NarratedLine
from bot.text.language import _
from rules import graphemes


@dataclass(frozen=True)
class Appearance:
    """How a character appears in a story: their name, portrait and colour."""

    name: str
    portrait_id: int | None
    side: int | None = None
    colour: int | None = None

    @property
    def initials(self) -> str:
        letters = (next(filter(str.isalnum, word), "") for word in self.name.split())
        return "".join(letters).upper()[:2] or graphemes.first(self.name)


@dataclass(frozen=True)
class Introduction:
    """A character's entry in the cast list that opens a story."""

    face: Appearance
    about: Sequence[str]
    sheet: Sequence[str] = ()


@dataclass(frozen=True)
class Heading:
    kind: ClassVar[str] = "heading"
    text: str
    rank: Literal["chapter", "fight", "round", "day"] = "round"
    note: str = ""


@dataclass(frozen=True)
class Quotation:
    label: str
    # The text is in Discord's markup.
    text: str


@dataclass(frozen=True, kw_only=True)
class Passage:
    """One in-character post in a story."""

    kind: ClassVar[str] = "passage"
    face: Appearance
    # The text is in Discord's markup.
    text: str
    narration: bool = False
    # The post bears this label if its move was taken back.
    undone: str = ""
    # The remarks are further labels, such as that the post was edited.
    remarks: Sequence[str] = ()
    answers: Quotation | None = None
    pictures: Sequence[Illustration] = ()


@dataclass(frozen=True)
class Aside:
    """A short line between posts, such as that someone has joined the scene."""

    kind: ClassVar[str] = "aside"
    text: str


@dataclass(frozen=True)
class RollLine:
    line: NarratedLine
    # If the line changed a fighter's HP, this field holds their current and maximum HP.
    health: tuple[int, int] | None = None


@dataclass(frozen=True)
class RollBlock:
    kind: ClassVar[str] = "rolls"
    rows: Sequence[RollLine]
    undone: str = ""


@dataclass(frozen=True)
class Ending:
    kind: ClassVar[str] = "ending"
    verdict: str
    heading: str = ""
    scores: Sequence[str] = ()


Block = Heading | Passage | Aside | RollBlock | Ending


@dataclass(frozen=True)
class Proof:
    """The seals and secrets with which a reader can verify a match's dice."""

    heading: str
    note: str
    # Each code is a label with a value in hexadecimal.
    codes: Sequence[tuple[str, str]]


@dataclass(frozen=True, kw_only=True)
class Story:
    """A story's title, cast and other details, without the blocks that make up its body."""

    # The story's files are named with this stem.
    stem: str
    title: str
    subtitle: str
    cast_heading: str
    cast: Sequence[Introduction]
    # The pictures are keyed by portrait id. More are added as the story is loaded.
    portraits: Mapping[int, bytes]
    proof: Proof | None = None
    # A book has the titles of all its chapters here.
    chapters: Sequence[str] = ()


class StoryWriter(Protocol):
    """Puts a match, a scene or a campaign into words, a moment at a time."""

    @property
    def cast(self) -> Sequence[Participant]: ...
    @property
    def faces(self) -> Sequence[tuple[int | None, int | None]]:
        """Returns the character ids and portrait ids, in pairs, that `story` needs artwork for."""

    def story(self, artwork: Artwork) -> Story: ...
    def blocks(self, moment: StoryMoment, artwork: Artwork) -> Sequence[Block]: ...
    def close(self) -> Sequence[Block]: ...


@dataclass(frozen=True)
class ContentsEntry:
    """A line of the table of contents."""

    # The line links to the block at this position in the story. It is 0 for a later part's block.
    place: int
    text: str
    rank: str


@dataclass(frozen=True, kw_only=True)
class StoryPart:
    """What surrounds the blocks of one file. Most stories have only one part."""

    story: Story
    number: int = 1
    last: bool = True
    contents: Sequence[ContentsEntry] = ()
    # The blocks of this part show these characters.
    faces: Collection[Appearance] = ()

    @property
    def cast(self) -> Sequence[Introduction]:
        return self.story.cast if self.number == 1 else ()

    @property
    def proof(self) -> Proof | None:
        return self.story.proof if self.last else None

    @property
    def label(self) -> str:
        label = _("Part {number}", number=self.number)
        return "" if self.last and self.number == 1 else label

    @property
    def onward(self) -> str:
        onward = _("The story goes on in part {number}.", number=self.number + 1)
        return "" if self.last else onward
