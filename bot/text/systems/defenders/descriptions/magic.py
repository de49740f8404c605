"""Descriptions of 3D&T's schools of magic and spells, as Riposte plays them."""

from bot.text.language import N_

_SCHOOL = N_(
    "A school of magic. You know Ataque Mágico, Proteção Mágica, Cancelamento de Magia, Detecção "
    "de Magia, Força Mágica and Pequenos Desejos, and any spell that your sheet lists. Riposte "
    "does not check a spell's school (house rule)."
)

ABOUT = {
    "magia-branca": _SCHOOL,
    "magia-elemental": _SCHOOL,
    "magia-negra": _SCHOOL,
    "arcano": N_(
        "Magia Branca, Magia Elemental and Magia Negra in one. You know the spells that every "
        "caster does, and any that your sheet lists."
    ),
    "elementalista": N_(
        "Spells of the element listed after it, as in `Elementalista (fogo)`, cost half, rounded "
        "up. `/lookup` gives each spell's schools, and so its elements."
    ),
    "ataque-magico": N_(
        "For 1 to 5 MP, an attack on one foe with an AF of Skill + 1d + the MP. A critical does "
        "not double the MP (one source)."
    ),
    "protecao-magica": N_(
        "You or an ally have Armor +1 for each 2 MP, up to +5 (one source). The cost is paid again "
        "each turn."
    ),
    "cancelamento-de-magia": N_(
        "Ends one spell that is in force on a fighter, for 2 MP for each MP that it cost."
    ),
    "cura-magica": N_(
        "Heals you or an ally by 1d for each 2 MP. It takes up to 20 dice, and raises an ally from "
        "0 HP unless they are dead (house rule). Or, for 4 MP, it ends blindness, paralysis or "
        "poison, and Sono too (house rule)."
    ),
    "aumento-de-dano": N_(
        "For 1 to 5 MP a turn, you or an ally have Strength +1 for each MP, and strike in melee as "
        "magic does."
    ),
    "barreira-mistica": N_(
        "For 1 to 5 MP a turn, you or an ally have Armor +2 for each MP, against magic only."
    ),
    "bola-de-fogo": N_(
        "For 1 to 10 MP, one roll of Skill + 1d + the MP, as fire damage, and each target defends. "
        "You name the foes in its area (house rule). Its element is fire."
    ),
    "enxame-de-trovoes": N_(
        "For 4 MP, an attack on one foe with an AF of Skill + 2d, against which Armor counts as 0."
    ),
    "a-lanca-infalivel-de-talude": N_(
        "For 1 to 5 MP, an attack with an AF of 2 for each MP and no die. The target cannot dodge, "
        "and their DF is Armor alone. It is one blow at one foe (house rule)."
    ),
    "cegueira": N_(
        "For 3 MP, one foe tests Constitution or is blind: Skill -1 to attack in melee, and -3 at "
        "range, with spells and to dodge. It lasts for the fight, unless cured or cancelled (house "
        "rule)."
    ),
    "paralisia-magia": N_(
        "For 2 MP a target, each tests Constitution, or is helpless until attacked: they lose "
        "their turns, and their DF is Armor alone."
    ),
    "sono": N_(
        "For 3 MP a target, each tests Constitution, or is helpless until damaged: they lose their "
        "turns, and their DF is Armor alone."
    ),
}
