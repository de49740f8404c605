"""Descriptions of the 3D&T disadvantages that have an effect in Riposte's fights."""

from bot.text.language import N_

ABOUT = {
    "assombrado": N_(
        "A die is rolled as each fight begins. On 4 to 6, you have -1 to every characteristic for "
        "that fight, and your spells cost double."
    ),
    "cego": N_(
        "A Deficiência Física. You have Skill -1 to attack in melee, and -3 at range, with spells "
        "and to dodge. With Audição Aguçada or Radar, those become 0 and -1. Cura Mágica does not "
        "end it."
    ),
    "devocao": N_("-1 to every characteristic in a fight that has nothing to do with your cause."),
    "furia": N_(
        "Whenever you take damage, you test Constitution or fly into a rage. Then you must attack, "
        "and cannot dodge, cast or spend MP. It gives no bonus, and lasts for the rest of the "
        "fight (house rule)."
    ),
    "municao-limitada": N_(
        "You have three shots for each level of Firepower, and each ranged attack uses one. Every "
        "fight begins with all of them (house rule)."
    ),
    "poder-vingativo": N_("Each time that you spend MP, you lose 1 HP as well (one source)."),
    "ponto-fraco": N_(
        "Foes who know your weak spot have Skill +1 against you. Here either all of them know it, "
        "or none (house rule)."
    ),
    "restricao-de-poder": N_(
        "In some circumstances, everything costs you double the MP (house rule)."
    ),
    "vulnerabilidade": N_(
        "Your Armor counts as 0 against what is listed after it, as in `Vulnerabilidade (fogo)` "
        "(one source). With nothing listed, it does nothing."
    ),
}
