"""What happens to a scene's party, apart from its fights."""

from dataclasses import dataclass

from bot.model.scenes import Happening
from rules.events import Event
from rules.sheet import Pools
from rules.wounds import Rest, WoundChange, Wounds


@dataclass(frozen=True)
class Shift:
    """A change to one of the party."""

    role: int
    mode: str
    change: WoundChange
    # What it left them with at the time. It is told, and nothing is worked out from it.
    left: Pools


@dataclass(frozen=True)
class Reinforced(Happening, kind="reinforced"):
    """One of the party has come into a fight late."""

    match: int
    seat: int


@dataclass(frozen=True)
class Healed(Happening, kind="healed"):
    shifts: tuple[Shift, ...]
    # Their seats are roles.
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Rested(Happening, kind="rested"):
    shifts: tuple[Shift, ...]
    rest: Rest


@dataclass(frozen=True)
class Adjusted(Happening, kind="adjusted"):
    shifts: tuple[Shift, ...]


@dataclass(frozen=True)
class SheetChanged(Happening, kind="sheet-changed"):
    """The sheet of one of the party has been edited. Nothing is worked out from this."""

    shift: Shift
    # A fight that is under way goes on with the sheet as it was.
    in_fight: bool


@dataclass(frozen=True)
class CameBackHurt(Happening, kind="came-back-hurt"):
    """One of the party has joined again, still hurt. Nothing is worked out from this."""

    shift: Shift


@dataclass(frozen=True)
class FightReopened(Happening, kind="fight-reopened"):
    """A fight has been reopened, although the party has been through more since it ended."""

    match: int


@dataclass(frozen=True)
class FightRevised(Happening, kind="fight-revised"):
    """An earlier fight has a new ending. The shifts only tell where that leaves its fighters."""

    match: int
    shifts: tuple[Shift, ...]


@dataclass(frozen=True)
class WoundCheckpoint:
    """What the happenings up to some point come to. Its rows begin with a role and a system."""

    wear: tuple[tuple[int, str, Wounds], ...] = ()
    # The match and the seat in which each last fought.
    seats: tuple[tuple[int, str, int, int], ...] = ()
    # That of the last fight.
    mode: str | None = None
