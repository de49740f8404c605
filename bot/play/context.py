"""What a use case is given, and what it leaves to be sent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from bot.storage import Connection, posts
from bot.storage.arena import settings
from bot.storage.arena.records import Arena, Ruling
from bot.storage.records import Bout, Detail, Piece, Portrait, Post, Prose
from bot.storage.shards import Shards
from rules.dice import Dice
from rules.log import Step
from rules.odds import Odds

# (secret, step, cause) -> that step's dice
DiceSource = Callable[[bytes, int, int | None], Dice]
# A word -> what the same thing is called in every language
Synonyms = Callable[[str], Sequence[str]]


@dataclass(frozen=True, kw_only=True)
class Caller:
    """Who is asking, and where."""

    user_id: int
    name: str
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    interaction_id: int | None = None
    language: str = "en"
    # Whether they could send an ordinary message here.
    may_speak: bool = True
    role_ids: frozenset[int] = frozenset()
    # Whether they have Manage Server.
    manages: bool = False

    @property
    def places(self) -> list[int]:
        """From the narrowest to the widest: a thread, its channel, the server."""
        return [place for place in (self.channel_id, self.parent_id, self.guild_id) if place]


@dataclass(frozen=True)
class Award:
    """What a fighter got from a match, or else the flaw for which nobody got anything."""

    seat: int
    gained: int = 0
    total: int = 0
    # Only if they are new.
    level: int | None = None
    title: str | None = None
    flaw: str | None = None


@dataclass(frozen=True)
class Entitlement:
    """The roles that someone has earned, and those that the bot has given them."""

    guild_id: int
    user_id: int
    earned: set[int]
    granted: set[int]
    moderator_role_id: int | None


@dataclass(frozen=True)
class Material:
    """All that is needed to word a post about a match."""

    bout: Bout
    now: datetime
    steps: Sequence[Step] = ()
    # Every step, once the match is over.
    log: Sequence[Step] = ()
    awards: Sequence[Award] = ()
    ruling: Ruling | None = None
    odds: Odds | None = None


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
    synonyms: Synonyms
    shards: Shards
    owed: list[Owed] = field(default_factory=list)
    # The earliest time that this transaction asked to be woken at.
    wake_at: datetime | None = None
    # Tournament matches that have ended or been reopened.
    verdicts: list[Bout] = field(default_factory=list)
    _arenas: dict[int, Arena] = field(default_factory=dict)

    def arena(self, guild_id: int) -> Arena:
        if guild_id not in self._arenas:
            self._arenas[guild_id] = settings.get(self.conn, guild_id)
        return self._arenas[guild_id]

    def public_language(self, caller: Caller) -> str:
        return self.arena(caller.guild_id).language or caller.language

    def owe(
        self, bout: Bout, kind: str, detail: Detail | None = None, material: Material | None = None
    ) -> None:
        self.owe_at(bout.guild_id, bout.channel_id, kind, detail, bout.id, material, bout.language)

    def owe_at(
        self,
        guild_id: int,
        channel_id: int,
        kind: str,
        detail: Detail | None,
        match_id: int | None = None,
        material: Material | None = None,
        language: str = "en",
    ) -> None:
        post = Post(
            guild_id=guild_id,
            channel_id=channel_id,
            match_id=match_id,
            kind=kind,
            detail=detail or Detail(),
            language=language,
            created_at=self.now,
        )
        posts.add(self.conn, post)
        self.owed.append(Owed(post, material))

    def wake(self, when: datetime) -> datetime:
        self.wake_at = min(self.wake_at or when, when)
        return when
