"""Checks that a match would use every field of an effect that a server's own ability leaves."""

from typing import get_args

from rules.defenders.abilities import Action, Characteristic, Lasting, State, Trigger
from rules.defenders.combat.scoring import HELPLESS
from rules.defenders.custom_abilities import bonus_checks
from rules.defenders.custom_abilities.bonus_checks import OF_A_FOE, OPENING, PASSING, BonusContext
from rules.defenders.custom_abilities.faults import (
    Fault,
    Faults,
    Path,
    needs,
    one_of,
    unused_fields,
)
from rules.defenders.traits import DAMAGE_TYPES, TYPES

# This is limited because each turn of a helpless fighter takes a line in a post.
LONGEST_STUN = 3

_PASSING_STATES = [
    each for each in get_args(State) if each not in ("caster", "elementalist", "limited-shots")
]
_KINDS_OF_ATTACK = (*DAMAGE_TYPES, *TYPES, "magic")


def of_action(action: Action, path: Path, *, levels: bool) -> Faults:
    if not (effect := action.effect):
        return
    at, on_self = (*path, "effect"), effect.on == "self"
    yield from one_of(effect.on, (*at, "on"), ("target", "self"))
    if on_self and action.does == "affect" and action.targets != "self":
        yield needs((*at, "on"), 'targets = "self"')
    if effect.turns == "amount" and action.most == 1:
        yield needs((*at, "turns"), "most > 1")
    if action.does != "affect":
        yield from unused_fields(effect, at, ("stacks",), f'does = "{action.does}"')
    yield from _upkeep(action, effect, at)
    yield from _picks(action, effect, path)
    # A blow that waits for its answer does not remember what was chosen.
    chosen = ["chosen"] * (on_self or action.does != "attack")
    context = BonusContext(
        (*PASSING, *chosen),
        OF_A_FOE,
        levels,
        action.most != 1,
        lists=bool(action.picks) and not _picks_a_characteristic(effect),
        raises=on_self or action.targets == "self",
    )
    on_a_foe = not on_self and action.targets in ("foe", "foes")
    yield from _effect(effect, at, context, on_a_foe=on_a_foe)


def of_trigger(trigger: Trigger, path: Path, levels: int) -> Faults:
    effect, at = trigger.effect, (*path, "effect")
    unused = ("sustained", "shared", "held", "stacks", "trades")
    yield from unused_fields(effect, at, unused, "trigger")
    if effect.turns == "amount":
        yield Fault("abilities-value-here", (*at, "turns"), typed="amount", allowed="0…100")
    context = BonusContext(OPENING if trigger.on == "start" else PASSING, OF_A_FOE, levels > 1)
    yield from _effect(effect, at, context, on_a_foe=False)


def _upkeep(action: Action, effect: Lasting, path: Path) -> Faults:
    if effect.sustained and action.mp <= 0:
        yield needs((*path, "sustained"), "mp > 0")
    if effect.sustained:
        yield from unused_fields(effect, path, ("held",), "sustained = true")
    if effect.shared and not effect.sustained:
        yield needs((*path, "shared"), "sustained = true")
    elif effect.shared and (action.mp_per == "target" or not action.takes_several):
        yield Fault("abilities-idle-here", (*path, "shared"))


def _picks_a_characteristic(effect: Lasting) -> bool:
    return effect.trades or any(each.to == "chosen" for each in effect.bonuses)


def _picks(action: Action, effect: Lasting, path: Path) -> Faults:
    is_stat = _picks_a_characteristic(effect)
    allowed = get_args(Characteristic) if is_stat else _KINDS_OF_ATTACK
    for number, each in enumerate(action.picks):
        yield from one_of(each, (*path, "picks", number), allowed)
    if len(set(action.picks)) < len(action.picks):
        yield Fault("abilities-idle-here", (*path, "picks"))
    elif action.picks and not (is_stat or any(each.listed for each in effect.bonuses)):
        yield needs((*path, "picks"), 'to = "chosen" / listed / trades')
    if effect.trades and action.targets != "self":
        yield needs((*path, "effect", "trades"), 'targets = "self"')
    elif effect.trades and len(action.picks) < 2:
        yield needs((*path, "effect", "trades"), "picks > 1")


def _effect(effect: Lasting, path: Path, context: BonusContext, *, on_a_foe: bool) -> Faults:
    """Yields the faults in an effect.

    `on_a_foe` means that an action puts it on a foe. Only then may it leave someone helpless for
    long, since the action's user is still able to act.
    """
    if not (effect.bonuses or effect.states or effect.trades):
        yield needs(path, "bonuses / states")
    for number, state in enumerate(effect.states):
        yield from one_of(state, (*path, "states", number), _PASSING_STATES)
    if "recovering" in effect.states and effect.turns is None:
        yield needs((*path, "states"), "turns")
    if effect.resist_at and not effect.resisted:
        yield needs((*path, "resist_at"), "resisted = true")
    if effect.spares_tougher and not on_a_foe:
        yield Fault("abilities-idle-here", (*path, "spares_tougher"))
    brief = isinstance(effect.turns, int) and effect.turns <= LONGEST_STUN
    if HELPLESS in effect.states and not (on_a_foe or brief):
        yield Fault("abilities-helpless", (*path, "states"), limit=LONGEST_STUN)
    yield from bonus_checks.faults(effect.bonuses, path, context)
