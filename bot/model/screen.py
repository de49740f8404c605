"""What a game master's screen keeps from the table: secret rolls, whispers and notes."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from bot.model.dice import Check, RollSummary
from bot.model.random_tables import TableResult

T = TypeVar("T")


@dataclass(kw_only=True)
class SecretRoll:
    id: int = 0
    campaign_id: int
    # This person rolled it.
    user_id: int
    made: Check | RollSummary | TableResult
    reason: str = ""
    # A player's roll is shared with every game master, and a game master's is theirs alone.
    shared: bool = False
    # A table's result has been told in the chapters with these ids.
    told_in: tuple[int, ...] = ()
    created_at: datetime


@dataclass(kw_only=True)
class Whisper:
    id: int = 0
    campaign_id: int
    # The whisper is for this player.
    user_id: int
    author_id: int | None
    text: str
    # The letter that carries the whisper is deleted once it has been handed over.
    letter_id: int | None
    created_at: datetime


@dataclass(kw_only=True)
class CampaignNote:
    """A titled text that a campaign's game masters share. A random table is one that is rolled."""

    id: int = 0
    campaign_id: int
    is_table: bool
    title: str
    text: str
    # A form names the revision that it was opened on, so that it overwrites no later one.
    revision: int = 1
    # This game master saved it last.
    author_id: int | None
    saved_at: datetime


@dataclass(frozen=True)
class Recent(Generic[T]):
    """A few of a campaign's rolls or whispers, with the newest first."""

    entries: Sequence[T]
    has_older: bool
