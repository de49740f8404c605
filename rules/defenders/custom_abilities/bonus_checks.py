"""Checks that each bonus of a server's own ability could ever count where it is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from rules.defenders.abilities import Action, Characteristic, Modifier
from rules.defenders.combat.kit import STYLES
from rules.defenders.custom_abilities.faults import (
    Fault,
    Faults,
    Path,
    needs,
    one_of,
    unused_fields,
)
from rules.defenders.traits import DAMAGE_TYPES

_LEVELS = (*get_args(Characteristic), "power", "every")
_IN_A_CLASH = (*_LEVELS, "attack", "defence", "damage", "dodge", "critical")
_DEFENDING = ("skill", "armor", "every", "defence", "damage")

# A bonus can change the PASSING numbers in an effect that is gained in mid-fight, the OPENING ones
# if it is there as the fight starts, and the STANDING ones if it belongs to the trait itself.
PASSING = (*_IN_A_CLASH, "resist", "regeneration")
OPENING = (*PASSING, "initiative")
STANDING = (*OPENING, "hp", "mp")
OF_A_FOE = (*_IN_A_CLASH, "resist")

_ROLLS = ("attack", "defence", "dodge")
_KINDS = (*DAMAGE_TYPES, *STYLES, "magic", "grounded")
# Each number is read in these circumstances only, so its `when` can name no others.
_READ_WHEN = {
    **dict.fromkeys(("strength", "firepower", "power"), (*_KINDS, "attack", "critical")),
    **dict.fromkeys(("attack", "critical", "constitution"), (*_KINDS, "attack")),
    **dict.fromkeys(("every", "chosen"), (*_KINDS, *_ROLLS, "critical")),
    "skill": (*_KINDS, *_ROLLS),
    "armor": (*_KINDS, "attack", "defence", "critical"),
    "defence": (*_KINDS, "defence"),
    "dodge": (*_KINDS, "dodge"),
    "damage": _KINDS,
    "resist": ("magic",),
}


@dataclass(frozen=True)
class BonusContext:
    """What a bonus may do in one part of an ability: which numbers it can change, and by what."""

    own: Sequence[str]
    foes: Sequence[str]
    # These say whether it can use `per = "level"`, `per = "amount"` and `listed`.
    levels: bool
    amounts: bool = False
    lists: bool = False
    # Only an effect on its own user can raise a characteristic to a number.
    raises: bool = False


def in_action(action: Action, *, any_attack: bool) -> tuple[Sequence[str], Sequence[str]]:
    """Returns the numbers that an action's bonuses can change: its user's, and then the foe's.

    `any_attack` is for an option, which does not know which attack it will be added to.
    """
    if action.does == "defend":
        # The attack has been rolled by then, so only a dodge still looks at the attacker.
        return (*_DEFENDING, *["dodge"] * action.dodges), ["skill"] * action.dodges
    own = ["attack", "skill", "every", *action.force]
    if action.style or any_attack:
        own += ["power", *(stat for style, stat in STYLES.items() if _has_style(action, style))]
        own += ["critical"] * (action.dice == 1)
    met = ("armor", "every", "damage") if action.unavoidable else (*_DEFENDING, "dodge")
    return tuple(dict.fromkeys(own)), met


def _has_style(action: Action, style: str) -> bool:
    return action.style not in STYLES or action.style == style


def faults(bonuses: Sequence[Modifier], path: Path, context: BonusContext) -> Faults:
    for number, bonus in enumerate(bonuses):
        at = (*path, "bonuses", number)
        if bonus.foe and not context.foes:
            yield Fault("abilities-idle-here", (*at, "foe"))
        elif wrong := list(
            one_of(bonus.to, (*at, "to"), context.foes if bonus.foe else context.own)
        ):
            yield from wrong
        else:
            yield from _change(bonus, at, context)
            yield from _circumstances(bonus, at, context)


def _change(bonus: Modifier, path: Path, context: BonusContext) -> Faults:
    ways = ["adds", "doubles", "cancels"] if bonus.to in (*_LEVELS, "chosen") else ["adds"]
    if context.raises and not bonus.foe and bonus.to in (*get_args(Characteristic), "chosen"):
        ways = [*ways, "raises"]
    yield from one_of(bonus.does, (*path, "does"), ("tenths",) if bonus.to == "damage" else ways)
    if bonus.does not in ("adds", "raises"):
        yield from unused_fields(bonus, path, ("add", "per"), f'does = "{bonus.does}"')
    elif not bonus.add and bonus.to != "damage":
        yield needs((*path, "to"), "add ≠ 0")
    elif bonus.per == "level" and not context.levels:
        yield needs((*path, "per"), "levels > 1")
    elif bonus.per == "amount" and not context.amounts:
        yield needs((*path, "per"), "most > 1")


def _circumstances(bonus: Modifier, path: Path, context: BonusContext) -> Faults:
    if bonus.listed and not (context.lists and bonus.to in _IN_A_CLASH):
        yield Fault("abilities-idle-here", (*path, "listed"))
    if bonus.to not in _READ_WHEN:
        yield from unused_fields(bonus, path, ("when",), f'to = "{bonus.to}"')
        return
    for number, each in enumerate(bonus.when):
        yield from one_of(each, (*path, "when", number), _READ_WHEN[bonus.to])
    for exclusive in (DAMAGE_TYPES, STYLES, _ROLLS, ("dodge", "critical")):
        if len(both := [each for each in exclusive if each in bonus.when]) > 1:
            yield Fault("abilities-never", (*path, "when"), names=both)
