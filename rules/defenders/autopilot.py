"""How the autopilot attacks, when it dodges, and what comes of it."""

from collections import Counter

from rules.defenders import scoring
from rules.defenders.combat import BLOCK, DODGE
from rules.defenders.scoring import FACES, HELPLESS, SIDES
from rules.state import Fighter
from rules.system import Blow

# A defence is at most two dice: the dodge, and then the block.
_WAYS = SIDES * SIDES


def best_style(fighter: Fighter) -> str:
    return "ranged" if fighter.stats["firepower"] > fighter.stats["strength"] else "melee"


def best_defence(attacker: Fighter, defender: Fighter, force: int) -> str:
    if not scoring.dodge_needs(attacker, defender):
        return BLOCK
    dodging, blocking = (_sum(wounds(attacker, defender, force, how)) for how in (DODGE, BLOCK))
    return DODGE if dodging < blocking else BLOCK


def answer(attacker: Fighter, defender: Fighter, force: int, how: str) -> Blow:
    """What that defence against that AF comes to."""
    return _blow(wounds(attacker, defender, force, how))


def blow(attacker: Fighter, defender: Fighter, force: int | None) -> Blow:
    style = best_style(attacker)
    rolled = (scoring.attack_force(attacker, style, face) for face in FACES)
    ways: Counter[int] = Counter()
    for each in rolled if force is None else (force,):
        ways += wounds(attacker, defender, each, best_defence(attacker, defender, each))
    return _blow(ways)


def wounds(attacker: Fighter, defender: Fighter, force: int, how: str) -> Counter[int]:
    """In how many of the 36 ways each damage comes about."""
    dodging = how == DODGE
    struck = SIDES - scoring.dodge_needs(attacker, defender) * dodging
    ways = Counter({0: _WAYS - struck * SIDES})
    for face in FACES:
        face *= not defender.has(HELPLESS)
        defence = scoring.defence_force(defender, face, off_balance=dodging)
        ways[scoring.damage(force, defence)] += struck
    return ways


def _sum(ways: Counter[int]) -> int:
    return sum(amount * count for amount, count in ways.items())


def _blow(ways: Counter[int]) -> Blow:
    damage = {amount: count / ways.total() for amount, count in ways.items()}
    return Blow(1 - damage.get(0, 0), damage)
