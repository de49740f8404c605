"""The key under which the autopilot caches its forecasts of a fighter's attacks."""

from rules.defenders.combat import kit
from rules.defenders.combat.scoring import BLIND, HELPLESS, SURPRISED
from rules.defenders.sheet import SHOTS
from rules.state import Fighter

_CONDITIONS = (BLIND, HELPLESS, SURPRISED)


class CacheKey:
    """Wraps a fighter, and equals the key of any other who would attack and defend the same way."""

    def __init__(self, fighter: Fighter) -> None:
        self.fighter = fighter
        self._numbers = (
            tuple(fighter.stats.items()),
            kit.kit_of(fighter.traits),
            tuple((each.bonuses, each.states) for each in fighter.effects),
            tuple(map(fighter.has, _CONDITIONS)),
            fighter.pools.get(SHOTS) == 0,
        )
        self._hash = hash(self._numbers)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CacheKey) and self._numbers == other._numbers

    @property
    def is_helpless(self) -> bool:
        return HELPLESS in kit.states(self.fighter)
