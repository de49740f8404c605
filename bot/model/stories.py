"""A story's running order, which is small enough to hold however long the story is."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from bot.model.illustrations import Illustration
from bot.model.matches import StoredMatch
from bot.model.prose import Prose
from bot.model.scenes import Happening, SceneEntry
from rules.log import Step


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
    # The first that shows it.
    message_id: int | None
    character_id: int | None
    portrait_id: int | None


class Cue(NamedTuple):
    """Where a post, a step or a happening stands. Cues compare by time."""

    at: datetime
    # Within one instant: the ids of the post and of the entry that it is or follows.
    post_id: int
    entry_id: int
    kind: Literal["post", "step", "entry"]
    # The match that it is part of, or that it begins.
    match_id: int = 0
    step: int = 0

    @property
    def name(self) -> str:
        keys = {"post": self.post_id, "step": f"{self.match_id}-{self.step}"}
        return f"{self.kind}-{keys.get(self.kind, self.entry_id)}"


class Bookmark(NamedTuple):
    """Where a part begins."""

    part: int = 1
    cue: str = ""
    # In seconds. Nothing from that cue on is earlier, so it serves if the cue has been deleted.
    since: int = 0


@dataclass(frozen=True)
class StoryPlan:
    cues: Sequence[Cue]
    # Matches as they were when it was made, by id. A scene's has only those under way.
    stored_matches: Mapping[int, StoredMatch]
    # The portrait that each character last posted with, in the order of their first posts.
    worn: Mapping[int, int | None] = field(default_factory=dict)
    # The only posts that a reply may quote, if not all may be.
    quotable: Collection[int] | None = None

    def bookmark(self, part: int, place: int) -> Bookmark:
        since = min(cue.at for cue in self.cues[place:])
        return Bookmark(part, self.cues[place].name, int(since.timestamp()))

    def place_of(self, mark: Bookmark) -> int:
        """It may repeat a little, but never skips."""
        later = [n for n, cue in enumerate(self.cues) if cue.at.timestamp() >= mark.since]
        named = (n for n in later if mark.cue and self.cues[n].name == mark.cue)
        return next(named, later[0] if later else len(self.cues))


@dataclass(frozen=True)
class StoryMoment:
    """What a cue stands for."""

    told: Prose | Step | SceneEntry[Happening]
    at: datetime
    stored_match: StoredMatch | None = None
    undone: bool = False
    pictures: Sequence[Illustration] = ()
