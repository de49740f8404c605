"""Everyone's tags and habits, in memory, so that ordinary chat never reaches the database."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from cachetools import LRUCache

from bot.model.characters import Tag
from bot.model.speaking import Habit, Mode
from bot.storage.speaking import Member

# A keyboard may add this to an emoji.
SELECTOR = "\N{VARIATION SELECTOR-16}"
# How many characters at each end of a line are enough to tell chat from a tag.
_GLANCE = 16
# Someone whose reason has been forgotten is told it again.
_REASONS = 10_000


class TagBook:
    """One member's tags, by the letter that a message must begin or end with."""

    __slots__ = ("_by_end", "_by_start", "_closers", "_openers")

    def __init__(self, tags: Mapping[int, Iterable[Tag]]) -> None:
        self._by_start: dict[str, list[tuple[Tag, int]]] = {}
        self._by_end: dict[str, list[tuple[Tag, int]]] = {}
        for character_id, own in tags.items():
            for tag in own:
                if start := tag.prefix.lstrip()[:1]:
                    self._by_start.setdefault(start.lower(), []).append((tag, character_id))
                elif end := tag.suffix.rstrip()[-1:]:
                    self._by_end.setdefault(end.lower(), []).append((tag, character_id))
        self._openers = _by_letter(map(_opener, _among(self._by_start)), 0)
        self._closers = _by_letter(map(_closer, _among(self._by_end)), -1)

    def may_fit(self, text: str) -> bool:
        """False only if the first speaker has no tag. It stays quick with 1,000 tags."""
        start = text[:_GLANCE].casefold()
        if start.startswith(self._openers.get(start[:1], ())):
            return True
        for line in text.split("\n") if self._closers else ():
            end = line.rstrip()[-_GLANCE:].casefold()
            if end and end.endswith(self._closers.get(end[-1], ())):
                return True
        return False

    def near(self, text: str) -> list[tuple[Tag, int]]:
        """Those that may fit, each with its character."""
        starting = self._by_start.get(text[:1].lower(), [])
        return starting + self._by_end.get(text[-1:].lower(), [])


def _among(index: Mapping[str, Iterable[tuple[Tag, int]]]) -> list[Tag]:
    return [tag for entries in index.values() for tag, _character_id in entries]


def _opener(tag: Tag) -> str:
    """As much of the prefix as a line is sure to begin with."""
    line = tag.prefix.strip().partition("\n")[0]
    return (line.rstrip(SELECTOR)[:_GLANCE].rstrip() or line[0]).casefold()


def _closer(tag: Tag) -> str:
    return tag.suffix.strip().rpartition("\n")[2][-_GLANCE:].lstrip().casefold()


def _by_letter(words: Iterable[str], place: int) -> dict[str, tuple[str, ...]]:
    found: dict[str, set[str]] = {}
    for word in words:
        found.setdefault(word[place], set()).add(word)
    return {letter: tuple(own) for letter, own in found.items()}


NO_TAGS = TagBook({})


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
