"""A campaign's own copy of a member's sheet, and the changes that are made to it."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from bot.model.characters import SavedSheet
from bot.model.owed_posts import Payload
from bot.model.scenes import Happening
from rules.sheet import Pools, Stats, Traits


@dataclass(kw_only=True)
class CampaignSheet(SavedSheet):
    """A member's sheet in one system. Its id is not that of any of the server's sheets.

    Its `base_points` are those that it was brought with, which count where there is no limit.
    """

    member_id: int
    # A game master has allowed the sheet this many points before XP, whatever the limit.
    allowed_points: int = 0


@dataclass(kw_only=True)
class SheetRequest:
    """A change that waits for a game master. It is never edited, so its id stands for all of it."""

    id: int = 0
    sheet_id: int
    stats: Stats
    traits: Traits
    pools: Pools
    # This is set only if the player asks to take the server's sheet afresh.
    base_points: int | None = None
    created_at: datetime

    @property
    def is_afresh(self) -> bool:
        return self.base_points is not None


@dataclass(frozen=True)
class SheetNumbers:
    stats: Stats
    maxima: Pools


@dataclass(frozen=True)
class SheetDifference:
    system: str
    before: SheetNumbers
    after: SheetNumbers
    gained: Traits = ()
    lost: Traits = ()


class SheetEvent(StrEnum):
    ADVANCED = "advanced"
    CORRECTED = "corrected"
    TAKEN_AFRESH = "taken-afresh"
    ASKED = "asked"
    ASKED_AFRESH = "asked-afresh"
    APPROVED = "approved"
    REFUSED = "refused"
    WITHDRAWN = "withdrawn"
    OVER_LIMIT = "over-limit"
    ALLOWED = "allowed"

    @property
    def changes_sheet(self) -> bool:
        return self in (self.ADVANCED, self.APPROVED, self.CORRECTED, self.TAKEN_AFRESH)


@dataclass(frozen=True)
class SheetReport:
    """What has happened to a campaign's sheet, as the table is told of it."""

    event: SheetEvent
    sheet_id: int
    # The sheet has spent this many points, of this many that it may spend.
    spent: int
    budget: int
    difference: SheetDifference | None = None
    request_id: int | None = None


@dataclass(frozen=True)
class SheetReported(Happening, kind="campaign-sheet"):
    """A member's sheet has changed. Nothing is worked out from this."""

    role: int
    report: SheetReport


@dataclass(frozen=True)
class SheetReportPost(Payload, kind="campaign-sheet"):
    campaign_id: int
    member_id: int
    report: SheetReport
    # A fight that is under way goes on with the sheet as it was.
    in_fight: bool = False


@dataclass(frozen=True)
class XpShare:
    """Where an award leaves one member."""

    member_id: int
    total: int
    # This is negative if their sheet is now over its points.
    unspent: int


@dataclass(frozen=True)
class CampaignXpPost(Payload, kind="campaign-xp"):
    campaign_id: int
    shares: tuple[XpShare, ...]
    amount: int
    reason: str
