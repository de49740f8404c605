"""Applies the rulings by which whoever runs a match changes its HP, pools, effects and so on."""

from dataclasses import replace

from rules.actions import (
    Adjustment,
    EndEffect,
    SetCondition,
    SetEffect,
    SetGear,
    SetHp,
    SetPool,
    Switch,
)
from rules.effects import LARGEST_EFFECT, LONGEST_EFFECT, Bonus, Effect
from rules.errors import Refusal
from rules.events import HpChanged, PoolChanged
from rules.pad import Pad
from rules.registry import rules_of, system_of
from rules.system import System

MOST_EFFECTS = 8


def adjust(pad: Pad, system: System, action: Adjustment) -> None:
    match action:
        case SetCondition():
            set_condition(pad, action)
        case SetGear():
            system.equipment.rule(pad, action)
        case SetPool():
            _set_pool(pad, action)
        case SetEffect():
            _set_effect(pad, system, action)
        case EndEffect():
            _end_effect(pad, action)
        case Switch():
            _switch(pad, system, action)


def _set_pool(pad: Pad, action: SetPool) -> None:
    fighter = pad[action.seat]
    if action.pool not in fighter.pools:
        raise Refusal("no-pool", mode=pad.match.mode)
    most = fighter.max_pools[action.pool]
    if not 0 <= action.value <= most:
        raise Refusal("pool-range", pool=action.pool, high=most)
    if not (change := action.value - fighter.pools[action.pool]):
        raise Refusal("no-change")
    pad.update(action.seat, pools={**fighter.pools, action.pool: action.value})
    pad.events.append(PoolChanged(action.seat, action.pool, change, action.value, most, True))


def _set_effect(pad: Pad, system: System, action: SetEffect) -> None:
    """Puts an effect on a fighter, in place of any that has the same name."""
    if not system.effect_stats or action.stat not in (None, *system.effect_stats):
        raise Refusal("no-effects", mode=pad.match.mode)
    if not 0 < len(action.name) <= LONGEST_EFFECT:
        raise Refusal("name-too-long", length=len(action.name), limit=LONGEST_EFFECT)
    turns = 1 if action.turns is None else action.turns
    if abs(action.amount) > LARGEST_EFFECT or not 1 <= turns <= LARGEST_EFFECT:
        raise Refusal("effect-range", limit=LARGEST_EFFECT)
    others = tuple(each for each in pad[action.seat].effects if each.name != action.name)
    if len(others) >= MOST_EFFECTS:
        raise Refusal("too-many-effects", limit=MOST_EFFECTS)
    bonuses = (Bonus(action.name, action.stat, action.amount),) if action.stat else ()
    # A turn that is under way counts as the first of the effect's turns.
    begun = action.seat == pad.match.current and not pad.match.incoming
    effect = Effect(action.name, bonuses, turns=action.turns and action.turns - begun)
    before = next((each for each in pad[action.seat].effects if each not in others), None)
    if before and system.amends_spells and (before.magic or before.outlasts):
        effect = _amended(before, effect)
    pad.update(action.seat, effects=(*others, effect))
    pad.tell("effect-on", action.seat, part=action.name)


def _amended(spell: Effect, ruled: Effect) -> Effect:
    """Gives a spell the number and the turns that were ruled. It is kept up and ended as before."""
    spell = replace(spell, bonuses=ruled.bonuses or spell.bonuses)
    return spell if ruled.turns is None else replace(spell, turns=ruled.turns, outlasts=False)


def _end_effect(pad: Pad, action: EndEffect) -> None:
    effects = pad[action.seat].effects
    if action.name not in (names := [each.name for each in effects]):
        raise Refusal("effect-unknown", typed=action.name, names=names)
    pad.update(action.seat, effects=tuple(each for each in effects if each.name != action.name))
    pad.tell("effect-off", action.seat, part=action.name)


def _switch(pad: Pad, system: System, action: Switch) -> None:
    traits = pad[action.seat].traits
    known = {each.key: each for each in system.switches(traits)}
    if not (trait := known.get(action.trait)):
        names = [each.name for each in known.values()]
        raise Refusal("switch-unknown", typed=action.trait, names=names)
    if trait.on == action.on:
        raise Refusal("no-change")
    switched = (replace(each, on=action.on) if each.key == trait.key else each for each in traits)
    pad.update(action.seat, traits=tuple(switched))
    pad.tell("switched-on" if action.on else "switched-off", action.seat, part=trait.name)
    system.switch(pad, action)


def set_condition(pad: Pad, action: SetCondition) -> None:
    check_condition(pad.match.mode, action.condition, pad.match.version)
    if pad[action.seat].has(action.condition) == action.on:
        raise Refusal("no-change")
    pad.mark(action.seat, action.condition, int(action.on))
    pad.tell(f"{action.condition}-{'on' if action.on else 'off'}", action.seat)


def check_condition(mode: str, condition: str, version: int | None = None) -> None:
    if condition not in system_of(mode, version).conditions:
        raise Refusal("no-conditions", mode=mode)


def set_hp(pad: Pad, action: SetHp) -> None:
    """Sets a fighter's HP, which can fell them or bring back one who was felled."""
    fighter = pad[action.seat]
    if fighter.left:
        raise Refusal("fighter-out")
    if not 0 <= action.hp <= fighter.max_hp:
        raise Refusal("hp-range", low=0, high=fighter.max_hp)
    pad.update(action.seat, hp=action.hp)
    change = action.hp - fighter.hp
    pad.events.append(HpChanged(action.seat, "ruling", change, action.hp, fighter.max_hp))
    if fighter.hp and not action.hp:
        pad.tell("out", action.seat)
    if change:
        rules_of(pad.match).hp_set(pad, action.seat)


def set_paused(pad: Pad, on: bool) -> None:
    if pad.match.paused == on:
        raise Refusal("no-change")
    pad.change(paused=on)
    pad.tell("paused" if on else "resumed")
