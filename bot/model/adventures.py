"""The happenings that affect a scene's party outside its fights: healing, rest and XP."""

from dataclasses import dataclass

from bot.model.arena import Award
from bot.model.scenes import Happening
from rules.events import Event
from rules.sheet import Pools
from rules.wounds import Rest, WoundChange, Wounds


@dataclass(frozen=True)
class RoleWoundChange:
    """A change to the wounds of one member of the party."""

    role: int
    mode: str
    change: WoundChange
    # The change left them with these pools. They are only shown; nothing is computed from them.
    left: Pools


@dataclass(frozen=True)
class Reinforced(Happening, kind="reinforced"):
    """One of the party has come into a fight late."""

    match: int
    seat: int


@dataclass(frozen=True)
class Healed(Happening, kind="healed"):
    """One of the party has healed someone, cast a spell or let one go. Their shift comes first."""

    shifts: tuple[RoleWoundChange, ...]
    # The seat numbers in these events are the numbers of roles.
    events: tuple[Event, ...]
    needs_ruling: bool = False
    # A game master has undone the use of an item, so its shifts no longer count.
    undone: bool = False


@dataclass(frozen=True)
class Rested(Happening, kind="rested"):
    shifts: tuple[RoleWoundChange, ...]
    rest: Rest


@dataclass(frozen=True)
class Adjusted(Happening, kind="adjusted"):
    shifts: tuple[RoleWoundChange, ...]


@dataclass(frozen=True)
class SheetChanged(Happening, kind="sheet-changed"):
    """The sheet of one of the party has been edited. Nothing is worked out from this."""

    shift: RoleWoundChange
    # A fight that is under way goes on with the sheet as it was.
    in_fight: bool


@dataclass(frozen=True)
class CameBackHurt(Happening, kind="came-back-hurt"):
    """One of the party has joined again, still hurt. Nothing is worked out from this."""

    shift: RoleWoundChange


@dataclass(frozen=True)
class FightReopened(Happening, kind="fight-reopened"):
    """A fight has been reopened, although the party has been through more since it ended."""

    match: int


@dataclass(frozen=True)
class FightRevised(Happening, kind="fight-revised"):
    """An earlier fight has a new ending. The shifts only tell where that leaves its fighters."""

    match: int
    shifts: tuple[RoleWoundChange, ...]


@dataclass(frozen=True)
class WoundCheckpoint:
    """The party's wounds as of one happening, so that earlier happenings need not be read again.

    A campaign's chapters share checkpoints, which have members' ids in place of roles' numbers.
    """

    # Each row holds a role's number, a system's key and the role's wounds in that system.
    wear: tuple[tuple[int, str, Wounds], ...] = ()
    # Each row holds a role's number, a system's key, and the match and seat of their last fight.
    seats: tuple[tuple[int, str, int, int], ...] = ()
    # The scene's last fight was played in this mode.
    mode: str | None = None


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
