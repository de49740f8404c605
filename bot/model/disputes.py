"""A call for a moderator, the posts that tell of it, and a suspension from rated play."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from bot.model.activity import Destination
from bot.model.owed_posts import Payload


class DisputeStatus(StrEnum):
    OPEN = "open"
    WITHDRAWN = "withdrawn"
    SETTLED = "settled"


@dataclass(kw_only=True)
class Dispute(Destination):
    """Someone's call for a moderator, in either a match or a scene."""

    id: int = 0
    match_id: int | None
    scene_id: int | None
    user_id: int
    player: str
    # Only the caller, and moderators who have no part in the dispute, may read this.
    text: str
    created_at: datetime
    # The call stops the clock until this time at most. None means that it never stopped it.
    holds_until: datetime | None = None
    status: str = DisputeStatus.OPEN


@dataclass(frozen=True)
class DisputePost(Payload, kind="dispute"):
    """Tells a match's or a scene's channel that a call has been made, withdrawn or settled."""

    dispute_id: int
    status: DisputeStatus
    # The ruling that settled the dispute has the moderator's note.
    ruling_id: int | None = None


@dataclass(frozen=True)
class DisputeLogEntry(Payload, kind="dispute-log"):
    """Tells the staff's log that a moderator has been called."""

    dispute_id: int


@dataclass(frozen=True, kw_only=True)
class Suspension:
    """A member is kept out of rated play until that time, or else until it is lifted."""

    guild_id: int
    member_id: int
    until: datetime | None
