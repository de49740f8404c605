"""Matches and scenes are both activities: people take turns in a channel, against a clock."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from datetime import datetime
from typing import Generic, TypeVar


@dataclass(kw_only=True)
class TurnPrompt:
    """The prompt is the message that says whose turn it is."""

    message_id: int | None = None
    # This is the last decision for which a prompt really reached Discord.
    decision: int = 0


@dataclass(kw_only=True)
class Schedule:
    """These are the times that the scheduler acts on. An outage postpones all three."""

    # The awaited decision has no deadline until its prompt has really been posted.
    due_at: datetime | None = None
    # An activity is abandoned a while after a person last did something in it.
    active_at: datetime | None = None
    # The scheduler next looks at the activity at this time.
    wake_at: datetime | None = None


@dataclass(kw_only=True)
class TurnClock:
    """The clock records what has happened to the turn's deadline: reminders, stops and delays."""

    reminders: int = 0
    overdue: bool = False
    # This counts how often the turn's prompt has been deleted and posted again.
    reposts: int = 0
    # This says whether a moderator has given the turn more time.
    extended: bool = False
    # The clock has stood still since this time, and nobody knows for how long it will.
    stopped_at: datetime | None = None
    locked: bool = False
    # The clock stands still for an absence until this time. The deadline has been moved already.
    held_until: datetime | None = None
    # This is the number of seconds of absence that the whole activity has granted.
    away_spent: float = 0
    # A call for a moderator stops the clock until this time at most, whoever's turn it is.
    disputed_until: datetime | None = None
    # This says whether the deadline has been moved for that call already.
    moved_for_dispute: bool = False


@dataclass(kw_only=True)
class Destination:
    """A destination is the channel or thread that posts go to, with their language."""

    guild_id: int
    channel_id: int
    # A thread has the id of its channel here.
    parent_id: int | None = None
    language: str = "en"


@dataclass(kw_only=True)
class Participant:
    """A participant is a copy of a character, since the character may change or be deleted."""

    number: int
    name: str
    user_id: int | None = None
    # The person's own name is shown in places where a mention cannot stand.
    player: str | None = None
    character_id: int | None = None
    portrait_id: int | None = None
    away_until: datetime | None = None


Who = TypeVar("Who", bound=Participant, covariant=True)


@dataclass(kw_only=True)
class Activity(Destination, ABC, Generic[Who]):
    """An activity has people who take turns. Its subclasses say what a turn is."""

    id: int = 0
    host_id: int | None
    created_at: datetime
    ended_at: datetime | None = None
    seats: list[Who] = field(default_factory=list)
    prompt: TurnPrompt = field(default_factory=TurnPrompt)
    schedule: Schedule = field(default_factory=Schedule)
    clock: TurnClock = field(default_factory=TurnClock)
    # A chapter or a fight in a campaign is loaded with the campaign's game masters.
    campaign_masters: tuple[int, ...] = ()

    @property
    @abstractmethod
    def under_way(self) -> bool: ...

    @property
    @abstractmethod
    def decision(self) -> int:
        """Returns the number of the awaited decision. Each has a deadline of its own."""

    @property
    @abstractmethod
    def awaited(self) -> Who | None: ...

    @property
    @abstractmethod
    def time_limit(self) -> int | None:
        """Returns the seconds that are allowed for each decision."""

    @property
    def paused(self) -> bool:
        return False

    @property
    def busy(self) -> bool:
        """Says whether the activity is going on by itself, with nobody to wait for yet."""
        return False

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def seats_of(self, user_id: int) -> list[Who]:
        return [seat for seat in self.seats if seat.user_id == user_id]
