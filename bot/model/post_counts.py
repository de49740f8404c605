"""The records of how much people have written."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from bot.model.activity import Destination
from bot.model.visible_places import VisiblePlaces


class Amount(NamedTuple):
    posts: int = 0
    words: int = 0

    def plus(self, other: "Amount") -> "Amount":
        return Amount(self.posts + other.posts, self.words + other.words)


@dataclass(frozen=True)
class CountedDays:
    """Some days of everyone's posts in some places, or of one writer's. A day is a UTC ordinal."""

    places: VisiblePlaces
    days: range
    user_id: int | None = None


@dataclass(kw_only=True)
class StalledScene(Destination):
    title: str
    status: str
    # The scene had its last post then, or was opened then if it has none.
    since: datetime


def day_of(when: datetime) -> int:
    return when.astimezone(UTC).toordinal()
