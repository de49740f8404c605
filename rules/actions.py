"""The actions that can be applied to a match. They name fighters by their seat numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rules.effects import Effect
from rules.house import HouseRules
from rules.sheet import Pools, Stats, Traits

Choices = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Entrant:
    side: int
    stats: Stats
    wounds: int = 0
    conditions: tuple[str, ...] = ()
    traits: Traits = ()
    # These maxima were set by hand, as `Sheet.pools` are.
    pools: Pools = field(default_factory=dict)
    # This much is missing from each pool at the start.
    spent: Pools = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True, slots=True)
class Begin:
    """A match's first step. It holds all that replaying the rest needs."""

    mode: str
    entrants: tuple[Entrant, ...]
    house: HouseRules = field(default_factory=HouseRules)
    kind: Literal["begin"] = "begin"
    # The match is played under this version of its system's rules for good.
    version: int = 1


@dataclass(frozen=True, slots=True)
class Attack:
    """An attack. Its `choices` are the system's own, such as an aim, a style or a special move."""

    seat: int
    target: int
    choices: Choices
    kind: Literal["attack"] = "attack"


@dataclass(frozen=True, slots=True)
class Use:
    """A use of one of the system's own abilities, such as a spell or a potion."""

    seat: int
    ability: str
    targets: tuple[int, ...] = ()
    choices: Choices = field(default_factory=dict)
    kind: Literal["use"] = "use"


@dataclass(frozen=True, slots=True)
class Defend:
    """The answer to the question in `Match.incoming`, which is usually how to meet an attack."""

    seat: int
    how: str
    kind: Literal["defend"] = "defend"


@dataclass(frozen=True, slots=True)
class Pass:
    seat: int
    kind: Literal["pass"] = "pass"


@dataclass(frozen=True, slots=True)
class ChangeGear:
    seat: int
    item: str
    in_use: bool
    kind: Literal["gear"] = "gear"


@dataclass(frozen=True, slots=True)
class SetCondition:
    seat: int
    condition: str
    on: bool
    kind: Literal["condition"] = "condition"


@dataclass(frozen=True, slots=True)
class Leave:
    seat: int
    reason: Literal["yield", "forfeit"] = "yield"
    kind: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class End:
    """Stops the match from outside the fight: an agreed draw, a ruling, a deleted channel."""

    winner: int | None
    reason: str
    kind: Literal["end"] = "end"


@dataclass(frozen=True, slots=True)
class Skip:
    """A decision that was not made in time. The fighter loses the turn or defends plainly."""

    seat: int
    kind: Literal["skip"] = "skip"


@dataclass(frozen=True, slots=True)
class Undo:
    """Puts the match back as it was before `step`. The log keeps what was undone."""

    step: int
    kind: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class SetHp:
    seat: int
    hp: int
    kind: Literal["set-hp"] = "set-hp"


@dataclass(frozen=True, slots=True)
class SetGear:
    """Takes an item as a disarm would, or gives it back."""

    seat: int
    item: str
    has: bool
    kind: Literal["set-gear"] = "set-gear"


@dataclass(frozen=True, slots=True)
class SetPool:
    seat: int
    pool: str
    value: int
    kind: Literal["set-pool"] = "set-pool"


@dataclass(frozen=True, slots=True)
class SetEffect:
    """Gives a fighter a named bonus or penalty, for some of their turns or the whole match."""

    seat: int
    name: str
    stat: str | None = None
    amount: int = 0
    turns: int | None = None
    kind: Literal["set-effect"] = "set-effect"


@dataclass(frozen=True, slots=True)
class EndEffect:
    seat: int
    name: str
    kind: Literal["end-effect"] = "end-effect"


@dataclass(frozen=True, slots=True)
class Switch:
    """Says whether a trait that depends on the story applies."""

    seat: int
    trait: str
    on: bool
    kind: Literal["switch"] = "switch"


@dataclass(frozen=True, slots=True)
class Join:
    """A reinforcement, who takes the next seat and acts last in each round."""

    entrant: Entrant
    kind: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class Pause:
    on: bool
    kind: Literal["pause"] = "pause"


# These moves answer a prompt. A change of gear does not, so its prompt stays open.
TURN_MOVES = (Attack, Use, Defend, Pass, Skip)
Move = Attack | Use | Defend | Pass | ChangeGear | Skip
Adjustment = SetCondition | SetHp | SetGear | SetPool | SetEffect | EndEffect | Switch
Action = Move | Adjustment | Join | Pause | Leave | End
