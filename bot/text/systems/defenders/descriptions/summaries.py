"""Lines that fit in a menu, for the entries whose descriptions are too long for one."""

from bot.text.language import N_

_SCHOOL = N_("A school of magic, with an attack, a protection and any spells that you add.")
_KEEN = N_("You fight well when blind, or against the invisible.")

SUMMARIES = {
    "aceleracao": N_("You act sooner and dodge better, for 1 MP a fight."),
    "adaptador": N_("You attack with any damage type, with no penalty."),
    "ataque-especial": N_("For 1 MP a level, one attack is stronger by 2 a level."),
    "ataque-multiplo": N_("You strike several melee blows in a turn, at 1 MP each."),
    "deflexao": N_("For 2 MP, your Skill counts twice against a ranged attack."),
    "energia-extra": N_("For 2 MP and a turn without being hurt, you regain all your HP."),
    "invisibilidade": N_("For 1 MP a turn you vanish, and foes fight you as the blind do."),
    "membros-extras": N_("Each level gives one more blow, or else +1 to your defence."),
    "paralisia": N_("For 2 MP or more, an attack leaves a foe helpless instead of hurt."),
    "poder-oculto": N_("Each turn and MP that you spend raises a characteristic for the fight."),
    "reflexao": N_("For 2 MP, you may send a ranged attack back at whoever made it."),
    "resistencia-a-magia": N_("You have +2 to resist spells and powers, though not their damage."),
    "teleporte": N_("You act sooner, and for 1 MP you dodge with +2."),
    "tiro-carregavel": N_("For 2 MP and a turn, your next shot has twice your Firepower."),
    "tiro-multiplo": N_("You fire several shots in a turn, at 1 MP each."),
    "toque-de-energia": N_("You spend MP to strike all who are near, with your Armor."),
    "torcida": N_("Before your crowd you have Skill +1, and foes may have Skill -1."),
    "sentidos-especiais": N_("You have three keen senses, or all seven for 2 points."),
    "voo": N_("While you fly, melee attackers on the ground have Skill -2."),
    "forma-alternativa": N_("You change form, which trades two of your characteristics."),
    "amplo": N_("For 2 more MP, it strikes several foes."),
    "paralisante": N_("For 3 more MP or over, it paralyses as well as hurts."),
    "perto-da-morte": N_("It costs 1 MP less, but works only while your HP are very low."),
    "assombrado": N_("In half of your fights, you have -1 to every characteristic."),
    "cego": N_("You cannot see: Skill -1 in melee, and -3 at range and to dodge."),
    "furia": N_("Damage may send you into a rage, in which you can only attack."),
    "municao-limitada": N_("You have only three shots for each level of Firepower."),
    "ponto-fraco": N_("Foes who know your weak spot have Skill +1 against you."),
    "magia-branca": _SCHOOL,
    "magia-elemental": _SCHOOL,
    "magia-negra": _SCHOOL,
    "arcano": N_("You have all three schools of magic."),
    "elementalista": N_("The spells of one element cost you half their MP."),
    "cura-magica": N_("It heals you or an ally by 1d for each 2 MP."),
    "aumento-de-dano": N_("You or an ally have Strength +1 for each MP a turn."),
    "bola-de-fogo": N_("For 1 to 10 MP, fire strikes several foes at once."),
    "enxame-de-trovoes": N_("For 4 MP, an attack rolls two dice and ignores Armor."),
    "a-lanca-infalivel-de-talude": N_(
        "For 1 to 5 MP, an attack cannot be dodged, and only Armor stops it."
    ),
    "cegueira": N_("For 3 MP, a foe who fails to resist is blind."),
    "paralisia-magia": N_("For 2 MP each, foes who fail to resist are helpless until attacked."),
    "sono": N_("For 3 MP each, foes who fail to resist sleep until hurt."),
    "audicao-agucada": _KEEN,
    "radar": _KEEN,
}
