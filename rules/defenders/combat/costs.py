"""Works out what a move costs a 3D&T fighter in MP, HP and shots."""

from rules.defenders.combat import kit
from rules.defenders.combat.kit import Technique, kit_of
from rules.defenders.sheet import MP, SHOTS
from rules.sheet import HP, Pools
from rules.state import Fighter

_HP_FOR_AN_MP = 2


def mp_of(fighter: Fighter, technique: Technique, amount: int = 1, targets: int = 1) -> int:
    mp = technique.mp(amount, targets)
    if technique.is_spell:
        if technique.ability.element in kit_of(fighter.traits).elements:
            mp = -(-mp // 2)
        if "costly-spells" in kit.states(fighter):
            mp *= 2
    return mp


def price(fighter: Fighter, mp: int = 0, shots: int = 0) -> Pools:
    """Returns what the fighter pays from each pool.

    Energia Vital pays for missing MP with HP, and Poder Vingativo adds 1 HP to any cost in MP.
    """
    states, hp = kit.states(fighter), 0
    if mp and "vengeful" in states:
        hp += 1
    if "pays-with-hp" in states and (short := mp - fighter.pools[MP]) > 0:
        mp, hp = mp - short, hp + _HP_FOR_AN_MP * short
    cost = {MP: mp, HP: hp, SHOTS: shots * (SHOTS in fighter.pools)}
    return {pool: amount for pool, amount in cost.items() if amount}
