"""The records of a recap, which tells a player what they have missed in a scene."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.model.matches import StoredMatch
from bot.model.prose import Prose
from bot.model.scenes import Happening, Scene, SceneEntry, SceneSummary


class StoryPosition(NamedTuple):
    """A place in a scene's story. A post's has no entry, and a happening's follows a post."""

    post_id: int = 0
    entry_id: int = 0


# This position follows everything in any story.
END = StoryPosition(2**53)


@dataclass(frozen=True)
class RecapItem:
    position: StoryPosition
    told: Prose | SceneEntry[Happening] | StoredMatch
    # A post begins in this message.
    message_id: int | None = None


@dataclass(frozen=True)
class ChapterStub:
    id: int
    title: str


@dataclass(frozen=True, kw_only=True)
class Recap:
    scene: Scene
    summary: SceneSummary | None
    # The reader wrote this post last, and `missed` posts have followed it.
    own: Prose | None
    missed: int
    # A fight that had begun before that post was not over yet.
    unfinished_fight: StoredMatch | None
    # These may be more than a page holds. It is filled from their end if it is read `backwards`.
    items: Sequence[RecapItem]
    backwards: bool
    has_earlier: bool
    has_later: bool
    # These are the campaign's other chapters, the newest first.
    chapters: Sequence[ChapterStub]
    # The reader's last post in any of those chapters is in the one with this id.
    left_off_in: int | None
    may_pin: bool
