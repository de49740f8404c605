"""Checks and rolls in a scene's story."""

from dataclasses import dataclass

from bot.model.dice import Check, CheckRequest, RollSummary
from bot.model.scenes import Happening


@dataclass(frozen=True)
class CheckCalled(Happening, kind="check-called"):
    """A call for a check. Its entry belongs to whoever asked, since it holds their words."""

    asked: CheckRequest
    reason: str
    roles: tuple[int, ...]
    # These roles were called on too, but have no sheet to make the check with.
    unable: tuple[int, ...] = ()
    message_id: int | None = None


@dataclass(frozen=True)
class CheckAnswered(Happening, kind="check-answered"):
    # The entry with this id called for the check.
    call: int
    role: int
    # The check is stored without a name. It is None if the role's sheet had gone by then.
    check: Check | None
    by_master: bool = False


@dataclass(frozen=True)
class OwnCheck(Happening, kind="own-check"):
    """A `/check`, which may be for a character who has no role."""

    check: Check


@dataclass(frozen=True)
class OwnRoll(Happening, kind="own-roll"):
    # Any one role of the person who rolled stands for them here.
    role: int
    roll: RollSummary
