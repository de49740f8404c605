"""The optional part of a rule system by which an item does something in a fight.

A fighter brings an item as one more trait. If it runs out, the fighter's marks count its uses, so
whatever puts a match back as it was puts the item back too.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from rules.actions import Use
from rules.errors import Refusal
from rules.house import HouseRules
from rules.pad import Pad
from rules.sheet import Trait
from rules.state import Fighter

LONGEST_TIE = 2_000

_KEY = "item."
_USED = "used."


@dataclass(frozen=True, slots=True)
class Tie:
    """What an item does, as a game master gave it."""

    # This is the name of an ability, or a few lines in the system's own format.
    text: str
    # If this is set, each use takes one of the item. Otherwise it counts while it is carried.
    used_up: bool = False


class ItemRules:
    """The rules for tying an item to an ability. In a game without them, items are the story's."""

    can_tie = False
    # A game master may choose one of these instead of writing a tie.
    examples: Mapping[str, Tie] = MappingProxyType({})

    def read(self, tie: Tie, house: HouseRules) -> Trait:
        """Checks a tie, and returns a trait that holds a whole copy of its ability."""
        raise Refusal("items-untied")

    def named(self, ability: Trait, name: str) -> Trait:
        """Returns what `read` gave, as a fight shows it: under the item's name."""
        return replace(ability, name=name)


def carried(ability: Trait, item_id: int, uses: int = 0) -> Trait:
    """Returns the trait that brings an item into a fight. With no `uses`, it never runs out."""
    return replace(ability, key=key_of(item_id), uses=uses)


def key_of(item_id: int) -> str:
    # No sheet's trait has a full stop in its key.
    return f"{_KEY}{item_id}"


def id_of(trait: Trait) -> int | None:
    return id_in(trait.key or "")


def id_in(ability: str) -> int | None:
    """Returns the id of the item that gives the ability with this key, if an item gives it."""
    key = ability.partition("/")[0]
    return int(key.removeprefix(_KEY)) if key.startswith(_KEY) else None


def is_used_by(use: Use) -> bool:
    """Tells whether a move uses an item."""
    return use.ability.startswith(_KEY)


def used(fighter: Fighter, trait: Trait) -> int:
    return fighter.marks.get(f"{_USED}{trait.key}", 0)


def left(fighter: Fighter, trait: Trait) -> int:
    return trait.uses - used(fighter, trait)


def use_one(pad: Pad, seat: int, trait: Trait) -> None:
    pad.mark(seat, f"{_USED}{trait.key}", used(pad[seat], trait) + 1)
