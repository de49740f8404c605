"""Everyone's tags and autoproxy settings, in memory, so that ordinary chat needs no query."""

from array import array
from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import timedelta

from cachetools import LRUCache

from bot.model.characters import Tag
from bot.model.prose import Autoproxy, AutoproxyMode
from bot.model.rations import Ration
from bot.model.tag_index import NO_TAGS, TagIndex
from bot.storage.characters.tags_and_autoproxy import Member

# The cache remembers this many reasons for not posting. Anyone it forgets is told theirs again.
_MOST_REASONS = 10_000
_CALLS_PERIOD = timedelta(minutes=10)


class MessageIds:
    """A set of message ids that takes eight bytes for each. It is given them in rising order."""

    def __init__(self, ids: Iterable[int] = ()) -> None:
        self._ids = array("q", ids)

    def add(self, message_id: int) -> None:
        insort(self._ids, message_id)

    def __contains__(self, message_id: int) -> bool:
        place = bisect_left(self._ids, message_id)
        return place < len(self._ids) and self._ids[place] == message_id


class TagCache:
    def __init__(self) -> None:
        self._tags: dict[Member, TagIndex] = {}
        self._autoproxies: dict[Member, dict[int, Autoproxy]] = {}
        # These channels have stored prose or a turn's prompt. A deletion elsewhere is of no
        # concern.
        self.channels: set[int] = set()
        # Riposte sent these messages for posts. A reaction or a reply to another is of no concern.
        self.posts = MessageIds()
        # These limit how often one person, and everyone together, can have a writer pinged.
        self.calls_by_one = Ration(1, _CALLS_PERIOD)
        self.calls_by_all = Ration(3, _CALLS_PERIOD)
        # These limit how often one person's open challenges, and a whole server's, ping its role.
        self.role_pings_by_one = Ration(1, timedelta(hours=1))
        self.role_pings_by_all = Ration(3, timedelta(hours=1))
        # This is true if the host lets the bot read what people type.
        self.reads_messages = False
        # This maps a person and a channel to the last reason given for not posting their message.
        self.told: LRUCache[tuple[int, int], str] = LRUCache(_MOST_REASONS)

    def forget_reasons(self, user_id: int) -> None:
        for key in [key for key in self.told if key[0] == user_id]:
            del self.told[key]

    def knows(self, member: Member) -> bool:
        return member in self._tags or member in self._autoproxies

    def has_autoproxies(self, member: Member) -> bool:
        return member in self._autoproxies

    def tags(self, member: Member) -> TagIndex:
        return self._tags.get(member, NO_TAGS)

    def autoproxy(self, member: Member, place_id: int) -> Autoproxy | None:
        return self._autoproxies.get(member, {}).get(place_id)

    def autoproxy_in_force(self, member: Member, places: Sequence[int]) -> Autoproxy | None:
        """Returns the autoproxy of the narrowest place that has a mode, unless that mode is off."""
        found = (self.autoproxy(member, place) for place in places)
        autoproxy = next((each for each in found if each and each.mode), None)
        return autoproxy if autoproxy and autoproxy.mode != AutoproxyMode.OFF else None

    def forget(self, gone: Callable[[Member], bool]) -> None:
        self._tags = {member: own for member, own in self._tags.items() if not gone(member)}
        self._autoproxies = {
            member: own for member, own in self._autoproxies.items() if not gone(member)
        }

    def set_tags(self, member: Member, tags: Mapping[int, Iterable[Tag]]) -> None:
        self._tags.pop(member, None)
        if tags:
            self._tags[member] = TagIndex(tags)

    def set_autoproxies(self, member: Member, autoproxies: Sequence[Autoproxy]) -> None:
        self._autoproxies.pop(member, None)
        if autoproxies:
            self._autoproxies[member] = {each.place_id: each for each in autoproxies}
