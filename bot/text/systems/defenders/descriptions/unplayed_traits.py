"""Short descriptions of the 3D&T advantages and disadvantages that have no effect in a fight."""

from bot.text.language import N_

ABOUT = {
    "aliado": N_("A companion whom you can count on."),
    "alquimista": N_("You work magic through alchemy. Your spells cost the usual MP here."),
    "aparencia-inofensiva": N_("You look far less dangerous than you are."),
    "boa-fama": N_("People have heard of you, and think well of you."),
    "clericato": N_("You are a priest of some god or faith."),
    "familiar": N_("A small creature is bound to you by magic."),
    "genialidade": N_("You have +2 in tests of perícias, whether or not you have learnt them."),
    "imortal": N_("Death does not hold you for long. 0 HP is still a defeat here (house rule)."),
    "ligacao-natural": N_("You and an Aliado understand each other without words."),
    "mentor": N_("A teacher who still guides you."),
    "paladino": N_("You are a holy warrior."),
    "parceiro": N_("You and a companion can fight as one."),
    "patrono": N_("Someone powerful, or an organisation, backs you."),
    "telepatia": N_("You can read minds."),
    "area-de-batalha": N_("You can carry a fight to a place that favours you."),
    "memoria-expandida": N_("You forget nothing."),
    "possessao": N_("You can take over another's body."),
    "riqueza": N_("You are very rich."),
    "separacao": N_("You can split into copies of yourself."),
    "faro-agucado": N_("One of the Sentidos Especiais: a very keen nose."),
    "infravisao": N_("One of the Sentidos Especiais: you see heat."),
    "visao-agucada": N_("One of the Sentidos Especiais: you see very far."),
    "visao-de-raio-x": N_("One of the Sentidos Especiais: you see through things."),
    "ambiente-especial": N_("You weaken away from your own environment."),
    "bateria": N_("You run on a store of energy that has to be recharged."),
    "codigo-de-honra": N_("A rule that you never break. Each code counts on its own."),
    "fetiche": N_("You need a certain object to work magic."),
    "inculto": N_(
        "You have -3 in tests of perícias, except in Animais, Esporte and Sobrevivência (one "
        "source)."
    ),
    "ma-fama": N_("People have heard of you, and distrust you."),
    "modelo-especial": N_("Gear that is made for others does not fit your body."),
    "monstruoso": N_("Your looks frighten people."),
    "protegido-indefeso": N_("There is someone whom you must keep safe."),
    "dependencia": N_("You cannot live without something rare or terrible."),
    "interferencia": N_("Signals and devices go wrong around you."),
    "interferencia-magica": N_("Magic goes wrong around you."),
    "insano": N_("A disorder of the mind. The worse it is, the more points it gives."),
    "poder-vergonhoso": N_("There is something embarrassing about how your powers work."),
    "deficiencia-fisica": N_(
        "A disability, listed after it. Only blindness counts in a fight: `Deficiência Física "
        "(Cego)`."
    ),
    "maldicao": N_("You are under a curse, mild or grave."),
}
