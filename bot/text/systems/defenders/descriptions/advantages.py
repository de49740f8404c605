"""Descriptions of the 3D&T advantages and manoeuvres that have an effect in Riposte's fights."""

from bot.text.language import N_

_KEEN = N_(
    "One of the Sentidos Especiais. Blind, or against the invisible, you lose nothing in "
    "melee, and only 1 Skill at range and to dodge."
)

ABOUT = {
    "ataque-especial-0": N_(
        "For 1 MP, one attack has Strength or Firepower +1. Among several blows, it is paid for "
        "with each (earlier edition)."
    ),
    "ataque-concentrado": N_(
        "Each turn spent gathering yourself adds 1 to the Strength or Firepower of your next "
        "attack, up to your Constitution. Meanwhile your DF is Armor alone, and any damage loses "
        "it all. It costs no MP (earlier edition)."
    ),
    "golpe-final": N_(
        "Where the death test is on, you can strike a foe who is at 0 HP, and whose DF is Armor "
        "alone (house rule). Damage forces another death test, and the worse result stands "
        "(earlier edition)."
    ),
    "aceleracao": N_(
        "For 1 MP a fight, you have +1 to dodge, and +1 to initiative (earlier edition). It is "
        "paid by itself at the start, if you can pay (house rule). It does not add to Teleporte."
    ),
    "voo": N_(
        "You can fly. Where there is room to, melee attackers who do not fly have Skill -2 against "
        "you, and spells that work through the ground cannot reach you (house rule)."
    ),
    "membros-elasticos": N_(
        "Your limbs stretch, so you strike flyers in melee with no penalty (house rule)."
    ),
    "forma-alternativa": N_(
        "You can change form. For a turn and no MP, the one that you choose of Strength, Skill, "
        "Armor and Firepower trades places with the highest of them, until you change back (house "
        "rule)."
    ),
    "adaptador": N_(
        "You attack with any damage type, without the usual -1 to Strength or Firepower. If you "
        "choose none, the one that the target resists least is used (house rule)."
    ),
    "arena": N_("Skill +2 while you fight on your own kind of ground."),
    "armadura-extra": N_(
        "Your Armor counts twice against what is listed after it, as in `Armadura Extra (fogo)`, "
        "and three times on a critical. Besides damage types, it can list Força, Poder de Fogo or "
        "Magia (one source). With nothing listed, it does nothing."
    ),
    "ataque-especial": N_(
        "For 1 MP a level, one attack has +2 a level to Strength or Firepower, which a critical "
        "doubles too. The sheet says which, and any options: `Ataque Especial (F, Poderoso)`. If "
        "it says neither, the higher is taken (house rule). It never costs under 1 point or 1 MP."
    ),
    "ataque-multiplo": N_(
        "From two melee blows up to your Skill, at 1 MP each. Each is rolled and defended on its "
        "own. They go round the targets that you name, and stop at 25 (house rule). An Ataque "
        "Especial is paid for with each blow (earlier edition)."
    ),
    "deflexao": N_(
        "For 2 MP, your Skill counts twice in DF against one attack made with Firepower. It uses "
        "up one of your dodges for the round."
    ),
    "energia-extra": N_(
        "For 2 MP and your turn, you have all your HP back as your next turn begins. Until then "
        "your DF is Armor alone, and any damage spoils it. At level 1, your HP must be down to "
        "your Constitution; at level 2, any time will do."
    ),
    "energia-vital": N_(
        "2 HP can pay for 1 MP. They are taken only for the MP that you lack (house rule)."
    ),
    "inimigo": N_("Skill +2 while you fight the kind of creature that you have studied."),
    "invisibilidade": N_(
        "You spend a turn to vanish, and 1 MP a turn to stay so. Foes fight you as the blind do: "
        "Skill -1 in melee, and -3 at range, with spells and to dodge. Ver o Invisível and Xamã "
        "see through it. Attacking does not end it (house rule)."
    ),
    "invulnerabilidade": N_(
        "Damage of what is listed after it, as in `Invulnerabilidade (fogo)`, is divided by 10 "
        "after DF, and rounded down. Besides damage types, it can list Força, Poder de Fogo or "
        "Magia (one source). With nothing listed, it does nothing."
    ),
    "magia-irresistivel": N_(
        "Whoever tests Constitution against one of your spells has -1 for each level."
    ),
    "membros-extras": N_(
        "Each level gives DF +1. Or you can attack with them, for no MP: one more blow a level, "
        "rolled without Skill, and the DF is lost until your next turn."
    ),
    "paralisia": N_(
        "An attack for 2 MP or more, which deals no damage. If it beats DF, the target tests "
        "Constitution, or is helpless for a turn for each MP. Damage frees them. You can spend up "
        "to 20 (house rule)."
    ),
    "poder-oculto": N_(
        "Each turn and 1 MP that you spend adds 1 to a characteristic of your choice for the rest "
        "of the fight, up to 5 in all. Meanwhile your DF is Armor alone. Your maximum HP and MP "
        "stay as they are (house rule)."
    ),
    "pontos-de-magia-extras": N_("10 more MP for each level."),
    "pontos-de-vida-extras": N_("10 more HP for each level."),
    "reflexao": N_(
        "For 2 MP, your Skill counts twice in DF against one attack made with Firepower. If your "
        "DF holds, the attack goes back with the same AF, and its maker can only block (house "
        "rule). It uses up one of your dodges for the round."
    ),
    "regeneracao": N_(
        "You regain 1 HP a turn. It comes as your turn begins, and not at 0 HP (house rule)."
    ),
    "resistencia-a-magia": N_(
        "+2 when you test Constitution against a foe's spell or advantage. It does not lessen "
        "damage, or help against your own Fúria."
    ),
    "teleporte": N_(
        "For 1 MP, you dodge one attack with +2. You also have +2 to initiative, for nothing "
        "(earlier edition). It does not add to Aceleração."
    ),
    "tiro-carregavel": N_(
        "For 2 MP and your turn, your next shot has twice your Firepower. Until your next turn "
        "your DF is Armor alone, and any damage before you shoot loses the charge."
    ),
    "tiro-multiplo": N_(
        "From two shots up to your Skill, at 1 MP each. Each is rolled and defended on its own. "
        "They go round the targets that you name, and stop at 25 (house rule)."
    ),
    "toque-de-energia": N_(
        "From 1 MP up to your Armor, for one roll against the foes that you name as near (house "
        "rule). AF is Armor + 1d + the MP, with no Skill and no critical. Some sources give a die "
        "for each MP instead, so a server can choose (house rule)."
    ),
    "torcida": N_(
        "Before your crowd you have Skill +1, and each foe tests Constitution once, or has Skill "
        "-1 for the fight."
    ),
    "sentidos-especiais": N_(
        "1 point buys three senses, listed after it, and 2 buy them all. Audição Aguçada, Radar "
        "and Ver o Invisível count in a fight. Faro Aguçado, Infravisão, Visão Aguçada and Visão "
        "de Raio X are left to the story."
    ),
    "audicao-agucada": _KEEN,
    "radar": _KEEN,
    "ver-o-invisivel": N_(
        "One of the Sentidos Especiais. You fight the invisible with no penalty."
    ),
    "xama": N_(
        "You fight the invisible with no penalty. Your dealings with spirits are left to the story."
    ),
}
