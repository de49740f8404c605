"""The `Context` and `Caller` that a use case is given, and the posts that it leaves to be sent."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from bot.model.activity import Destination
from bot.model.arena import Arena, Ruling
from bot.model.matches import StoredMatch
from bot.model.owed_posts import OwedPost, Payload
from bot.model.prose import UNWRITTEN, DraftStatus
from bot.play.tag_cache import TagCache
from bot.storage import Connection, owed_posts
from bot.storage.arena import settings
from bot.storage.shards import Shards
from rules.dice import Dice
from rules.records.log import Step

P = ParamSpec("P")
T = TypeVar("T")

# A dice source takes the match's secret, a step's number and its cause, and gives its dice.
DiceSource = Callable[[bytes, int, int | None], Dice]
# A synonym source takes a word, and gives what the same thing is called in every language.
Synonyms = Callable[[str], Sequence[str]]

# The listeners of each kind of signal are listed under the signal's type.
Listeners = Mapping[type, Sequence[Callable[["Context", Any], None]]]


@dataclass(frozen=True, kw_only=True)
class Caller:
    """Who is asking, and where."""

    user_id: int
    name: str
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    category_id: int | None = None
    interaction_id: int | None = None
    language: str = "en"
    # This is True if the caller could send an ordinary message here.
    may_speak: bool = True
    # This is True if the caller can read what was written here earlier.
    reads_history: bool = True
    # Slow mode would make the caller wait this many seconds between two ordinary messages.
    slow_mode: int = 0
    # A thread cannot have threads, and nor can a voice channel's chat.
    has_threads: bool = True
    role_ids: frozenset[int] = frozenset()
    # This is True if the caller has the Manage Server permission.
    manages: bool = False

    @property
    def member(self) -> tuple[int, int]:
        return self.guild_id, self.user_id

    @property
    def readable_channel_id(self) -> int | None:
        """Returns the id of the caller's channel, unless its history is closed to them."""
        return self.channel_id if self.reads_history else None

    @property
    def places(self) -> list[int]:
        """Returns the ids of the caller's thread, channel and server, from narrowest to widest."""
        return [place for place in (self.channel_id, self.parent_id, self.guild_id) if place]


@dataclass(frozen=True)
class PostData:
    """The data from which a post about a match is worded."""

    stored_match: StoredMatch
    now: datetime
    steps: Sequence[Step] = ()
    ruling: Ruling | None = None
    written: DraftStatus = UNWRITTEN


@dataclass(frozen=True)
class OutboxItem:
    post: OwedPost[Payload]
    # A post that goes out at once is worded from this data, which is what its handler would
    # otherwise read back from the database.
    post_data: object = None


# A function of this type hands posts to the dispatcher, to be sent in the background.
Dispatch = Callable[[Iterable[OutboxItem]], None]


@dataclass
class Context:
    conn: Connection
    now: datetime
    dice: DiceSource
    synonyms: Synonyms
    shards: Shards
    listeners: Listeners
    tag_cache: TagCache
    # These dice serve rolls that are no step of a match.
    unrecorded_dice: Dice
    # The results of the work that `slowly` asked for in earlier tries are kept here, by key.
    worked_out: Mapping[Hashable, Any] = field(default_factory=dict)
    owed: list[OutboxItem] = field(default_factory=list)
    # The scheduler should wake at this time, the earliest that this transaction asked for.
    wake_at: datetime | None = None
    # This transaction has left a letter for each of these people.
    addressees: set[int] = field(default_factory=set)
    # This transaction has left these matches with automatic moves still to be played.
    running: set[int] = field(default_factory=set)
    # These functions run after the use case has done its own work, as part of the same commit.
    later: list[Callable[[], None]] = field(default_factory=list)
    # These changes to memory wait for the commit, since a refusal could not take them back.
    once_committed: list[Callable[[], None]] = field(default_factory=list)
    _arenas: dict[int, Arena] = field(default_factory=dict)

    def arena(self, guild_id: int) -> Arena:
        if guild_id not in self._arenas:
            self._arenas[guild_id] = settings.get(self.conn, guild_id)
        return self._arenas[guild_id]

    def public_language(self, caller: Caller) -> str:
        return self.arena(caller.guild_id).language or caller.language

    def update_language(self, finished: StoredMatch) -> None:
        """Gives a finished match the language that its server may have chosen since."""
        finished.language = self.arena(finished.guild_id).language or finished.language

    def signal(self, signal: object) -> None:
        for listener in self.listeners[type(signal)]:
            listener(self, signal)

    def slowly(self, key: Hashable, work: Callable[["UseCaseRunner"], Awaitable[T]]) -> T:
        """Returns the result of slow work, which is done between transactions.

        The first call raises `NeedsSlowWork`, and the engine runs the use case again once the work
        is done. The same `key` must always mean the same result.
        """
        if key not in self.worked_out:
            raise NeedsSlowWork(key, work)
        result: T = self.worked_out[key]
        return result

    def catch_up(self) -> None:
        while self.later:
            self.later.pop(0)()

    def destination(self, caller: Caller) -> Destination:
        return Destination(
            guild_id=caller.guild_id,
            channel_id=caller.channel_id,
            parent_id=caller.parent_id,
            language=self.public_language(caller),
        )

    def owe(
        self,
        destination: Destination,
        payload: Payload,
        *,
        channel_id: int | None = None,
        post_data: object = None,
    ) -> None:
        """Stores an owed post for the destination, or for `channel_id` if that is given."""
        if isinstance(destination, StoredMatch) and destination.ended_at:
            self.update_language(destination)
        post = OwedPost(
            guild_id=destination.guild_id,
            channel_id=channel_id or destination.channel_id,
            match_id=destination.id if isinstance(destination, StoredMatch) else None,
            payload=payload,
            language=destination.language,
            created_at=self.now,
        )
        owed_posts.add(self.conn, post)
        self.owed.append(OutboxItem(post, post_data))

    def wake(self, when: datetime) -> datetime:
        self.wake_at = min(self.wake_at or when, when)
        return when


class UseCaseRunner(Protocol):
    """The part of the engine that is needed by slow work which takes many transactions."""

    # Whoever has a long match log in memory holds this lock.
    long_log: asyncio.Lock

    async def ask(
        self, use_case: Callable[Concatenate[Context, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T: ...


class NeedsSlowWork(Exception):
    """A use case needs slow work done first. It is rolled back, and run again after that."""

    def __init__(self, key: Hashable, work: Callable[[UseCaseRunner], Awaitable[object]]) -> None:
        self.key, self.work = key, work
