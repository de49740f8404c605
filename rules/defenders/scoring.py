"""The sums, one face at a time. Matches and the autopilot both use these."""

from rules.events import Term, Terms, total
from rules.state import Fighter

SIDES = 6
FACES = range(1, SIDES + 1)
CRITICAL = 6
STYLES = {"melee": "strength", "ranged": "firepower"}
SURPRISED = "surprised"
HELPLESS = "helpless"
REGENERATES_FROM = 50


def initiative(fighter: Fighter) -> Terms:
    return (Term("skill", fighter.stats["skill"]),)


def attack(attacker: Fighter, style: str, face: int) -> Terms:
    return Term("skill", attacker.stats["skill"]), _doubled(attacker, STYLES[style], face)


def defence(defender: Fighter, face: int, *, off_balance: bool) -> Terms:
    """A failed dodge leaves the defender off balance. The helpless have no die: face 0."""
    skilled = not off_balance and not _hindered(defender)
    return Term("skill", defender.stats["skill"] * skilled), _doubled(defender, "armor", face)


def attack_force(attacker: Fighter, style: str, face: int) -> int:
    return face + int(total(attack(attacker, style, face)))


def defence_force(defender: Fighter, face: int, *, off_balance: bool) -> int:
    return face + int(total(defence(defender, face, off_balance=off_balance)))


def damage(attack_force: int, defence_force: int) -> int:
    return max(0, attack_force - defence_force)


def needed(target: int) -> int:
    """The highest face that passes a check. A 6 always fails."""
    return min(target, SIDES - 1)


def dodge_needs(attacker: Fighter, defender: Fighter) -> int:
    """The highest face that dodges; 0 when no dodge is offered."""
    if _hindered(defender):
        return 0
    return max(0, needed(defender.stats["skill"] - attacker.stats["skill"]))


def regenerated(fighter: Fighter, hp: int) -> int:
    """The HP that a turn which is reached with `hp` starts on."""
    if fighter.stats["constitution"] < REGENERATES_FROM:
        return hp
    return min(fighter.max_hp, hp + max(hp // 2, 50))


def _hindered(fighter: Fighter) -> bool:
    return fighter.has(SURPRISED) or fighter.has(HELPLESS)


def _doubled(fighter: Fighter, stat: str, face: int) -> Term:
    level = fighter.stats[stat]
    return Term(stat, 2 * level, "double") if face == CRITICAL else Term(stat, level)
