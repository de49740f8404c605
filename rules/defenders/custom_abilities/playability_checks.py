"""Checks that a match would use every field of a server's own ability, and stay within limits."""

from typing import get_args

from rules.defenders.abilities import Ability, Action, Kind, Lasting, State
from rules.defenders.combat import casting_by_name
from rules.defenders.combat.scoring import HELPLESS
from rules.defenders.custom_abilities import bonus_checks, effect_checks, name_checks, spell_checks
from rules.defenders.custom_abilities.bonus_checks import (
    OF_A_FOE,
    OPENING,
    STANDING,
    BonusContext,
)
from rules.defenders.custom_abilities.faults import (
    Fault,
    Faults,
    Path,
    is_printable,
    needs,
    one_of,
    only_fields,
    unused_fields,
)

# These are limited because each die and each blow takes a line in a post.
MOST_BLOWS = 10
MOST_HEALING_DICE = 25
MOST_ATTACK_DICE = 25

# An amount whose upper limit is a characteristic can reach this much at most.
_MOST_AMOUNT = 25
_KINDS = [each for each in get_args(Kind) if each != "manoeuvre"]
_STANDING_STATES = [
    each for each in get_args(State) if each not in (HELPLESS, "recovering", "poisoned")
]

_OF_AN_OPTION = ("name", "kind", "aliases", "about", "points", "points_to", "of", "actions")
_ANY = ("does", "key", "at_level", "near_death", "mp")
_AIMED = (
    *_ANY,
    "mp_per",
    "mp_base",
    "targets",
    "spares_flyers",
    "exposes",
    "least",
    "most",
    "effect",
)
_STRIKING = ("style", "force", "dice", "house_dice", "damage_type", "blows", "joins", "bonuses")
_LANDING = ("harmless", "unavoidable", "undodgeable", "halved", "drain")
_FIELDS = {
    "attack": (*_AIMED, *_STRIKING, "dice_per", *_LANDING),
    "defend": (*_ANY, "mp_per", "style", "dodges", "reflects", "bonuses"),
    "affect": (*_AIMED, "picks"),
    "heal": (*_AIMED, "dice", "restores"),
    "cure": _AIMED,
    "cancel": (*_ANY, "exposes"),
}
_ADDED = ("does", "mp", "mp_per", "style", "targets", "near_death", "bonuses")
_TARGETS = {
    "attack": ("foe", "foes", "fallen"),
    "affect": ("foe", "foes", "self", "ally", "allies", "anyone"),
    "heal": ("self", "ally", "allies"),
    "cure": ("self", "ally", "allies"),
}


def faults(key: str, ability: Ability) -> Faults:
    path = (key,)
    yield from one_of(ability.kind, (key, "kind"), _KINDS)
    if ability.known_by:
        yield Fault("abilities-known-by", (key, "known_by"))
    if not is_printable("".join(ability.about.split())):
        yield Fault("abilities-about", (key, "about"))
    if ability.points is None and ability.points_to is not None:
        yield needs((key, "points_to"), "points")
    if ability.kind == "option":
        yield from _option(ability, path)
    else:
        yield from _trait(ability, path)


def _trait(ability: Ability, path: Path) -> Faults:
    if ability.of:
        yield needs((*path, "of"), 'kind = "option"')
    if not ability.levels:
        yield Fault("abilities-value", (*path, "levels"), typed="0", allowed="1…100")
    yield from spell_checks.faults(ability, path)
    if ability.story and not ability.played:
        yield needs((*path, "story"), "bonuses / states / actions / trigger")
    for number, state in enumerate(ability.states):
        yield from one_of(state, (*path, "states", number), _STANDING_STATES)
    # A trait that depends on the story can be switched on in mid-fight, when it is too late to
    # change the maximum HP and MP.
    numbers = OPENING if ability.story else STANDING
    context = BonusContext(numbers, OF_A_FOE, ability.levels > 1, lists=True)
    yield from bonus_checks.faults(ability.bonuses, path, context)
    for number, action in enumerate(ability.actions):
        yield from _action(action, (*path, "actions", number), ability.levels)
    if ability.trigger:
        yield from effect_checks.of_trigger(ability.trigger, (*path, "trigger"), ability.levels)


def _option(option: Ability, path: Path) -> Faults:
    beside = 'kind = "option"'
    yield from only_fields(option, path, (*_OF_AN_OPTION, "known_by"), beside)
    if not option.of:
        yield Fault("abilities-missing", (*path, "of"))
    for number, action in enumerate(option.actions):
        at = (*path, "actions", number)
        amounts = ("least", "most") if action.effect else ()
        yield from only_fields(action, at, (*_ADDED, "effect", *amounts), beside)
        yield from one_of(action.does, (*at, "does"), ("attack",))
        yield from one_of(action.targets, (*at, "targets"), ("foe", "foes"))
        yield from one_of(action.style or "melee", (*at, "style"), ("melee", "ranged"))
        yield from _range(action, at)
        context = BonusContext(
            *bonus_checks.in_action(action, any_attack=True), levels=True, amounts=True
        )
        yield from bonus_checks.faults(action.bonuses, at, context)
        yield from effect_checks.of_action(action, at, levels=True)


