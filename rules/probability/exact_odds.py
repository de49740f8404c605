"""Exact odds, for fighters whose every attack is the same.

What one of them suffers never depends on the other's HP. So each has a survival curve of their
own, and the match is a race between the two.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from math import prod
from typing import TypeVar

import numpy as np

from rules import autopilot
from rules.dice import Dice, Die
from rules.events import HpChanged, total
from rules.house import HouseRules
from rules.match import apply
from rules.pad import Pad
from rules.probability.odds_result import Odds
from rules.probability.survival import Curve, race, survival
from rules.registry import rules_of
from rules.state import Fighter, Match
from rules.system import Blow, System

Pair = tuple[Fighter, ...]

# An estimate is quicker if the fighters can start in more ways than the first limit, or have more
# HP in all of those ways together than the second.
_MOST_ARRIVALS = 6**4
_MOST_HP = 200_000

T = TypeVar("T")


def before_initiative(match: Match) -> Odds | None:
    """Returns the odds of a match of two that has not begun, or None if they cannot be exact."""
    system = rules_of(match)
    arrivals = _arrivals(match) if _is_steady(system, match.fighters) else []
    # With an ambush, the order changes what each one suffers.
    if not arrivals or any(each.marks for each in match.fighters):
        return None
    if not all(_is_steady(system, pair) for pair, _chance in arrivals):
        return None
    if len(arrivals) > 1 and len(arrivals) * sum(f.max_hp for f in match.fighters) > _MOST_HP:
        return None
    hit, wins = np.zeros(2), np.zeros((2, match.house.round_limit))
    for pair, chance in arrivals:
        hits, won = _either_order(system, match.house, pair)
        hit, wins = hit + chance * np.array(hits), wins + chance * won
    return _odds((float(hit[0]), float(hit[1])), wins[0], wins[1])


def from_here(match: Match) -> Odds | None:
    """Returns the odds of the two who are standing, or None if they cannot be exact."""
    system, seats = rules_of(match), match.standing
    if match.queued or not _is_steady(system, tuple(match.fighters[each] for each in seats)):
        return None
    rounds = match.house.round_limit - match.round + 1
    leader, follower = sorted(seats, key=match.order.index)
    hits, curves = {}, {}
    for seat, victim in ((leader, follower), (follower, leader)):
        target = match.fighters[victim]
        later = _usual_blow(system, match.house, match.fighters[seat], target)
        opening = _opening(match, seat, victim) or later
        curve = survival(
            target.hp, opening.damage, later.damage, system.odds.recovery(target), rounds
        )
        if _has_had_turn(match, seat):
            curve = np.concatenate(([1.0], curve[:-1]))
        hits[seat], curves[victim] = later.hit, curve
    wins = dict(zip((leader, follower), race(curves[leader], curves[follower]), strict=True))
    return _odds((hits[seats[0]], hits[seats[1]]), wins[seats[0]], wins[seats[1]])


def _is_steady(system: System, pair: Pair) -> bool:
    return all(map(system.odds.is_exact, pair))


def _arrivals(match: Match) -> list[tuple[Pair, float]]:
    """Lists each state that the fighters can be in when initiative is rolled, with its chance.

    The list is empty if there are too many.
    """

    def arrive(dice: Dice) -> Pair:
        pad = Pad(match, dice)
        for seat in range(len(match.fighters)):
            rules_of(match).arrive(pad, seat)
        return pad.match.fighters

    ways = list(islice(branches(arrive), _MOST_ARRIVALS + 1))
    pairs: list[Pair] = []
    chances: dict[int, float] = defaultdict(float)
    for pair, chance in ways if len(ways) <= _MOST_ARRIVALS else ():
        if pair not in pairs:
            pairs.append(pair)
        chances[pairs.index(pair)] += chance
    return list(zip(pairs, chances.values(), strict=True))


def _either_order(system: System, house: HouseRules, pair: Pair) -> tuple[list[float], Curve]:
    """Returns each fighter's chance to hit, and their chance of winning in each round."""
    first, second = pair
    blows = [_usual_blow(system, house, first, second), _usual_blow(system, house, second, first)]
    one_leads, one_follows = _curves(system, house, first, blows[1])
    other_leads, other_follows = _curves(system, house, second, blows[0])
    ahead, behind = race(one_leads, other_follows), race(other_leads, one_follows)[::-1]
    leads = _chance_to_lead(system, first, second)
    return [each.hit for each in blows], leads * np.array(ahead) + (1 - leads) * np.array(behind)


