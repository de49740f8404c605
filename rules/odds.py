"""Exact odds of a one-on-one match on autopilot.

What one fighter suffers never depends on the other's HP. So each has a survival curve of their
own, the chance of still standing after n attacks, and the match is a race between the two.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rules.actions import Entrant
from rules.errors import Refusal, refuse_all
from rules.events import total
from rules.house import HouseRules
from rules.match import enter
from rules.registry import SYSTEMS, system_of, usual_mode
from rules.sheet import Stats
from rules.state import Fighter, Match
from rules.system import Blow, System

Curve = NDArray[np.float64]

# Up to this much HP, an attack is quickest as one matrix; beyond, as a few shifted copies.
_MATRIX_HP = 200
# Far below the promised precision, even summed over every round.
_NEGLIGIBLE = 1e-15


@dataclass(frozen=True)
class Odds:
    first: float
    second: float
    draw: float
    # Each fighter's chance that a plain attack gets through.
    hit: tuple[float, float]
    # Each fighter's chance of winning in each round from now on.
    by_round: tuple[Curve, Curve]

    def rounds(self, share: float) -> int:
        """By which round, counting the current one as 1, that share of matches is over."""
        decided = np.cumsum(self.by_round[0] + self.by_round[1])
        return min(int(np.searchsorted(decided, share)) + 1, len(decided))


def win_chances(
    system: str, first_stats: Stats, second_stats: Stats, house: HouseRules | None = None
) -> Odds:
    if system not in SYSTEMS:
        raise Refusal("choice-unknown", typed=system, names=list(SYSTEMS))
    rules, mode, house = SYSTEMS[system], usual_mode(system), house or HouseRules()
    sheets = [rules.complete(stats) for stats in (first_stats, second_stats)]
    refuse_all(fault for each in sheets for s in rules.stats for fault in s.faults(each[s.key]))
    first, second = (enter(mode, house, Entrant(0, each)) for each in sheets)
    return before_initiative(mode, house, first, second)


def before_initiative(mode: str, house: HouseRules, first: Fighter, second: Fighter) -> Odds:
    """For fresh fighters. With wounds or an ambush, the order changes what each one suffers."""
    assert all(each.hp == each.max_hp and not each.marks for each in (first, second))
    system, limit = system_of(mode), house.round_limit
    (hit, of_second), (hit_back, of_first) = (
        _suffering(system, house, attacker, victim, limit)
        for attacker, victim in ((first, second), (second, first))
    )
    leads = _chance_to_lead(system, first, second)
    ahead, behind = _race(of_first, of_second), _race(of_second, of_first)[::-1]
    wins = [leads * ahead[seat] + (1 - leads) * behind[seat] for seat in (0, 1)]
    return _odds((hit, hit_back), wins[0], wins[1])


def from_here(match: Match) -> Odds:
    """For the two fighters still standing, in the order of their seats."""
    if match.outcome or len(match.standing) != 2:
        raise Refusal("odds-need-two")
    system, seats = system_of(match.mode), match.standing
    rounds = match.house.round_limit - match.round + 1
    leader, follower = sorted(seats, key=match.order.index)
    hits, curves = {}, {}
    for seat, victim in ((leader, follower), (follower, leader)):
        force = match.incoming.force if match.incoming and seat == match.current else None
        attacker, target = match.fighters[seat], match.fighters[victim]
        hits[seat], curve = _suffering(system, match.house, attacker, target, rounds, force)
        if match.order.index(seat) < match.turn:  # they have had this round's turn
            curve = np.concatenate(([1.0], curve[:-1]))
        curves[victim] = curve
    wins = dict(zip((leader, follower), _race(curves[leader], curves[follower]), strict=True))
    return _odds((hits[seats[0]], hits[seats[1]]), wins[seats[0]], wins[seats[1]])


def _odds(hit: tuple[float, float], first: Curve, second: Curve) -> Odds:
    # Rounding errors can leave a certainty a hair outside 0 to 1.
    one, other = (min(1.0, max(0.0, float(each.sum()))) for each in (first, second))
    return Odds(one, other, max(0.0, 1 - one - other), hit, (first, second))


def _race(leader: Curve, follower: Curve) -> tuple[Curve, Curve]:
    """Each one's chance of winning in each round, from their survival curves."""
    return (follower[:-1] - follower[1:]) * leader[:-1], (leader[:-1] - leader[1:]) * follower[1:]


def _chance_to_lead(system: System, first: Fighter, second: Fighter) -> float:
    sides = system.initiative_die
    edge = total(system.initiative(first)) - total(system.initiative(second))
    on_a_tie = 0.5 if edge == 0 else float(edge > 0)
    ways = sum(
        (sides - abs(gap)) * (on_a_tie if gap + edge == 0 else gap + edge > 0)
        for gap in range(1 - sides, sides)
    )
    return ways / sides**2


def _suffering(
    system: System,
    house: HouseRules,
    attacker: Fighter,
    victim: Fighter,
    attacks: int,
    force: int | None = None,
) -> tuple[float, Curve]:
    """The attacker's chance to hit, and the victim's of standing after 0, 1, 2... attacks."""
    later = Blow(0, {0: 1})
    if system.can_act(attacker):
        later = system.blow(system.at_rest(attacker), system.at_rest(victim), house, None)
    opening = later
    if force is not None or (system.can_act(attacker) and victim != system.at_rest(victim)):
        opening = system.blow(attacker, victim, house, force)
    recovery = system.recovery(victim)
    healed = None if recovery is None else np.array(recovery)
    return later.hit, _survival(victim, opening.damage, later.damage, healed, attacks)


def _survival(
    victim: Fighter,
    opening: Mapping[int, float],
    later: Mapping[int, float],
    healed: NDArray[np.intp] | None,
    attacks: int,
) -> Curve:
    """`hp` holds the chance of being on each HP. Whoever falls simply drops out of it."""
    hp = np.zeros(victim.max_hp + 1)
    hp[victim.hp] = 1
    matrix = _matrix(later, len(hp)) if len(hp) <= _MATRIX_HP else None
    history = np.zeros((attacks + 1, len(hp)))
    history[0] = hp
    for number in range(1, attacks + 1):
        if number == 1 and opening is not later:
            hp = _strike(hp, opening)
        else:
            hp = _strike(hp, later) if matrix is None else matrix.dot(hp)
        if healed is not None:
            hp = np.bincount(healed, hp, len(hp)).astype(np.float64, copy=False)
        history[number] = hp
        if not number % 16 and hp.sum() < _NEGLIGIBLE:
            break
    curve: Curve = history.sum(axis=1)
    return curve


def _strike(hp: Curve, damage: Mapping[int, float]) -> Curve:
    after = np.zeros_like(hp)
    for amount, chance in damage.items():
        if amount < len(hp) - 1:
            after[1 : len(hp) - amount] += chance * hp[1 + amount :]
    return after


def _matrix(damage: Mapping[int, float], size: int) -> Curve:
    """The chance of going from a column's HP to a row's."""
    chances = np.zeros(2 * size)
    for amount, chance in damage.items():
        if amount < size:
            chances[amount] = chance
    places = np.arange(size)
    # A negative difference wraps round into the zeros at the end.
    matrix: Curve = chances[places - places[:, None]]
    matrix[0] = 0
    return matrix
