"""Belts, the events from which their holders follow, and a character's honours."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from bot.model.activity import Destination
from bot.model.owed_posts import Payload


@dataclass(kw_only=True)
class Belt(Destination):
    """A title that one character holds. Its channel is that of its latest title match."""

    id: int = 0
    name: str
    role_id: int | None = None
    # The belt is vacated after this many days without a title match, or never if this is None.
    idle_days: int | None = None
    # This is the id of the character who holds it, as its events give it.
    holder_id: int | None = None
    # The holder is warned at this time, or loses the belt if they have been warned already.
    wake_at: datetime | None = None
    warned: bool = False


class BeltCause(StrEnum):
    """A title match's state, or the reason for a vacancy."""

    LIVE = "live"
    REOPENED = "reopened"
    DECIDED = "decided"
    VOID = "void"
    STAFF = "staff"
    IDLE = "idle"
    GONE = "gone"


class BeltEffect(StrEnum):
    NONE = "none"
    WON = "won"
    DEFENDED = "defended"
    VACATED = "vacated"
    # After a ruling on an earlier match, neither fighter turns out to have held the belt.
    UNCOUNTED = "uncounted"


@dataclass(kw_only=True)
class BeltEvent:
    """A title match or a vacancy. Events take effect in the order of their ids."""

    id: int = 0
    belt_id: int
    cause: str
    happened_at: datetime
    match_id: int | None = None
    # These three are characters' ids. A draw has no winner, and in a vacancy the first is whoever
    # lost the belt.
    first_id: int | None = None
    second_id: int | None = None
    winner_id: int | None = None
    # The remaining fields are derived from this event and those before it.
    effect: str = BeltEffect.NONE
    holder_id: int | None = None
    # The holder won the belt in the event with this id.
    reign_id: int | None = None


@dataclass(frozen=True)
class Holder:
    """A character as others may see them. One who is hidden or deleted has no name or owner."""

    name: str | None = None
    user_id: int | None = None


@dataclass(frozen=True)
class LineEntry:
    """One entry in a belt's line of holders."""

    cause: str
    effect: str
    happened_at: datetime
    name: str | None
    defences: int


@dataclass(frozen=True)
class Cup:
    title: str
    channel_id: int
    name: str | None


@dataclass(frozen=True)
class SeasonWin:
    season: int
    system: str
    name: str | None


@dataclass(frozen=True)
class Honours:
    belts: Sequence[str] = ()
    former_belts: Sequence[str] = ()
    # This has the channel of each cup that was won, whoever can see it.
    cup_channels: Sequence[int] = ()
    seasons: Sequence[SeasonWin] = ()
    # No cup is counted until it is known which of those channels the readers can see.
    cups: int = 0


@dataclass(frozen=True)
class BeltNews(Payload, kind="belt-news"):
    """Announces what has become of a belt, and of the character with that id."""

    belt_id: int
    what: str
    character_id: int | None
    ruling_id: int | None = None
    # This is the channel of the title match that the news comes from, if it comes from one.
    fought_in: int | None = None
