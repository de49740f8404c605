"""What whoever runs a match may change in it."""

from rules.actions import SetCondition, SetHp
from rules.errors import Refusal
from rules.events import HpChanged
from rules.registry import system_of
from rules.scene import Scene


def set_condition(scene: Scene, action: SetCondition) -> None:
    check_condition(scene.match.mode, action.condition)
    if scene[action.seat].has(action.condition) == action.on:
        raise Refusal("no-change")
    scene.mark(action.seat, action.condition, int(action.on))
    scene.tell(f"{action.condition}-{'on' if action.on else 'off'}", action.seat)


def check_condition(mode: str, condition: str) -> None:
    if condition not in system_of(mode).conditions:
        raise Refusal("no-conditions", mode=mode)


def set_hp(scene: Scene, action: SetHp) -> None:
    """This can fell a fighter, or bring back one who was felled."""
    fighter = scene[action.seat]
    if fighter.left:
        raise Refusal("fighter-out")
    if not 0 <= action.hp <= fighter.max_hp:
        raise Refusal("hp-range", low=0, high=fighter.max_hp)
    scene.update(action.seat, hp=action.hp)
    change = action.hp - fighter.hp
    scene.events.append(HpChanged(action.seat, "ruling", change, action.hp, fighter.max_hp))
    if fighter.hp and not action.hp:
        scene.tell("out", action.seat)


def set_paused(scene: Scene, on: bool) -> None:
    if scene.match.paused == on:
        raise Refusal("no-change")
    scene.change(paused=on)
    scene.tell("paused" if on else "resumed")