def _action(action: Action, path: Path, levels: int) -> Faults:
    if unused := list(only_fields(action, path, _FIELDS[action.does], f'does = "{action.does}"')):
        yield from unused
        return
    yield from one_of(action.targets, (*path, "targets"), _TARGETS.get(action.does, ("foe",)))
    if action.spares_flyers and action.targets not in ("foe", "foes"):
        yield needs((*path, "spares_flyers"), 'targets = "foe" / "foes"')
    if action.key in (*name_checks.MOVES, casting_by_name.KEY) or (
        action.key == "cure" and action.does != "cure"
    ):
        yield Fault("abilities-reserved", (*path, "key"), typed=action.key)
    if action.at_level and action.at_level > levels:
        yield needs((*path, "at_level"), f"levels ≥ {action.at_level}")
    yield from _cost(action, path, levels)
    yield from _range(action, path)
    if action.most != 1 and not _uses_amount(action):
        yield needs((*path, "most"), 'per / mp_per / turns / blows = "amount"')
    yield from _purpose(action, path, levels)
    context = BonusContext(
        *bonus_checks.in_action(action, any_attack=False), levels > 1, action.most != 1
    )
    yield from bonus_checks.faults(action.bonuses, path, context)
    yield from effect_checks.of_action(action, path, levels=levels > 1)


def _cost(action: Action, path: Path, levels: int) -> Faults:
    if action.mp < 0:
        yield Fault("abilities-value-here", (*path, "mp"), typed=str(action.mp), allowed="0…100")
    lacking = {
        "level": "levels > 1" * (levels <= 1),
        "amount": "most > 1" * (action.most == 1),
        "target": 'targets = "foes"' * (not action.takes_several),
    }
    if action.mp_base and action.mp_per != "amount":
        yield needs((*path, "mp_base"), 'mp_per = "amount"')
    elif action.mp_base < 0 and action.mp_base + (cheapest := action.mp * action.least) < 0:
        typed, allowed = str(action.mp_base), f"{-cheapest}…100"
        yield Fault("abilities-value-here", (*path, "mp_base"), typed=typed, allowed=allowed)
    if action.mp_per and (needed := lacking[action.mp_per] if action.mp else "mp > 0"):
        yield needs((*path, "mp_per"), needed)


def _range(action: Action, path: Path) -> Faults:
    if isinstance(action.most, int) and action.least > action.most:
        yield Fault("abilities-range", (*path, "least"), least=action.least, most=action.most)


def _uses_amount(action: Action) -> bool:
    effect = action.effect or Lasting()
    by = (
        action.mp_per,
        action.blows,
        action.dice_per,
        effect.turns,
        *(b.per for b in action.bonuses + effect.bonuses),
    )
    return "amount" in by or action.house_dice or (action.does == "heal" and action.dice > 0)


def _purpose(action: Action, path: Path, levels: int) -> Faults:
    if action.does == "attack":
        yield from _attack(action, path)
        if action.blows:
            yield from _blows(action, path, levels)
    elif action.does == "defend" and not (action.bonuses or action.dodges or action.reflects):
        yield needs((*path, "does"), "bonuses / dodges / reflects")
    elif action.does == "affect" and not action.effect:
        yield Fault("abilities-missing", (*path, "effect"))
    elif action.does == "heal":
        least = 0 if action.restores else 1
        if not least <= _most_dice(action) <= MOST_HEALING_DICE:
            yield Fault("abilities-healing", (*path, "dice"), limit=MOST_HEALING_DICE)


def _most_dice(action: Action) -> int:
    return action.dice * (action.most if isinstance(action.most, int) else _MOST_AMOUNT)


def _attack(action: Action, path: Path) -> Faults:
    if not (action.style or action.force or action.dice or action.bonuses):
        yield needs((*path, "does"), "style / force / dice / bonuses")
    yield from _landing(action, path)
    if action.dice_per:
        yield from unused_fields(action, path, ("blows", "house_dice"), 'dice_per = "amount"')
        if action.most == 1 or not 0 < _most_dice(action) <= MOST_ATTACK_DICE:
            yield needs((*path, "dice_per"), f"most > 1, dice × most = 1…{MOST_ATTACK_DICE}")
    if action.house_dice and action.most == 1:
        yield needs((*path, "house_dice"), "most > 1")
    if action.targets == "fallen":
        yield from unused_fields(action, path, ("blows", "effect", "drain"), 'targets = "fallen"')
    if action.joins:
        # When it joins another action's blow, only its cost and its bonuses are used.
        kept = ("does", "at_level", "near_death", "mp", "mp_per", "style", "joins", "bonuses")
        yield from only_fields(action, path, kept, "joins = true")
        if not action.style:
            yield needs((*path, "joins"), "style")


def _landing(action: Action, path: Path) -> Faults:
    if action.harmless:
        yield from unused_fields(action, path, ("halved",), "harmless = true")
        if not (action.effect or action.drain):
            yield needs((*path, "harmless"), "effect")
    if action.unavoidable:
        yield from unused_fields(action, path, ("undodgeable",), "unavoidable = true")


def _blows(action: Action, path: Path, levels: int) -> Faults:
    yield from unused_fields(
        action, path, ("key", "house_dice", "drain"), f'blows = "{action.blows}"'
    )
    if action.blows == "amount" and action.most == 1:
        yield needs((*path, "blows"), "most > 1")
    count = levels if action.blows == "level" else action.most
    if action.dice > 1 or (isinstance(count, int) and count > MOST_BLOWS):
        yield Fault("abilities-blows", (*path, "blows"), limit=MOST_BLOWS)
