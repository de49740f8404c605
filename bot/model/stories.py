"""A story's pictures, and the order of its entries, which fits in memory however long it is."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from bot.model.matches import StoredMatch
from bot.model.prose import Prose
from bot.model.scenes import Happening, SceneEntry
from rules.records.log import Step


@dataclass(frozen=True, kw_only=True)
class Illustration:
    prose_id: int
    number: int
    # The alt text is the file's description, or else its name.
    alt: str
    spoiler: bool
    # The image is a small WebP. It is empty if the story only notes that there was a file.
    image: bytes = b""


class StoryId(NamedTuple):
    # This is "scene" or "match".
    kind: str
    id: int


class OpenStory(NamedTuple):
    id: StoryId
    guild_id: int
    channel_id: int
    # This is the message that says whose turn it is, if there is one.
    prompt_id: int | None


class PostStub(NamedTuple):
    """A post without its words."""

    id: int
    created_at: datetime
    step: int | None
    # The post begins in this message.
    message_id: int | None
    character_id: int | None
    portrait_id: int | None


class Cue(NamedTuple):
    """A cue gives the position of a post, a step or a happening in a story. Cues sort by time."""

    at: datetime
    # The ids of the post and the entry that the cue is, or follows, break a tie in time.
    post_id: int
    entry_id: int
    kind: Literal["post", "step", "entry"]
    # The cue is part of this match, or begins it.
    match_id: int = 0
    step: int = 0

    @property
    def name(self) -> str:
        keys = {"post": self.post_id, "step": f"{self.match_id}-{self.step}"}
        return f"{self.kind}-{keys.get(self.kind, self.entry_id)}"


class Bookmark(NamedTuple):
    """Marks where one part of a long story begins."""

    part: int = 1
    cue: str = ""
    # No cue from that one on is earlier than this Unix time, which serves if it has been deleted.
    since: int = 0


@dataclass(frozen=True)
class StoryPlan:
    """The cues of a whole story in order, and what is needed to load any part of it."""

    cues: Sequence[Cue]
    # These are the matches as of planning, by id. A scene's plan has only those under way.
    stored_matches: Mapping[int, StoredMatch]
    # This maps each character, in order of first post, to the portrait that they last posted with.
    worn: Mapping[int, int | None] = field(default_factory=dict)
    # A reply may quote only these posts. None means that it may quote any.
    quotable: Collection[int] | None = None

    @classmethod
    def joined(cls, plans: Sequence["StoryPlan"]) -> "StoryPlan":
        """Returns the plan of several scenes that are told one after another."""
        return cls(
            [cue for plan in plans for cue in plan.cues],
            {key: each for plan in plans for key, each in plan.stored_matches.items()},
            {key: each for plan in plans for key, each in plan.worn.items()},
            {key for plan in plans for key in plan.quotable or ()},
        )

    def bookmark(self, part: int, place: int) -> Bookmark:
        since = min(cue.at for cue in self.cues[place:])
        return Bookmark(part, self.cues[place].name, int(since.timestamp()))

    def place_of(self, mark: Bookmark) -> int:
        """Returns the index of the cue to resume at. It may repeat a little, but never skips."""
        later = [n for n, cue in enumerate(self.cues) if cue.at.timestamp() >= mark.since]
        named = (n for n in later if mark.cue and self.cues[n].name == mark.cue)
        return next(named, later[0] if later else len(self.cues))


@dataclass(frozen=True)
class StoryMoment:
    """The post, step or happening that a cue stands for, loaded in full."""

    told: Prose | Step | SceneEntry[Happening]
    cue: Cue
    stored_match: StoredMatch | None = None
    undone: bool = False
    pictures: Sequence[Illustration] = ()
