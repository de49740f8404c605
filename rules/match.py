"""Begins a match and applies actions to it: (state, action, dice) -> (state, events)."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules import rulings, turns
from rules.actions import (
    TURN_MOVES,
    Action,
    Adjustment,
    Attack,
    Begin,
    ChangeGear,
    Defend,
    End,
    Entrant,
    Join,
    Leave,
    Move,
    Pass,
    Pause,
    SetHp,
    Skip,
    Use,
)
from rules.dice import CheckableDice, Dice, Die
from rules.errors import Refusal, about_system
from rules.events import Event
from rules.house import HouseRules
from rules.pad import Pad
from rules.registry import MODES, SYSTEMS, rules_of, system_of, usual_mode
from rules.sheet import HP, Sheet
from rules.state import MOST_FIGHTERS, Fighter, Match
from rules.system import System, Usable
from rules.wounds import ELSEWHERE


@dataclass(frozen=True, slots=True)
class Result:
    match: Match
    events: tuple[Event, ...]
    dice: tuple[Die, ...]


def duel(sheets: Sequence[Sheet]) -> Begin:
    """Sets up a match with a side for each sheet, under the default and latest rules."""
    system = SYSTEMS[sheets[0].system]
    entrants = (
        Entrant(side, each.stats, traits=system.played(each.traits, HouseRules()), pools=each.pools)
        for side, each in enumerate(sheets)
    )
    return Begin(usual_mode(system.key), tuple(entrants), version=system.version)


def begin(setup: Begin, dice: Dice) -> Result:
    if len({entrant.side for entrant in setup.entrants}) < 2:
        raise Refusal("one-side")
    system = system_of(setup.mode, setup.version)
    fighters = tuple(enter(setup.mode, setup.house, each, setup.version) for each in setup.entrants)
    _check_keepers(fighters)
    pad = Pad(Match(setup.mode, setup.house, fighters, version=setup.version), dice)
    for seat in range(len(fighters)):
        system.arrive(pad, seat)
    turns.roll_initiative(pad, system)
    turns.open_first_round(pad, system)
    return _result(pad)


def enter(mode: str, house: HouseRules, entrant: Entrant, version: int | None = None) -> Fighter:
    """Returns the fighter that an entrant is at the start, by default under the latest rules."""
    system = system_of(mode, version)
    if MODES[mode].uses_sheets:
        stats = system.complete(entrant.stats)
        pools = {**system.maxima(stats, entrant.traits), **entrant.pools}
    else:
        stats, pools = system.complete({}), {HP: system.sheetless_hp(house)}
    max_hp = pools.pop(HP)
    if not 0 <= entrant.wounds < max_hp:
        raise Refusal("hp-range", low=1, high=max_hp)
    for condition in entrant.conditions:
        if (
            condition not in system.between_fights.lasting
            or condition in system.between_fights.fates
        ):
            rulings.check_condition(mode, condition, version)
    for pool, amount in entrant.spent.items():
        if not 0 < amount <= pools.get(pool, 0):
            raise Refusal("pool-range", pool=pool, high=pools.get(pool, 0))
    return Fighter(
        entrant.side,
        stats,
        max_hp - entrant.wounds,
        max_hp,
        dict.fromkeys(entrant.conditions, 1),
        traits=entrant.traits,
        pools={pool: most - entrant.spent.get(pool, 0) for pool, most in pools.items()},
        max_pools=pools,
        effects=entrant.effects,
        brought=tuple(each.name for each in entrant.effects),
    )


def _check_keepers(fighters: Sequence[Fighter]) -> None:
    """Refuses an effect that someone outside the match is said to keep up."""
    if any(e.by not in (None, *range(len(fighters))) for each in fighters for e in each.effects):
        raise Refusal("fighter-out")


def apply(match: Match, action: Action, dice: Dice) -> Result:
    """Applies one action. Every refusal comes before the first die, so it costs no roll."""
    overruled = isinstance(action, End) and action.reason in ("ruling", "void")
    if match.outcome and not overruled:
        raise Refusal("match-over")
    pad = Pad(match, dice)
    spent = isinstance(action, TURN_MOVES) and not _is_free(match, action)
    if isinstance(action, End):
        _end(pad, action)
    elif isinstance(action, Pause):
        rulings.set_paused(pad, action.on)
    else:
        system = rules_of(match)
        with about_system(system.key):
            reason = _affect(pad, system, action)
        turns.carry_on(pad, system, turn_over=spent, reason=reason)
    if spent or _question(pad.match) != _question(match):
        pad.change(decision=match.decision + 1)
    return _result(pad)


def check(match: Match, action: Action) -> None:
    """Refuses what `apply` would, by trying it on throwaway dice."""
    apply(match, action, CheckableDice(b"", 0, None))


def usable_between_fights(party: Match) -> Sequence[Usable]:
    """Lists what the fighter whose turn it is could use, whether or not they can pay for it."""
    system = rules_of(party)
    return system.between_fights.abilities(system.abilities, party, party.current)


def use_between_fights(party: Match, use: Use, dice: Dice) -> Result:
    """Uses an ability between fights, where there are no foes and no turns."""
    pad, system = Pad(party, dice), rules_of(party)
    with about_system(system.key):
        ability = _check_use(usable_between_fights(party), use)
        system.between_fights.check(party, use)
        _announce(pad, ability, use.seat, [each for each in use.targets if each != ELSEWHERE])
        pad.pay(use.seat, system.cost(party, use))
        system.between_fights.use(system.abilities, pad, use)
    return _result(pad)


def _question(match: Match) -> object:
    return match.waiting_on, match.round, match.turn


def _end(pad: Pad, action: End) -> None:
    if action.winner not in (None, *(fighter.side for fighter in pad.match.fighters)):
        raise Refusal("not-a-foe")
    turns.end(pad, action.winner, action.reason)


def _affect(pad: Pad, system: System, action: Move | Adjustment | Join | Leave) -> str:
    """Does what concerns one fighter. Returns the reason to give if that ends the match."""
    if isinstance(action, Join):
        _join(pad, system, action.entrant)
    elif isinstance(action, SetHp):
        rulings.set_hp(pad, action)
        return "ruling"
    elif action.seat not in pad.match.standing:
        raise Refusal("fighter-out")
    elif isinstance(action, Leave):
        pad.update(action.seat, left=True)
        pad.tell(action.reason, action.seat)
        return action.reason
    elif isinstance(action, Adjustment):
        rulings.adjust(pad, system, action)
    else:
        _move(pad, system, action)
    return "knockout"


def _join(pad: Pad, system: System, entrant: Entrant) -> None:
    match, seat = pad.match, len(pad.match.fighters)
    if seat >= MOST_FIGHTERS:
        raise Refusal("too-many-fighters", limit=MOST_FIGHTERS)
    fighter = enter(match.mode, match.house, entrant, match.version)
    _check_keepers((*match.fighters, fighter))
    pad.change(fighters=(*match.fighters, fighter), order=(*match.order, seat))
    pad.tell("joins", seat)
    system.arrive(pad, seat)


def _is_free(match: Match, action: Action) -> bool:
    if not isinstance(action, Use):
        return False
    known = rules_of(match).abilities.of(match, action.seat)
    return any(each.free for each in known if each.key == action.ability)


def _move(pad: Pad, system: System, move: Move) -> None:
    _check_turn(pad.match, move)
    if isinstance(move, Skip) and pad.match.incoming:
        move = Defend(move.seat, system.defending.menu(pad.match)[-1])
    _declare(pad, system, move)
    pad.pay(move.seat, system.cost(pad.match, move))
    match move:
        case Attack():
            system.attack(pad, move)
        case Use():
            system.abilities.use(pad, move)
        case Defend():
            system.defending.defend(pad, move)
        case ChangeGear():
            system.equipment.change(pad, move)
        case Pass():
            pad.tell("passes", move.seat)
        case Skip():
            pad.tell("skipped", move.seat)


def _declare(pad: Pad, system: System, move: Move) -> None:
    if isinstance(move, Attack):
        _check_attack(pad.match, system, move)
    elif isinstance(move, Use):
        ability = _check_use(system.abilities.of(pad.match, move.seat), move)
        _announce(pad, ability, move.seat, move.targets)
    elif isinstance(move, Pass) and not system.may_pass(pad[move.seat]):
        raise Refusal("must-attack")


def _announce(pad: Pad, ability: Usable, seat: int, targets: Sequence[int]) -> None:
    if ability.name and not ability.free:
        only = targets[0] if len(targets) == 1 else seat
        what, target = ("uses", None) if only == seat else ("uses-on", only)
        pad.tell(what, seat, target, ability.name)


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


def _check_use(usable: Sequence[Usable], use: Use) -> Usable:
    known = {each.key: each for each in usable}
    if not (ability := known.get(use.ability)):
        raise Refusal("ability-unknown", choice=use.ability)
    most = ability.most_targets if ability.targets else 0
    fitting = set(use.targets) & set(ability.targets)
    if len(fitting) != len(use.targets) or not min(1, most) <= len(fitting) <= most:
        raise Refusal("ability-targets", choice=ability.name or use.ability, limit=most)
    for option, value in use.choices.items():
        if option not in ability.typed and value not in (values := ability.options.get(option, ())):
            raise Refusal("choice-unknown", typed=value, names=list(values))
    return ability


def _result(pad: Pad) -> Result:
    return Result(pad.match, tuple(pad.events), tuple(pad.rolled))
