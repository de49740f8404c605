"""Tracks whether a TGT fighter's weapon and armor are in use, put away or lost to a disarm."""

from rules.actions import ChangeGear, SetGear
from rules.errors import Refusal
from rules.pad import Pad
from rules.state import Fighter, Match
from rules.tgt.scoring import Aspects
from rules.tgt.sheet import capped_speed

ITEMS = ("weapon", "armor")
LOST = tuple(f"{item}-lost" for item in ITEMS)
_CHANGED = "gear-changed"


def owned(fighter: Fighter, item: str) -> int:
    return 0 if fighter.has(f"{item}-lost") else fighter.stats[item]


def in_use(fighter: Fighter, item: str) -> int:
    return 0 if fighter.has(f"{item}-away") else owned(fighter, item)


def aspects(fighter: Fighter) -> Aspects:
    return aspects_with(fighter, in_use(fighter, "weapon"), in_use(fighter, "armor"))


def aspects_with(fighter: Fighter, weapon: int, armor: int) -> Aspects:
    stats = fighter.stats
    speed = capped_speed(stats["speed"], armor)
    return Aspects(speed, stats["strength"], stats["stamina"], weapon, armor)


def begin_turn(pad: Pad, seat: int) -> None:
    pad.mark(seat, _CHANGED, 0)


def menu(match: Match, seat: int) -> tuple[ChangeGear, ...]:
    fighter = match.fighters[seat]
    if match.waiting_on != seat or fighter.has(_CHANGED):
        return ()
    return tuple(
        ChangeGear(seat, item, not in_use(fighter, item)) for item in ITEMS if owned(fighter, item)
    )


def change(pad: Pad, change: ChangeGear) -> None:
    fighter, item = pad[change.seat], change.item
    if item not in ITEMS or not owned(fighter, item):
        raise Refusal("gear-missing", stat=item)
    if bool(in_use(fighter, item)) == change.in_use:
        raise Refusal("no-change")
    if fighter.has(_CHANGED):
        raise Refusal("gear-once")
    pad.mark(change.seat, _CHANGED)
    pad.mark(change.seat, f"{item}-away", int(not change.in_use))
    pad.tell(f"{item}-{'up' if change.in_use else 'away'}", change.seat)


def lose(pad: Pad, seat: int, item: str) -> None:
    pad.mark(seat, f"{item}-away", 0)
    pad.mark(seat, f"{item}-lost")


def rule(pad: Pad, ruling: SetGear) -> None:
    """Applies a moderator's ruling that gives an item back or takes it away."""
    fighter, item = pad[ruling.seat], ruling.item
    if item not in ITEMS or not fighter.stats[item]:
        raise Refusal("gear-never-had", stat=item)
    if bool(owned(fighter, item)) == ruling.has:
        raise Refusal("no-change")
    if ruling.has:
        pad.mark(ruling.seat, f"{item}-lost", 0)
        pad.tell(f"{item}-up", ruling.seat)
    else:
        lose(pad, ruling.seat, item)
        pad.tell(f"{item}-lost", target=ruling.seat)
