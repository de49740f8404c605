"""Everything that can be done to a match. Fighters are seat numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rules.house import HouseRules
from rules.sheet import Stats

Choices = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Entrant:
    side: int
    stats: Stats
    wounds: int = 0
    conditions: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Begin:
    """A match's first step. It holds all that replaying the rest needs."""

    mode: str
    entrants: tuple[Entrant, ...]
    house: HouseRules = field(default_factory=HouseRules)
    kind: Literal["begin"] = "begin"


@dataclass(frozen=True, slots=True)
class Attack:
    """`choices` are the system's own: an aim, a style, a special move."""

    seat: int
    target: int
    choices: Choices
    kind: Literal["attack"] = "attack"


@dataclass(frozen=True, slots=True)
class Defend:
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
    """A decision that was not made in time: no attack, or else the plain defence."""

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
class Pause:
    on: bool
    kind: Literal["pause"] = "pause"


Move = Attack | Defend | Pass | ChangeGear | Skip
Action = Move | SetCondition | SetHp | SetGear | Pause | Leave | End
