"""What one fighter can expect to do to another."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from rules.defenders.autopilot import plain_attacks
from rules.defenders.autopilot.cache_key import CacheKey
from rules.defenders.combat import ability_use, attacks, costs, scoring
from rules.defenders.combat.kit import kit_of
from rules.defenders.combat.scoring import Clash, Strike
from rules.defenders.sheet import MP, SHOTS
from rules.state import Fighter
from rules.system import Blow

# The first version has no abilities to weigh.
_VERSION = max(scoring.EDITIONS)
# The turns over which a fighter is taken to spread their MP.
_SPAN = 4
_PLENTY = 200


@lru_cache(maxsize=4_096)
def blow(attacker: CacheKey, defender: CacheKey, strike: Strike | None = None) -> Blow:
    """By default, that of a plain attack."""
    one, other = attacker.fighter, defender.fighter
    if strike is None:
        return plain_attacks.blow(one, other, None, _VERSION)
    return plain_attacks.outcome(Clash(one, other, attacks.typed_for(one, other, strike), _VERSION))


def blows(attacker: CacheKey, defender: CacheKey, strike: Strike) -> list[tuple[Blow, int]]:
    """Each kind of blow in a technique, and how many there are of it."""
    if not strike.technique.action.blows:
        return [(blow(attacker, defender, strike), 1)]
    # Only their number depends on the amount.
    kinds = Counter(strike.technique.blows(strike.amount))
    return [
        (blow(attacker, defender, replace(strike, skilled=skilled, amount=1)), count)
        for skilled, count in kinds.items()
    ]


def pace(attacker: CacheKey, defender: CacheKey, *, spending: bool) -> float:
    """The mean damage of a turn, with or without the attacker's own abilities."""
    if not spending:
        return blow(attacker, defender).mean
    # Rounded to a few steps, so that most answers are remembered ones.
    mp = min(attacker.fighter.pools[MP], _PLENTY)
    return _spending(attacker, defender, mp if mp < 5 else mp - mp % 5)


@lru_cache(maxsize=4_096)
def _spending(attacker: CacheKey, defender: CacheKey, mp: int) -> float:
    plain, best = blow(attacker, defender).mean, 0.0
    for strike, cost in _hardest(attacker.fighter, mp):
        gain = sum(each.mean * count for each, count in blows(attacker, defender, strike)) - plain
        best = max(best, gain * (min(1, mp / cost / _SPAN) if cost else 1))
    return plain + best


def _hardest(fighter: Fighter, mp: int) -> list[tuple[Strike, int]]:
    """Each harmful attack of their own at the most that they can pay for, with its cost."""
    found = []
    for technique in filter(plain_attacks.is_own, kit_of(fighter.traits).techniques.values()):
        action = technique.action
        if action.does != "attack" or action.harmless or action.near_death:
            continue
        styles = [s for s in technique.styles if s != "ranged" or fighter.pools.get(SHOTS) != 0]
        for amount in reversed(ability_use.amounts(fighter, technique)):
            if (cost := costs.mp_of(fighter, technique, amount)) <= mp:
                ways: Sequence[str | None] = styles if technique.styles else [None]
                found += [(Strike(s, technique, amount, action.damage_type), cost) for s in ways]
                break
    return found
