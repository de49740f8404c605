"""Everyone's tags and habits, in memory, so that ordinary chat never reaches the database."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from cachetools import LRUCache

from bot.model.characters import Tag
from bot.model.speaking import Habit, Mode
from bot.model.tag_book import NO_TAGS, TagBook
from bot.storage.speaking import Member

# Someone whose reason has been forgotten is told it again.
_REASONS = 10_000


class Voices:
    def __init__(self) -> None:
        self._tags: dict[Member, TagBook] = {}
        self._habits: dict[Member, dict[int, Habit]] = {}
        # Those with stored prose or a turn's prompt. A deletion anywhere else is of no concern.
        self.channels: set[int] = set()
        # By person and channel: the last reason given for a message not being posted.
        self.told: LRUCache[tuple[int, int], str] = LRUCache(_REASONS)

    def forget_reasons(self, user_id: int) -> None:
        for key in [key for key in self.told if key[0] == user_id]:
            del self.told[key]

    def knows(self, member: Member) -> bool:
        return member in self._tags or member in self._habits

    def has_habits(self, member: Member) -> bool:
        return member in self._habits

    def tags(self, member: Member) -> TagBook:
        return self._tags.get(member, NO_TAGS)

    def habit(self, member: Member, place_id: int) -> Habit | None:
        return self._habits.get(member, {}).get(place_id)

    def ruling(self, member: Member, places: Sequence[int]) -> Habit | None:
        """The habit of the narrowest place that has a mode, unless that mode is off."""
        found = (self.habit(member, place) for place in places)
        habit = next((each for each in found if each and each.mode), None)
        return habit if habit and habit.mode != Mode.OFF else None

    def forget(self, gone: Callable[[Member], bool]) -> None:
        self._tags = {member: own for member, own in self._tags.items() if not gone(member)}
        self._habits = {member: own for member, own in self._habits.items() if not gone(member)}

    def set_tags(self, member: Member, tags: Mapping[int, Iterable[Tag]]) -> None:
        self._tags.pop(member, None)
        if tags:
            self._tags[member] = TagBook(tags)

    def set_habits(self, member: Member, habits: Sequence[Habit]) -> None:
        self._habits.pop(member, None)
        if habits:
            self._habits[member] = {each.place_id: each for each in habits}
