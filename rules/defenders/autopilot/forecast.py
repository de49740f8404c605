"""Forecasts the damage that one 3D&T fighter can expect to deal to another."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from rules.defenders.autopilot import plain_attacks
from rules.defenders.autopilot.cache_key import CacheKey
from rules.defenders.combat import ability_use, attacks, costs, kit, scoring
from rules.defenders.combat.kit import kit_of
from rules.defenders.combat.scoring import Clash, Strike
from rules.defenders.sheet import MP, SHOTS
from rules.state import Fighter
from rules.system import Blow

# The latest version of the rules is assumed, since the first has no abilities to weigh.
_VERSION = max(scoring.EDITIONS)
# A fighter is assumed to spread their MP over this many turns.
_SPENDING_TURNS = 4
# MP beyond this amount are left out of a forecast.
_MOST_MP = 200
# A mage may know dozens of attacks, and only this many of them are weighed.
_MOST_ATTACKS = 6


@lru_cache(maxsize=4_096)
def blow(attacker: CacheKey, defender: CacheKey, strike: Strike | None = None) -> Blow:
    """Returns the odds of each amount of damage from `strike`, or else from a plain attack."""
    one, other = attacker.fighter, defender.fighter
    if strike is None:
        once = plain_attacks.blow(one, other, None, _VERSION)
        # Two blows deal twice the damage on average, which is close enough for a forecast.
        twice = {2 * amount: chance for amount, chance in once.damage.items()}
        return replace(once, damage=twice) if "quick" in kit.states(one) else once
    return plain_attacks.outcome(Clash(one, other, attacks.typed_for(one, other, strike), _VERSION))


def blows(attacker: CacheKey, defender: CacheKey, strike: Strike) -> list[tuple[Blow, int]]:
    """Returns each kind of blow in the strike's technique, and how many there are of that kind."""
    if not strike.technique.action.blows:
        return [(blow(attacker, defender, strike), 1)]
    # The amount changes only the number of blows, and not how hard each one is.
    kinds = Counter(strike.technique.blows(strike.amount))
    return [
        (blow(attacker, defender, replace(strike, skilled=skilled, amount=1)), count)
        for skilled, count in kinds.items()
    ]


def pace(attacker: CacheKey, defender: CacheKey, *, spending: bool) -> float:
    """Returns the mean damage of a turn. With `spending`, the attacker uses abilities too."""
    if not spending:
        return blow(attacker, defender).mean
    # The MP are rounded down to a multiple of five, so that most answers come from the cache.
    mp = min(attacker.fighter.pools[MP], _MOST_MP)
    return _pace_with_mp(attacker, defender, mp if mp < 5 else mp - mp % 5)


@lru_cache(maxsize=4_096)
def _pace_with_mp(attacker: CacheKey, defender: CacheKey, mp: int) -> float:
    plain, best = blow(attacker, defender).mean, 0.0
    for strike, cost in _likeliest_attacks(attacker, mp):
        gain = sum(each.mean * count for each, count in blows(attacker, defender, strike)) - plain
        best = max(best, gain * _share_of_turns(mp, cost))
    return plain + best


def _share_of_turns(mp: int, cost: int) -> float:
    return min(1, mp / cost / _SPENDING_TURNS) if cost else 1


@lru_cache(maxsize=256)
def _likeliest_attacks(attacker: CacheKey, mp: int) -> list[tuple[Strike, int]]:
    """Returns the attacks that would gain the most against someone with the attacker's numbers."""
    every = _strongest_attacks(attacker.fighter, mp)
    if len(every) <= _MOST_ATTACKS:
        return every

    def gain(attack: tuple[Strike, int]) -> float:
        dealt = sum(each.mean * count for each, count in blows(attacker, attacker, attack[0]))
        return dealt * _share_of_turns(mp, attack[1])

    return sorted(every, key=gain, reverse=True)[:_MOST_ATTACKS]


def _strongest_attacks(fighter: Fighter, mp: int) -> list[tuple[Strike, int]]:
    """Returns each of their own harmful attacks at the most that `mp` buys, with its cost."""
    found = []
    for technique in filter(plain_attacks.is_own, kit_of(fighter.traits).techniques.values()):
        action = technique.action
        if action.does != "attack" or action.harmless or action.near_death:
            continue
        if kit.is_silenced(fighter, technique):
            continue
        styles = [s for s in technique.styles if s != "ranged" or fighter.pools.get(SHOTS) != 0]
        for amount in reversed(ability_use.amounts(fighter, technique)):
            if (cost := costs.mp_of(fighter, technique, amount)) <= mp:
                ways: Sequence[str | None] = styles if technique.styles else [None]
                found += [(Strike(s, technique, amount, action.damage_type), cost) for s in ways]
                break
    return found
