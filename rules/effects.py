"""Bonuses and effects, which change a fighter's numbers for one roll or for a while."""

from dataclasses import dataclass

# These limit the name and the size of an effect that a person makes up on the spot.
LONGEST_EFFECT = 32
LARGEST_EFFECT = 100


@dataclass(frozen=True, slots=True)
class Bonus:
    """A change to a number. `to`, `does`, `when` and `against` are in its system's own words."""

    # A roll's line shows the bonus under this name.
    source: str
    to: str
    amount: int = 0
    does: str = "adds"
    # If this is set, the bonus changes the opponent's number instead of its holder's.
    foe: bool = False
    # The bonus counts if all of `when` holds, and any of `against`.
    when: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    # Of the bonuses in one group, only the best counts.
    group: str = ""


@dataclass(frozen=True, slots=True)
class Effect:
    """A set of bonuses and states that a fighter is under for a while."""

    name: str
    bonuses: tuple[Bonus, ...] = ()
    states: tuple[str, ...] = ()
    # The effect lasts through this many more of its bearer's turns. None means the whole match.
    turns: int | None = None
    # Any of these also ends the effect.
    ends: tuple[str, ...] = ()
    # The fighter in seat `by` caused the effect, and pays `upkeep` each turn to keep it up.
    by: int | None = None
    upkeep: int = 0
    # If the effect is a spell, this is what it cost.
    magic: int = 0
    # The effect has been gained this many times over.
    count: int = 1
    # If this is set, `by` keeps the effect up at no further cost, and can let it go.
    held: bool = False
    # If this is set, one payment of `upkeep` serves everyone who is under the effect.
    shared: bool = False
    # If this is set, the effect's name stays on its bearer after a scene's fight is over.
    outlasts: bool = False
