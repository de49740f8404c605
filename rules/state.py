"""The state of a match and its fighters at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.effects import Effect
from rules.events import Ended
from rules.house import HouseRules
from rules.sheet import HP, Pools, Stats, Traits

DEFENCE = "defence"
MOST_FIGHTERS = 16


@dataclass(frozen=True, slots=True)
class Fighter:
    side: int
    stats: Stats
    hp: int
    max_hp: int
    # The system keeps its own notes here, such as conditions, gear put away and moves spent.
    marks: Mapping[str, int] = field(default_factory=dict)
    left: bool = False
    attacks: int = 0
    hits: int = 0
    dealt: int = 0
    traits: Traits = ()
    pools: Pools = field(default_factory=dict)
    max_pools: Pools = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    # The fighter came into the match under the effects with these names.
    brought: tuple[str, ...] = ()

    @property
    def standing(self) -> bool:
        return self.hp > 0 and not self.left

    def has(self, mark: str) -> bool:
        return mark in self.marks

    def can_spend(self, pool: str) -> int:
        """Returns how much of the pool can be spent. Nobody pays with their last HP."""
        return self.hp - 1 if pool == HP else self.pools[pool]

    def can_pay(self, cost: Pools) -> bool:
        return all(amount <= self.can_spend(pool) for pool, amount in cost.items())


@dataclass(frozen=True, slots=True)
class HiddenFighter(Fighter):
    """A foe as the players see them. Their HP is a `rules.hiding.Health`, and the rest is blank."""


@dataclass(frozen=True, slots=True)
class Incoming:
    """A question that a turn has put to a fighter, and that it waits on.

    The usual one is how to meet an attack that has been rolled.
    """

    target: int
    force: int = 0
    question: str = DEFENCE
    # The system keeps here whatever else it needs to act on the answer.
    facts: Mapping[str, int | str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Match:
    mode: str
    house: HouseRules
    fighters: tuple[Fighter, ...]
    order: tuple[int, ...] = ()
    turn: int = 0
    round: int = 1
    # This number counts prompts rather than steps, so that a change of gear does not spoil one.
    decision: int = 1
    incoming: Incoming | None = None
    # A match is stalled while nobody left standing can act, until a condition is lifted.
    stalled: bool = False
    paused: bool = False
    outcome: Ended | None = None
    # These questions come after the incoming one, as when an attack has several targets.
    queued: tuple[Incoming, ...] = ()
    version: int = 1

    @property
    def current(self) -> int:
        """Returns the seat whose turn it is."""
        return self.order[self.turn]

    @property
    def waiting_on(self) -> int | None:
        """Returns the seat that owes the next decision, which in mid-attack is the defender's."""
        if self.outcome or self.stalled:
            return None
        return self.incoming.target if self.incoming else self.current

    @property
    def standing(self) -> list[int]:
        return [seat for seat, fighter in enumerate(self.fighters) if fighter.standing]

    def foes_of(self, seat: int) -> list[int]:
        side = self.fighters[seat].side
        return [other for other in self.standing if self.fighters[other].side != side]
