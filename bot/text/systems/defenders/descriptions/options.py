"""Descriptions of the options that can be added to 3D&T's Ataque Especial (special attack)."""

from bot.text.language import N_

ABOUT = {
    "amplo": N_(
        "For 2 more MP, and with Firepower only, one roll strikes several foes, and each defends. "
        "You name them, since distance is the story's (house rule)."
    ),
    "lento": N_("With Firepower only. The target has +2 to dodge it (one source)."),
    "paralisante": N_(
        "For 1 more MP, it deals its damage and paralyses too (one source). The paralysis costs a "
        "further 2 to 20 MP: the target tests Constitution, or is helpless for a turn for each, "
        "until hurt again."
    ),
    "penetrante": N_(
        "For 1 more MP, the target has Armor -2 against it, though never under 0 (house rule)."
    ),
    "perigoso": N_("For 1 more MP, a 5 is a critical too."),
    "perto-da-morte": N_(
        "It costs 1 MP less, though never under 1, and can be used only while your HP are down to "
        "your Constitution."
    ),
    "poderoso": N_(
        "For 1 more MP, a critical triples your Strength or Firepower instead of doubling it."
    ),
    "preciso": N_(
        "The target has Skill -2 in DF against it (one source), though never under 0 (house rule)."
    ),
    "teleguiado": N_("With Firepower only. The target has -2 to dodge it."),
}
