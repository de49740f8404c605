"""Works out what a move costs a 3D&T fighter in MP, HP and shots."""

from rules.defenders.abilities import Ability
from rules.defenders.combat import kit
from rules.defenders.combat.kit import Technique, kit_of
from rules.defenders.played_traits import BY_SCHOOL
from rules.defenders.sheet import MP, SHOTS
from rules.defenders.traits import ELEMENTS
from rules.sheet import HP, Pools
from rules.state import Fighter

_HP_FOR_AN_MP = 2


def mp_of(fighter: Fighter, technique: Technique, amount: int = 1, targets: int = 1) -> int:
    mp = technique.mp(amount, targets)
    if technique.is_spell:
        if _is_of(kit_of(fighter.traits).elements, technique.ability):
            mp = -(-mp // 2)
        if "costly-spells" in kit.states(fighter):
            mp *= 2
    return mp


def _is_of(elements: frozenset[str], spell: Ability) -> bool:
    """Tells whether the spell belongs to one of an elementalist's elements."""
    schools = ELEMENTS if "elemental" in spell.schools else spell.schools
    by_school = BY_SCHOOL in elements and not spell.all_schools
    return spell.element in elements or (by_school and not elements.isdisjoint(schools))


def price(fighter: Fighter, mp: int = 0, shots: int = 0) -> Pools:
    """Returns what the fighter pays from each pool.

    Restrição de Poder doubles the MP, Energia Vital pays for missing MP with HP, and Poder
    Vingativo adds 1 HP to any cost in MP.
    """
    states, hp = kit.states(fighter), 0
    if "costly-powers" in states:
        mp *= 2
    if mp and "vengeful" in states:
        hp += 1
    if "pays-with-hp" in states and (short := mp - fighter.pools[MP]) > 0:
        mp, hp = mp - short, hp + _HP_FOR_AN_MP * short
    cost = {MP: mp, HP: hp, SHOTS: shots * (SHOTS in fighter.pools)}
    return {pool: amount for pool, amount in cost.items() if amount}


def buys_mp(cost: Pools) -> bool:
    """Tells whether a price has Energia Vital's HP in it. Poder Vingativo alone takes fewer."""
    return cost.get(HP, 0) >= _HP_FOR_AN_MP
