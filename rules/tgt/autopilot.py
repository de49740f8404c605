"""Where the autopilot aims."""

from fractions import Fraction
from functools import lru_cache

from rules.actions import Choices
from rules.events import total
from rules.house import BodyPart, HouseRules
from rules.state import Match
from rules.tgt import gear, scoring
from rules.tgt.combat import DOUBLE
from rules.tgt.scoring import Aspects


def fill_in(match: Match, seat: int, target: int, choices: Choices) -> Choices:
    own, opponent = match.fighters[seat], match.fighters[target]
    parts = best_parts(gear.aspects(own), gear.aspects(opponent), match.house)
    # Variety is drawn from the state rather than from dice, which are for rolls people see.
    whim = match.round + seat + own.hp + opponent.hp
    filled = {"aim": parts[whim % len(parts)].name, **choices}
    if "second_aim" in filled:
        filled.setdefault("move", DOUBLE)
    if filled.get("move") == DOUBLE:
        filled.setdefault("second_aim", parts[(whim + 1) % len(parts)].name)
    return filled


@lru_cache(maxsize=1024)
def best_parts(own: Aspects, opponent: Aspects, house: HouseRules) -> tuple[BodyPart, ...]:
    expected = {part: expected_damage(own, opponent, part, house) for part in house.body}
    best = max(expected.values())
    return tuple(part for part, damage in expected.items() if damage == best)


def hit_chance(own: Aspects, opponent: Aspects, part: BodyPart, house: HouseRules) -> Fraction:
    edge = total(scoring.attack(own)) - total(scoring.defence(opponent))
    # Only the gap between the two faces matters, so count the ways to roll each gap.
    ways = sum(
        min(part.attack, part.defence + gap) - max(0, gap)
        for gap in range(1 - part.defence, part.attack)
        if scoring.hits(gap + edge, house)
    )
    return Fraction(ways, part.attack * part.defence)


def expected_damage(own: Aspects, opponent: Aspects, part: BodyPart, house: HouseRules) -> Fraction:
    bonus = total(scoring.severity(own, opponent))
    wounds = sum(scoring.damage(face + bonus) for face in range(1, part.severity + 1))
    return hit_chance(own, opponent, part, house) * Fraction(wounds, part.severity)
