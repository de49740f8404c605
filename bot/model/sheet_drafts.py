"""A sheet that someone is making or advancing by menus, and has not yet saved."""

from dataclasses import dataclass
from datetime import datetime

from rules.sheet import Stats, Traits


@dataclass(frozen=True)
class SheetValues:
    """The parts of a sheet that the menus can change."""

    stats: Stats
    traits: Traits = ()
    base_points: int | None = None


@dataclass(kw_only=True)
class SheetDraft:
    id: int = 0
    guild_id: int
    user_id: int
    system: str
    # A new character has no id yet, and neither has a new sheet.
    character_id: int | None = None
    sheet_id: int | None = None
    # A draft of a campaign's sheet has that sheet's id here, and neither of those above.
    campaign_sheet_id: int | None = None
    # The sheet had these values when the draft last saw it, which is how an edit is noticed.
    original: SheetValues
    chosen: SheetValues
    # This counts the changes to the draft. A control carries it, so that an old one does nothing.
    revision: int = 0
    changed_at: datetime

    @property
    def is_changed(self) -> bool:
        return self.chosen != self.original
