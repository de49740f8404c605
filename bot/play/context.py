"""What a use case is given, and what it leaves to be sent."""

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
from rules.log import Step

P = ParamSpec("P")
T = TypeVar("T")

# (secret, step, cause) -> that step's dice
DiceSource = Callable[[bytes, int, int | None], Dice]
# A word -> what the same thing is called in every language
Synonyms = Callable[[str], Sequence[str]]

# A kind of signal -> those who hear it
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
    # Whether they could send an ordinary message here.
    may_speak: bool = True
    # The seconds that they would have to leave between two of them.
    slow_mode: int = 0
    # A thread cannot have threads, and nor can a voice channel's chat.
    has_threads: bool = True
    role_ids: frozenset[int] = frozenset()
    # Whether they have Manage Server.
    manages: bool = False

    @property
    def member(self) -> tuple[int, int]:
        return self.guild_id, self.user_id

    @property
    def places(self) -> list[int]:
        """From the narrowest to the widest: a thread, its channel, the server."""
        return [place for place in (self.channel_id, self.parent_id, self.guild_id) if place]


@dataclass(frozen=True)
class PostData:
    """What a post about a match is worded from."""

    stored_match: StoredMatch
    now: datetime
    steps: Sequence[Step] = ()
    ruling: Ruling | None = None
    written: DraftStatus = UNWRITTEN


@dataclass(frozen=True)
class OutboxItem:
    post: OwedPost[Payload]
    # Saves reading back what was just written, when the post goes out at once.
    # It is what the post's carrier would gather.
    post_data: object = None


# This hands posts to the courier, to be sent in the background.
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
    # What `slowly` asked for in earlier tries.
    worked_out: Mapping[Hashable, Any] = field(default_factory=dict)
    owed: list[OutboxItem] = field(default_factory=list)
    # The earliest time that this transaction asked to be woken at.
    wake_at: datetime | None = None
    # The people for whom it has left a letter.
    addressees: set[int] = field(default_factory=set)
    # The matches that it has left with a run to finish.
    running: set[int] = field(default_factory=set)
    # Work that must wait until the use case has done its own, and is part of the same commit.
    later: list[Callable[[], None]] = field(default_factory=list)
    # Changes to memory, which a refusal could not take back.
    once_committed: list[Callable[[], None]] = field(default_factory=list)
    _arenas: dict[int, Arena] = field(default_factory=dict)

    def arena(self, guild_id: int) -> Arena:
        if guild_id not in self._arenas:
            self._arenas[guild_id] = settings.get(self.conn, guild_id)
        return self._arenas[guild_id]

    def public_language(self, caller: Caller) -> str:
        return self.arena(caller.guild_id).language or caller.language

    def signal(self, signal: object) -> None:
        for listener in self.listeners[type(signal)]:
            listener(self, signal)

    def slowly(self, key: Hashable, work: Callable[["UseCaseRunner"], Awaitable[T]]) -> T:
        """The result of work that is done between transactions. `key` must settle that result."""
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
        """`channel_id` sends it somewhere else than the venue's own channel."""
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
    """The engine, to work that takes many transactions."""

    # Held by whoever has a long log in memory.
    long_log: asyncio.Lock

    async def ask(
        self, use_case: Callable[Concatenate[Context, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T: ...


class NeedsSlowWork(Exception):
    """A use case needs slow work done first. It is rolled back, and run again after that."""

    def __init__(self, key: Hashable, work: Callable[[UseCaseRunner], Awaitable[object]]) -> None:
        self.key, self.work = key, work
