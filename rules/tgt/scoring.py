"""What TGT adds to the die for initiative, attack, defence and severity.

Matches and the autopilot both use these sums, so they cannot disagree.
"""

from typing import NamedTuple

from rules.events import Term, Terms
from rules.house import HouseRules


class Aspects(NamedTuple):
    """A fighter's numbers as they count right now, after gear and the cap on Speed."""

    speed: int
    strength: int
    stamina: int
    weapon: int
    armor: int


def initiative(own: Aspects) -> Terms:
    return (Term("speed", own.speed),)


def attack(own: Aspects) -> Terms:
    return (
        Term("speed", own.speed / 2, "half"),
        Term("strength", own.strength),
        Term("weapon", own.weapon),
    )


def defence(own: Aspects) -> Terms:
    return Term("speed", own.speed), Term("armor", own.armor)


def severity(own: Aspects, opponent: Aspects) -> Terms:
    return (
        Term("strength", own.strength),
        Term("weapon", own.weapon),
        Term("stamina", -opponent.stamina, "opponent"),
        Term("armor", -opponent.armor, "opponent"),
    )


def hits(margin: float, house: HouseRules) -> bool:
    """Tells whether an attack that is `margin` above the defence gets through."""
    return margin > 0 or (margin == 0 and not house.defender_wins_ties)


def damage(severity: float) -> int:
    return max(0, int(severity))
