"""What a match and anything else with turns have in common: a place, people and a turn clock."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from datetime import datetime
from typing import Generic, TypeVar


@dataclass(kw_only=True)
class TurnClock:
    """What goes with `Activity.due_at`."""

    reminders: int = 0
    overdue: bool = False
    # How often this turn's prompt has been deleted and posted again.
    reposts: int = 0
    # Whether a moderator has given this turn more time.
    extended: bool = False
    # While it stands still for an unknown time: since when.
    stopped_at: datetime | None = None
    locked: bool = False
    # While it stands still for an absence: until when. `due_at` has been moved already.
    held_until: datetime | None = None
    # Seconds of absence granted in the whole match.
    away_spent: float = 0


@dataclass(kw_only=True)
class Destination:
    """Where posts go, and in which language."""

    guild_id: int
    channel_id: int
    # The channel that it is a thread of.
    parent_id: int | None = None
    language: str = "en"


@dataclass(kw_only=True)
class Participant:
    """Someone on a stage, as a character. It is a copy: the character may change or go."""

    number: int
    name: str
    user_id: int | None = None
    # The person's own name, for places where a mention cannot stand.
    player: str | None = None
    character_id: int | None = None
    portrait_id: int | None = None
    away_until: datetime | None = None


Who = TypeVar("Who", bound=Participant, covariant=True)


@dataclass(kw_only=True)
class Activity(Destination, ABC, Generic[Who]):
    """People who take turns in a venue, against a clock. It knows nothing of what a turn is."""

    id: int = 0
    host_id: int | None
    created_at: datetime
    ended_at: datetime | None = None
    seats: list[Who] = field(default_factory=list)
    # The message that says whose turn it is, and the last decision for which it was really posted.
    prompt_id: int | None = None
    prompted: int = 0
    # When the awaited decision is due. None until its prompt has really been posted.
    due_at: datetime | None = None
    clock: TurnClock = field(default_factory=TurnClock)
    # When a person last did something.
    active_at: datetime | None = None
    wake_at: datetime | None = None

    @property
    @abstractmethod
    def under_way(self) -> bool: ...

    @property
    @abstractmethod
    def decision(self) -> int:
        """The number of the one that is awaited. Each has a deadline of its own."""

    @property
    @abstractmethod
    def awaited(self) -> Who | None: ...

    @property
    @abstractmethod
    def time_limit(self) -> int | None:
        """Seconds for each decision."""

    @property
    def paused(self) -> bool:
        return False

    @property
    def busy(self) -> bool:
        """Whether it is going on by itself, with nobody to wait for yet."""
        return False

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def seats_of(self, user_id: int) -> list[Who]:
        return [seat for seat in self.seats if seat.user_id == user_id]
