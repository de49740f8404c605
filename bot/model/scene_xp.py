"""The happenings that record the XP which is awarded in a scene."""

from dataclasses import dataclass

from bot.model.arena import Award
from bot.model.scenes import Happening


@dataclass(frozen=True)
class XpAwarded(Happening, kind="xp-awarded"):
    """The announcement of an award. It is erased with its giver's data, but the tallies stay."""

    roles: tuple[int, ...]
    amount: int
    reason: str


@dataclass(frozen=True)
class XpTally(Happening, kind="xp-tally"):
    """A role's XP so far. It is rewritten in place, is never shown, and belongs to their player."""

    role: int
    earned: int = 0
    # This much of the earned XP has been granted in the server, to this sheet.
    granted: int = 0
    sheet_id: int | None = None

    @property
    def due(self) -> int:
        return self.earned - self.granted


@dataclass(frozen=True)
class XpGranted(Happening, kind="xp-granted"):
    # The seat of each award is the number of a role.
    awards: tuple[Award, ...]