def _curves(system: System, house: HouseRules, victim: Fighter, blow: Blow) -> tuple[Curve, Curve]:
    """Returns the victim's survival curves for going first and for going second.

    A victim who goes first recovers once before the first attack on them.
    """
    recovery = system.odds.recovery(victim)

    def curve(hp: int) -> Curve:
        return survival(hp, blow.damage, blow.damage, recovery, house.round_limit)

    following, rested = curve(victim.hp), recovery[victim.hp] if recovery else victim.hp
    return following if rested == victim.hp else curve(rested), following


def _chance_to_lead(system: System, first: Fighter, second: Fighter) -> float:
    sides = system.initiative_die
    edge = total(system.initiative(first)) - total(system.initiative(second))
    on_a_tie = 0.5 if edge == 0 else float(edge > 0)
    ways = sum(
        (sides - abs(gap)) * (on_a_tie if gap + edge == 0 else gap + edge > 0)
        for gap in range(1 - sides, sides)
    )
    return ways / sides**2


def _usual_blow(system: System, house: HouseRules, attacker: Fighter, victim: Fighter) -> Blow:
    if not system.can_act(attacker):
        return Blow(0, {0: 1})
    return system.odds.blow(system.odds.at_rest(attacker), system.odds.at_rest(victim), house, None)


def _opening(match: Match, seat: int, victim: int) -> Blow | None:
    """Returns the seat's next attack if it may differ from those after it, or else None."""
    system, attacker, target = rules_of(match), match.fighters[seat], match.fighters[victim]
    if match.incoming and seat == match.current:
        return _played_out(match, victim)
    if not system.can_act(attacker):
        return None
    # A third fighter may have used up the victim's defences for this round.
    if system.defending.answers and len(match.fighters) > 2 and not _has_had_turn(match, seat):
        return _played_out(replace(match, turn=match.order.index(seat), incoming=None), victim)
    if target != system.odds.at_rest(target):
        return system.odds.blow(attacker, target, match.house, None)
    return None


def _has_had_turn(match: Match, seat: int) -> bool:
    return match.order.index(seat) < match.turn


def _played_out(match: Match, victim: int) -> Blow:
    """Returns what the rest of this turn does to the victim."""
    damage: dict[int, float] = defaultdict(float)
    for amount, chance in branches(partial(_damage_this_turn, match, victim)):
        damage[amount] += chance
    return Blow(1 - damage.get(0, 0), damage)


def _damage_this_turn(match: Match, victim: int, dice: Dice) -> int:
    result = apply(match, autopilot.decide(match), dice)
    wounds = (e for e in result.events if isinstance(e, HpChanged) and e.cause == "damage")
    dealt = sum(each.amount for each in wounds if each.seat == victim)
    return dealt + (_damage_this_turn(result.match, victim, dice) if result.match.incoming else 0)


def _odds(hit: tuple[float, float], first: Curve, second: Curve) -> Odds:
    # Rounding errors can leave a certainty a hair outside 0 to 1.
    one, other = (min(1.0, max(0.0, float(each.sum()))) for each in (first, second))
    return Odds(one, other, max(0.0, 1 - one - other), hit, (first, second))


class _Branch:
    """Dice that show the given faces, and then only ones."""

    def __init__(self, faces: list[int]) -> None:
        self._faces = iter(faces)
        self.rolled: list[Die] = []

    def roll(self, sides: int) -> int:
        self.rolled.append(Die(sides, next(self._faces, 1)))
        return self.rolled[-1].face


def branches(play: Callable[[Dice], T]) -> Iterator[tuple[T, float]]:
    """Yields each result of `play`, with its chance."""
    faces: list[int] = []
    while True:
        result, rolled = play(dice := _Branch(faces)), dice.rolled
        yield result, 1 / prod(die.sides for die in rolled)
        while rolled and rolled[-1].face == rolled[-1].sides:
            rolled.pop()
        if not rolled:
            return
        faces = [*(die.face for die in rolled[:-1]), rolled[-1].face + 1]
