"""What a use case is given, and what runs it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Concatenate, Generic, ParamSpec, TypeVar

from bot.storage import Connection, posts
from bot.storage.database import Database
from bot.storage.records import Bout, Detail, Piece, Portrait, Post, Prose
from rules.dice import CheckableDice, Dice
from rules.log import Step

P = ParamSpec("P")
T = TypeVar("T")

# (secret, step, cause) -> that step's dice
DiceSource = Callable[[bytes, int, int | None], Dice]


@dataclass(frozen=True, kw_only=True)
class Caller:
    """Who is asking, and where."""

    user_id: int
    name: str
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    interaction_id: int | None = None
    # Whether they could send an ordinary message here.
    may_speak: bool = True

    @property
    def places(self) -> list[int]:
        """From the narrowest to the widest: a thread, its channel, the server."""
        return [place for place in (self.channel_id, self.parent_id, self.guild_id) if place]


@dataclass(frozen=True)
class Material:
    """All that is needed to word a post about a match."""

    bout: Bout
    now: datetime
    steps: Sequence[Step] = ()
    # Every step, once the match is over.
    log: Sequence[Step] = ()


@dataclass(frozen=True)
class Script:
    """All that is needed to post, edit or delete a piece of prose."""

    prose: Prose
    pieces: Sequence[Piece]
    portrait: Portrait | None


@dataclass(frozen=True)
class Owed:
    post: Post
    # Saves reading back what was just written, when the post goes out at once.
    material: Material | None = None


@dataclass
class Context:
    conn: Connection
    now: datetime
    dice: DiceSource
    owed: list[Owed] = field(default_factory=list)
    # The earliest time that this transaction asked to be woken at.
    wake_at: datetime | None = None

    def owe(
        self, bout: Bout, kind: str, detail: Detail | None = None, material: Material | None = None
    ) -> None:
        self.owe_at(bout.guild_id, bout.channel_id, kind, detail, bout.id, material)

    def owe_at(
        self,
        guild_id: int,
        channel_id: int,
        kind: str,
        detail: Detail | None,
        match_id: int | None = None,
        material: Material | None = None,
    ) -> None:
        post = Post(
            guild_id=guild_id,
            channel_id=channel_id,
            match_id=match_id,
            kind=kind,
            detail=detail or Detail(),
            created_at=self.now,
        )
        posts.add(self.conn, post)
        self.owed.append(Owed(post, material))

    def wake(self, when: datetime) -> datetime:
        self.wake_at = min(self.wake_at or when, when)
        return when


@dataclass(frozen=True)
class Done(Generic[T]):
    value: T
    owed: Sequence[Owed]


class Engine:
    """Runs use cases, each in a transaction of its own."""

    def __init__(
        self, database: Database, now: Callable[[], datetime], dice: DiceSource = CheckableDice
    ) -> None:
        self.database = database
        self.now = now
        self.dice = dice
        self.on_wake: Callable[[datetime], None] = lambda when: None

    async def run(
        self, use_case: Callable[Concatenate[Context, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Done[T]:
        def work(conn: Connection) -> tuple[Context, T]:
            context = Context(conn, self.now(), self.dice)
            return context, use_case(context, *args, **kwargs)

        context, value = await self.database.transact(work)
        if context.wake_at:
            self.on_wake(context.wake_at)
        return Done(value, context.owed)

    async def ask(
        self, use_case: Callable[Concatenate[Context, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a use case that owes no posts."""
        return (await self.run(use_case, *args, **kwargs)).value
