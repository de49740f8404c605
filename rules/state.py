"""A match at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.events import Ended
from rules.house import HouseRules
from rules.sheet import Stats


@dataclass(frozen=True, slots=True)
class Fighter:
    side: int
    stats: Stats
    hp: int
    max_hp: int
    # The system's own notes: conditions, gear put away, special moves spent.
    marks: Mapping[str, int] = field(default_factory=dict)
    left: bool = False
    attacks: int = 0
    hits: int = 0
    dealt: int = 0

    @property
    def standing(self) -> bool:
        return self.hp > 0 and not self.left

    def has(self, mark: str) -> bool:
        return mark in self.marks


@dataclass(frozen=True, slots=True)
class Incoming:
    """An attack that has been rolled, and waits for its target to choose a defence."""

    target: int
    force: int


@dataclass(frozen=True, slots=True)
class Match:
    mode: str
    house: HouseRules
    fighters: tuple[Fighter, ...]
    order: tuple[int, ...] = ()
    turn: int = 0
    round: int = 1
    # Counts prompts rather than steps, so that a change of gear does not spoil one.
    decision: int = 1
    incoming: Incoming | None = None
    # Nobody left standing is able to act, until a condition is lifted.
    stalled: bool = False
    paused: bool = False
    outcome: Ended | None = None

    @property
    def current(self) -> int:
        """The seat whose turn it is."""
        return self.order[self.turn]

    @property
    def waiting_on(self) -> int | None:
        """The seat that owes the next decision, which in mid-attack is the defender's."""
        if self.outcome or self.stalled:
            return None
        return self.incoming.target if self.incoming else self.current

    @property
    def standing(self) -> list[int]:
        return [seat for seat, fighter in enumerate(self.fighters) if fighter.standing]

    def foes_of(self, seat: int) -> list[int]:
        side = self.fighters[seat].side
        return [other for other in self.standing if self.fighters[other].side != side]
