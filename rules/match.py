"""The reducer: (state, action, dice) -> (state, events)."""

from dataclasses import dataclass

from rules import turns
from rules.actions import (
    Action,
    Attack,
    Begin,
    ChangeGear,
    Defend,
    End,
    Entrant,
    Leave,
    Move,
    Pass,
    SetCondition,
    Skip,
)
from rules.dice import CheckableDice, Dice, Die
from rules.errors import Refusal
from rules.events import Event
from rules.house import HouseRules
from rules.registry import MODES, system_of
from rules.scene import Scene
from rules.state import Fighter, Match
from rules.system import System


@dataclass(frozen=True, slots=True)
class Result:
    match: Match
    events: tuple[Event, ...]
    dice: tuple[Die, ...]


def begin(setup: Begin, dice: Dice) -> Result:
    if len({entrant.side for entrant in setup.entrants}) < 2:
        raise Refusal("one-side")
    system = system_of(setup.mode)
    fighters = tuple(enter(setup.mode, setup.house, entrant) for entrant in setup.entrants)
    scene = Scene(Match(setup.mode, setup.house, fighters), dice)
    turns.roll_initiative(scene, system)
    turns.open_first_round(scene, system)
    return _result(scene)


def enter(mode: str, house: HouseRules, entrant: Entrant) -> Fighter:
    """The fighter that an entrant will be at the start."""
    system = system_of(mode)
    if MODES[mode].uses_sheets:
        stats = system.complete(entrant.stats)
        max_hp = system.max_hp(stats)
    else:
        stats, max_hp = system.complete({}), house.standard_hp
    if not 0 <= entrant.wounds < max_hp:
        raise Refusal("hp-range", low=1, high=max_hp)
    for condition in entrant.conditions:
        _check_condition(mode, condition)
    marks = dict.fromkeys(entrant.conditions, 1)
    return Fighter(entrant.side, stats, max_hp - entrant.wounds, max_hp, marks)


def apply(match: Match, action: Action, dice: Dice) -> Result:
    """Every refusal comes before the first die, so an illegal action costs nothing."""
    if match.outcome:
        raise Refusal("match-over")
    system, scene = system_of(match.mode), Scene(match, dice)
    spent = isinstance(action, Attack | Defend | Pass | Skip)
    if isinstance(action, End):
        if action.winner not in (None, *(fighter.side for fighter in match.fighters)):
            raise Refusal("not-a-foe")
        turns.end(scene, action.winner, action.reason)
    elif action.seat not in match.standing:
        raise Refusal("fighter-out")
    elif isinstance(action, Leave):
        scene.update(action.seat, left=True)
        scene.tell(action.reason, action.seat)
        turns.carry_on(scene, system, turn_over=False, reason=action.reason)
    elif isinstance(action, SetCondition):
        _set_condition(scene, action)
        turns.carry_on(scene, system, turn_over=False)
    else:
        _move(scene, system, action)
        turns.carry_on(scene, system, turn_over=spent)
    if spent or _question(scene.match) != _question(match):
        scene.change(decision=match.decision + 1)
    return _result(scene)


def check(match: Match, action: Action) -> None:
    """Refuses what `apply` would, by trying it on throwaway dice."""
    apply(match, action, CheckableDice(b"", 0, None))


def _question(match: Match) -> object:
    return match.waiting_on, match.round, match.turn


def _move(scene: Scene, system: System, move: Move) -> None:
    _check_turn(scene.match, move)
    match move:
        case Attack():
            _check_attack(scene.match, system, move)
            system.attack(scene, move)
        case Defend():
            system.defend(scene, move)
        case ChangeGear():
            system.change_gear(scene, move)
        case Pass():
            scene.tell("passes", move.seat)
        case Skip() if scene.match.incoming:
            system.defend(scene, Defend(move.seat, system.defences[-1]))
        case Skip():
            scene.tell("skipped", move.seat)


def _check_turn(match: Match, move: Move) -> None:
    if isinstance(move, Defend) and not match.incoming:
        raise Refusal("nothing-to-defend")
    if move.seat != match.waiting_on:
        raise Refusal("out-of-turn")
    if match.incoming and not isinstance(move, Defend | Skip):
        raise Refusal("defend-first")


def _check_attack(match: Match, system: System, attack: Attack) -> None:
    if attack.target not in match.foes_of(attack.seat):
        raise Refusal("not-a-foe")
    for option in attack.choices:
        if option not in system.attack_options:
            raise Refusal("option-not-in-mode", option=option, mode=match.mode)


def _set_condition(scene: Scene, action: SetCondition) -> None:
    _check_condition(scene.match.mode, action.condition)
    if scene[action.seat].has(action.condition) == action.on:
        raise Refusal("no-change")
    scene.mark(action.seat, action.condition, int(action.on))
    scene.tell(f"{action.condition}-{'on' if action.on else 'off'}", action.seat)


def _check_condition(mode: str, condition: str) -> None:
    if condition not in system_of(mode).conditions:
        raise Refusal("no-conditions", mode=mode)


def _result(scene: Scene) -> Result:
    return Result(scene.match, tuple(scene.events), tuple(scene.rolled))
