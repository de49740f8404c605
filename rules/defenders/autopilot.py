"""How the autopilot attacks, and when it dodges."""

from fractions import Fraction

from rules.defenders import scoring
from rules.defenders.combat import BLOCK, DODGE
from rules.defenders.scoring import FACES, SIDES
from rules.state import Fighter


def best_style(fighter: Fighter) -> str:
    return "ranged" if fighter.stats["firepower"] > fighter.stats["strength"] else "melee"


def best_defence(attacker: Fighter, defender: Fighter, force: int) -> str:
    if not scoring.dodge_needs(attacker, defender):
        return BLOCK
    dodging, blocking = (expected_damage(attacker, defender, force, how) for how in (DODGE, BLOCK))
    return DODGE if dodging < blocking else BLOCK


def expected_damage(attacker: Fighter, defender: Fighter, force: int, how: str) -> Fraction:
    dodging = how == DODGE
    struck = SIDES - scoring.dodge_needs(attacker, defender) * dodging
    wounds = sum(
        scoring.damage(force, scoring.defence_force(defender, face, off_balance=dodging))
        for face in FACES
    )
    return Fraction(struck * wounds, SIDES * SIDES)
