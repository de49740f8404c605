"""Chooses where TGT's autopilot aims, and works out the odds of an attack on each body part.

Throughout, `body` lists the target's parts, and defaults to the whole table in the house rules.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from rules.actions import Choices
from rules.events import total
from rules.house import BodyPart, HouseRules
from rules.state import Match
from rules.system import Blow
from rules.tgt import gear, scoring
from rules.tgt.combat import DISARM_NEEDS, DISARMS, DOUBLE
from rules.tgt.scoring import Aspects


def fill_in(
    match: Match, seat: int, target: int, choices: Choices, body: Sequence[BodyPart] = ()
) -> Choices:
    """Returns the choices for an attack, with the best aim wherever the player gave none."""
    filled = dict(choices)
    if "second_aim" in filled:
        filled.setdefault("move", DOUBLE)
    aims = ("aim", "second_aim") if filled.get("move") == DOUBLE else ("aim",)
    if all(aim in filled for aim in aims):
        return filled
    own, opponent = match.fighters[seat], match.fighters[target]
    parts = best_parts(gear.aspects(own), gear.aspects(opponent), match.house, body)
    if (move := filled.get("move")) in DISARMS:
        lead = edge(gear.aspects(own), gear.aspects(opponent))
        chances = {p: chance_of(move, lead, p, match.house) for p in body or match.house.body}
        parts = [part for part, chance in chances.items() if chance == max(chances.values())]
    # The aim is varied by the match's state, since dice are only for rolls that people see.
    offset = match.round + seat + own.hp + opponent.hp
    for place, aim in enumerate(aims):
        filled.setdefault(aim, parts[(offset + place) % len(parts)].name)
    return filled


def best_parts(
    own: Aspects, opponent: Aspects, house: HouseRules, body: Sequence[BodyPart] = ()
) -> list[BodyPart]:
    """Returns the parts with the highest expected damage, all of which have the same odds."""
    body = body or house.body
    kinds = {_dice(part): part for part in body}
    lead = edge(own, opponent)
    prospects = {dice: (hit_chance(lead, part, house), dice[2]) for dice, part in kinds.items()}
    means = {sides: _mean_damage(own, opponent, sides) for sides in {each[2] for each in kinds}}
    best = max(prospects.values(), key=lambda each: (each[0] * means[each[1]], each))
    equals = {dice for dice, each in prospects.items() if each == best}
    return [part for part in body if _dice(part) in equals]


def special_move(match: Match, open_moves: Sequence[str], *, disarms: bool) -> Choices:
    """Chooses a practice foe's special move: none in the first round, and then one a round."""
    worthwhile = [move for move in open_moves if disarms or move not in DISARMS]
    return {"move": worthwhile[-1]} if worthwhile and match.round > 1 else {}


def chance_of(move: str, lead: float, part: BodyPart, house: HouseRules) -> Fraction:
    """Returns the chance that a disarm at this part works, or that a double strike hits at all."""
    hit = hit_chance(lead, part, house)
    if move == DOUBLE:
        return 1 - (1 - hit) ** 2
    return hit * Fraction(max(0, part.severity - DISARM_NEEDS + 1), part.severity)


def blow(own: Aspects, opponent: Aspects, house: HouseRules, body: Sequence[BodyPart] = ()) -> Blow:
    """Returns the odds of each amount of damage from a plain attack on the best part."""
    part = best_parts(own, opponent, house, body)[0]
    hit = float(hit_chance(edge(own, opponent), part, house))
    wounds = Counter(_wounds(own, opponent, part.severity))
    damage = {amount: hit * ways / part.severity for amount, ways in wounds.items()}
    damage[0] = damage.get(0, 0) + 1 - hit
    return Blow(hit, damage)


def edge(own: Aspects, opponent: Aspects) -> float:
    """Returns by how much the attack beats the defence when both dice show the same face."""
    return total(scoring.attack(own)) - total(scoring.defence(opponent))


def hit_chance(edge: float, part: BodyPart, house: HouseRules) -> Fraction:
    gaps = range(1 - part.defence, part.attack)
    least = gaps.start + bisect_left(gaps, True, key=lambda gap: scoring.hits(gap + edge, house))
    # In the grid of both dice's faces, the pairs that are at least `least` apart form a triangle.
    # The two corners of it that lie outside the grid are subtracted.
    top, bottom = part.attack - least, -least
    ways = _triangle(top) - _triangle(bottom) - _triangle(top - part.defence)
    return Fraction(ways, part.attack * part.defence)


def _mean_damage(own: Aspects, opponent: Aspects, sides: int) -> Fraction:
    return Fraction(sum(_wounds(own, opponent, sides)), sides)


def _wounds(own: Aspects, opponent: Aspects, sides: int) -> list[int]:
    bonus = total(scoring.severity(own, opponent))
    return [scoring.damage(face + bonus) for face in range(1, sides + 1)]


def _dice(part: BodyPart) -> tuple[int, int, int]:
    return part.attack, part.defence, part.severity


def _triangle(side: int) -> int:
    return side * (side + 1) // 2 if side > 0 else 0
