"""The reducer: (state, action, dice) -> (state, events)."""

from dataclasses import dataclass

from rules import rulings, turns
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
    Pause,
    SetCondition,
    SetGear,
    SetHp,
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
        rulings.check_condition(mode, condition)
    marks = dict.fromkeys(entrant.conditions, 1)
    return Fighter(entrant.side, stats, max_hp - entrant.wounds, max_hp, marks)


def apply(match: Match, action: Action, dice: Dice) -> Result:
    """Every refusal comes before the first die, so an illegal action costs nothing."""
    overruled = isinstance(action, End) and action.reason in ("ruling", "void")
    if match.outcome and not overruled:
        raise Refusal("match-over")
    scene = Scene(match, dice)
    spent = isinstance(action, Attack | Defend | Pass | Skip)
    if isinstance(action, End):
        _end(scene, action)
    elif isinstance(action, Pause):
        rulings.set_paused(scene, action.on)
    else:
        reason = _affect(scene, action)
        turns.carry_on(scene, system_of(match.mode), turn_over=spent, reason=reason)
    if spent or _question(scene.match) != _question(match):
        scene.change(decision=match.decision + 1)
    return _result(scene)


def check(match: Match, action: Action) -> None:
    """Refuses what `apply` would, by trying it on throwaway dice."""
    apply(match, action, CheckableDice(b"", 0, None))


def _question(match: Match) -> object:
    return match.waiting_on, match.round, match.turn


def _end(scene: Scene, action: End) -> None:
    if action.winner not in (None, *(fighter.side for fighter in scene.match.fighters)):
        raise Refusal("not-a-foe")
    turns.end(scene, action.winner, action.reason)


def _affect(scene: Scene, action: Move | SetCondition | SetHp | SetGear | Leave) -> str:
    """Does what concerns one fighter. Returns the reason to give if that ends the match."""
    if isinstance(action, SetHp):
        rulings.set_hp(scene, action)
        return "ruling"
    if action.seat not in scene.match.standing:
        raise Refusal("fighter-out")
    match action:
        case Leave():
            scene.update(action.seat, left=True)
            scene.tell(action.reason, action.seat)
            return action.reason
        case SetCondition():
            rulings.set_condition(scene, action)
        case SetGear():
            system_of(scene.match.mode).set_gear(scene, action)
        case _:
            _move(scene, system_of(scene.match.mode), action)
    return "knockout"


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
    if match.paused:
        raise Refusal("paused")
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


def _result(scene: Scene) -> Result:
    return Result(scene.match, tuple(scene.events), tuple(scene.rolled))
