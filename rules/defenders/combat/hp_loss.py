"""Applies damage to a 3D&T fighter and all that follows from it, including the death test."""

from rules.defenders.combat import lasting_effects
from rules.defenders.combat.scoring import SIDES, UNHEALING
from rules.defenders.settings import DEATH_TEST
from rules.pad import Pad
from rules.state import Fighter

# Each face of the death test's die, from 1 to 6, gives the fighter one of these marks.
FATES = ("very-weak", "unconscious", "unconscious", "nearly-dead", "nearly-dead", "dead")


def is_dead(fighter: Fighter) -> bool:
    return fighter.has(FATES[-1])


def hurt(pad: Pad, seat: int, target: int, damage: int, *, unhealing: bool = False) -> None:
    """Deals damage to the target. Regeneration does not restore damage that is `unhealing`."""
    cap_unhealing(pad, target)
    pad.hurt(seat, target, damage)
    if unhealing and pad[target].hp:
        pad.mark(target, UNHEALING, pad[target].marks.get(UNHEALING, 0) + damage)
        pad.tell("unhealing", target)
    if pad[target].hp:
        lasting_effects.end_on(pad, target, "damage")
        lasting_effects.fire(pad, target, "damage")
    settle(pad, target)


def cap_unhealing(pad: Pad, seat: int) -> None:
    """Lowers the count of damage that cannot regenerate to the HP that are still missing.

    Other healing does restore such damage, but only after it has restored all the rest.
    """
    fighter = pad[seat]
    pad.mark(seat, UNHEALING, min(fighter.marks.get(UNHEALING, 0), fighter.max_hp - fighter.hp))


def settle(pad: Pad, seat: int) -> None:
    """Updates a fighter's effects and death test after any change to their HP.

    A fighter who falls loses every effect except those that last for the whole fight by themselves.
    """
    if pad[seat].hp:
        _set_fate(pad, seat, None)
    else:
        lasting_effects.end(
            pad,
            seat,
            lambda each: bool(each.upkeep or each.held or each.ends or each.turns is not None),
            told=False,
        )
        if DEATH_TEST.value(pad.match.house):
            before = [place for place, fate in enumerate(FATES) if pad[seat].has(fate)]
            fate = FATES[max([pad.roll(seat, "death", SIDES) - 1, *before])]
            _set_fate(pad, seat, fate)
            pad.tell(fate, seat)
    lasting_effects.end_unsustained(pad)


def _set_fate(pad: Pad, seat: int, fate: str | None) -> None:
    for each in FATES:
        pad.mark(seat, each, int(each == fate))
