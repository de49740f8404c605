"""What follows from losing HP, down to the death test."""

from rules.defenders.combat import lasting_effects
from rules.defenders.combat.scoring import SIDES, UNHEALING
from rules.defenders.settings import DEATH_TEST
from rules.pad import Pad
from rules.state import Fighter

# By face: the mark of each result, the worst last.
FATES = ("very-weak", "unconscious", "unconscious", "nearly-dead", "nearly-dead", "dead")


def is_dead(fighter: Fighter) -> bool:
    return fighter.has(FATES[-1])


def hurt(pad: Pad, seat: int, target: int, damage: int, *, unhealing: bool = False) -> None:
    """An `unhealing` wound is one that the target's regeneration does not close."""
    forget_healed(pad, target)
    pad.hurt(seat, target, damage)
    if unhealing and pad[target].hp:
        pad.mark(target, UNHEALING, pad[target].marks.get(UNHEALING, 0) + damage)
        pad.tell("unhealing", target)
    if pad[target].hp:
        lasting_effects.end_on(pad, target, "damage")
        lasting_effects.fire(pad, target, "damage")
    settle(pad, target)


def forget_healed(pad: Pad, seat: int) -> None:
    """Healing of any other kind closes the wounds that regeneration could not, after the rest."""
    fighter = pad[seat]
    pad.mark(seat, UNHEALING, min(fighter.marks.get(UNHEALING, 0), fighter.max_hp - fighter.hp))


def settle(pad: Pad, seat: int) -> None:
    """After any change of HP. Whoever falls is rid of all but what came with the fight itself."""
    if pad[seat].hp:
        _set_fate(pad, seat, None)
    else:
        lasting_effects.end(
            pad,
            seat,
            lambda each: bool(each.upkeep or each.ends or each.turns is not None),
            told=False,
        )
        if DEATH_TEST.value(pad.match.house):
            before = [place for place, fate in enumerate(FATES) if pad[seat].has(fate)]
            fate = FATES[max([pad.roll(seat, "death", SIDES) - 1, *before])]
            _set_fate(pad, seat, fate)
            pad.tell(fate, seat)
    lasting_effects.drop_unkept(pad)


def _set_fate(pad: Pad, seat: int, fate: str | None) -> None:
    for each in FATES:
        pad.mark(seat, each, int(each == fate))
