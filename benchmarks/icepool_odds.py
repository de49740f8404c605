"""Computes a duel's odds with the icepool library, in exact fractions, to compare with ours.

It is written from the games' rules, and shares no logic with the `rules` package.
"""

from fractions import Fraction
from typing import Any

from icepool import d
from icepool import map as dmap

from rules.sheet import Stats

_ROUNDS = 100


def tgt(first: Stats, second: Stats) -> Fraction:
    """Returns the first fighter's chance of winning a TGT duel."""
    needs = [
        _tgt_damage(attacker, victim).time_to_sum(
            30 + 7 * victim["stamina"], _ROUNDS, dnf=_ROUNDS + 1
        )
        for attacker, victim in ((first, second), (second, first))
    ]
    return _wins(needs, _leads(20, _speed(first), _speed(second)))


def defenders(first: Stats, second: Stats) -> Fraction:
    """Returns the first fighter's chance of winning a 3D&T duel in which nobody regenerates."""
    needs = [
        _defenders_damage(attacker, victim).time_to_sum(
            max(1, 5 * victim["constitution"]), _ROUNDS, dnf=_ROUNDS + 1
        )
        for attacker, victim in ((first, second), (second, first))
    ]
    return _wins(needs, _leads(6, first["skill"], second["skill"]))


def _wins(needs: list[Any], leads: Fraction) -> Fraction:
    own, other = needs
    wins = Fraction()
    for attacks in range(1, _ROUNDS + 1):
        in_time = other.probability(">", attacks) + leads * other.probability(attacks)
        wins += own.probability(attacks) * in_time
    return wins


def _leads(sides: int, own: int, other: int) -> Fraction:
    margin = d(sides) + own - d(sides) - other
    on_a_tie = Fraction(1, 2) if own == other else Fraction(own > other)
    return Fraction(margin.probability(">", 0) + on_a_tie * margin.probability(0))


def _speed(stats: Stats) -> int:
    return min(stats["speed"], {2: 2, 3: 1}.get(stats["armor"], 3))


def _tgt_damage(attacker: Stats, victim: Stats) -> Any:
    force = attacker["strength"] + attacker["weapon"]
    severity = (d(20) + force - victim["stamina"] - victim["armor"]).clip(0, None)

    def aiming(sides: int) -> Any:
        # Both sides are doubled, so that half of Speed stays a whole number.
        attack = 2 * (d(sides) + force) + _speed(attacker)
        return (attack > 2 * (d(sides) + _speed(victim) + victim["armor"])).if_else(severity, 0)

    return max(map(aiming, (12, 16, 20)), key=lambda damage: damage.mean()).simplify()


def _defenders_damage(attacker: Stats, victim: Stats) -> Any:
    def doubled(level: int) -> Any:
        return d(6).map(lambda face: face + level * (2 if face == 6 else 1))

    def against(force: int) -> Any:
        block = (force - doubled(victim["armor"]) - victim["skill"]).clip(0, None)
        needed = min(5, victim["skill"] - attacker["skill"])
        dodge = (d(6) <= needed).if_else(0, (force - doubled(victim["armor"])).clip(0, None))
        return dodge if needed > 0 and dodge.mean() < block.mean() else block

    forces = doubled(max(attacker["strength"], attacker["firepower"])) + attacker["skill"]
    return dmap(against, forces).simplify()
