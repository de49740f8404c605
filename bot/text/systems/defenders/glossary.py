"""What `/lookup` says of 3D&T's own words, in Discord's markup."""

from collections.abc import Iterator

from bot.text.language import _
from bot.text.systems.defenders.sheets import TIER_NAMES
from bot.text.systems.lookup import Definition
from rules.defenders.sheet import TIERS
from rules.house import HouseRules

_TIER_SPELLINGS = {
    "common": ("common person", "pessoa comum"),
    "novice": ("novice", "novato", "novata"),
    "fighter": ("fighter", "lutador", "lutadora"),
    "champion": ("champion", "campeão", "campeã"),
    "legend": ("legend", "lenda"),
}


def definitions(house: HouseRules) -> list[Definition]:
    return [*_points(house), *_characteristics(), *_fights(), *_tiers(house), *_traits()]


def _points(house: HouseRules) -> Iterator[Definition]:
    yield Definition(
        _("Points"),
        (
            "points",
            "point",
            "pontos",
            "ponto",
            "pts",
            "pontuação",
            "character points",
            "pontos de personagem",
        ),
        _(
            "You build a character with points. Each level of a characteristic costs 1, up to "
            "level 5, and more after that. Advantages cost points too, and disadvantages give "
            "some back. `/sheet build` keeps count for you."
        )
        + _limit(house),
    )
    yield Definition(
        "XP",
        ("experience", "experience points", "experiência", "pontos de experiência", "PE", "PEs"),
        _(
            "Experience. A win in a rated match gives {win} XP, and a game master can award "
            "more in a scene. Every {price} XP buys one more point, which you spend with "
            "`/sheet build`.",
            win=house.defenders_xp_win,
            price=house.defenders_xp_point,
        ),
    )


def _limit(house: HouseRules) -> str:
    if house.point_limit is None:
        return ""
    return "\n" + _(
        "This server's limit of {limit} takes the place of a sheet's tier.", limit=house.point_limit
    )


def _tiers(house: HouseRules) -> Iterator[Definition]:
    every = ", ".join(f"{_(TIER_NAMES[key])} {most}" for key, most in TIERS.items())
    about = _(
        "The tier that a sheet is built to says how many points it has, before any that XP "
        "buys: {tiers}.",
        tiers=every,
    ) + _limit(house)
    yield Definition(_("Tier"), ("tier", "tiers", "categoria", "categorias"), about)
    for key, most in TIERS.items():
        text = _("A character of up to {points} points.", points=most)
        yield Definition(_(TIER_NAMES[key]), _TIER_SPELLINGS[key], f"{text} {about}")


def _characteristics() -> Iterator[Definition]:
    yield Definition(
        _("Characteristics"),
        (
            "characteristics",
            "characteristic",
            "características",
            "característica",
            "stats",
            "atributos",
        ),
        _(
            "The five numbers on a sheet: Strength, Skill, Constitution, Armor and Firepower. "
            "An ordinary person has 0 in each, and heroes have 1 to 5."
        ),
    )
    yield Definition(
        _("Strength"),
        ("strength", "força", "F"),
        _(
            "F on a sheet. It is how hard you hit up close, with or without a weapon, and it is "
            "added to the AF of a melee attack."
        ),
    )
    yield Definition(
        _("Skill"),
        ("skill", "habilidade", "H"),
        _(
            "H on a sheet. It is agility and wits, and it counts in initiative, in every attack "
            "and defence, and in dodging. Under 2 makes for hard fights."
        ),
    )
    yield Definition(
        _("Constitution"),
        ("constitution", "resistance", "resistência", "R"),
        _(
            "R on a sheet. Each level gives 5 HP and 5 MP, and helps you to resist spells. At 0 "
            "you have just 1 HP."
        ),
    )
    yield Definition(
        _("Armor"),
        ("armor", "armour", "armadura", "A"),
        _(
            "A on a sheet. It is whatever protects you, from a shield to a thick hide, and it "
            "is added to your DF."
        ),
    )
    yield Definition(
        _("Firepower"),
        ("firepower", "fire power", "poder de fogo", "PdF"),
        _(
            "PdF on a sheet. It is how hard you hit from afar, with arrows, stones or rays, and "
            "it is added to the AF of a ranged attack."
        ),
    )


def _fights() -> Iterator[Definition]:
    yield Definition(
        _("Hit points (HP)"),
        ("HP", "hit points", "PV", "PVs", "pontos de vida"),
        _(
            "The damage that you can take: 5 for each level of Constitution, and at least 1. At "
            "0 you are out of the fight."
        ),
    )
    yield Definition(
        _("Magic points (MP)"),
        ("MP", "magic points", "mana", "PM", "PMs", "pontos de magia"),
        _(
            "They pay for spells and for many advantages, so fighters use them too. You have 5 "
            "for each level of Constitution, and at least 1."
        ),
    )
    yield Definition(
        _("Attack Force (AF)"),
        ("AF", "attack force", "FA", "força de ataque"),
        _(
            "An attack's total: 1d + Skill + Strength in melee, or Firepower at range. Whatever "
            "it has over the target's DF is the damage."
        ),
    )
    yield Definition(
        _("Defence Force (DF)"),
        ("DF", "defence force", "defense force", "FD", "força de defesa", "block", "bloquear"),
        _(
            "A defence's total: 1d + Skill + Armor. It is taken from the attacker's AF, and "
            "what is left is the damage."
        ),
    )
    yield Definition(
        _("Initiative"),
        ("initiative", "iniciativa"),
        _(
            "Everyone rolls 1d + Skill once, as the fight begins, and the highest acts first. "
            "1d is one six-sided die."
        ),
    )
    yield Definition(
        _("Critical hit"),
        ("critical", "critical hit", "crit", "crítico", "acerto crítico"),
        _("A 6 on the die. It doubles Strength or Firepower in an attack, and Armor in a defence."),
    )
    yield Definition(
        _("Dodging"),
        ("dodge", "dodging", "esquiva", "esquivar"),
        _(
            "With more Skill than the attacker, you may roll 1d to avoid the whole attack. You "
            "need the difference or less, and a 6 always fails. If you fail, your DF has no "
            "Skill."
        ),
    )
    yield Definition(
        _("Checks"),
        ("check", "checks", "test", "teste", "testes"),
        _(
            "Roll 1d, and pass if it is at most the characteristic. A 6 always fails. `/check` "
            "rolls one."
        ),
    )
    yield Definition(
        _("Helpless"),
        ("helpless", "surprised", "indefeso", "surpreso", "surpreendido"),
        _("A helpless or surprised fighter cannot dodge, and their DF is Armor alone."),
    )


def _traits() -> Iterator[Definition]:
    yield Definition(
        _("Advantages"),
        ("advantage", "advantages", "vantagem", "vantagens"),
        _(
            "Powers and talents that you buy with points, such as Ataque Especial or Voo. Look "
            "one up by name for its price."
        ),
    )
    yield Definition(
        _("Disadvantages"),
        ("disadvantage", "disadvantages", "desvantagem", "desvantagens"),
        _(
            "Flaws and vows, such as Fúria or Código de Honra. Each gives points back, to spend "
            "on something else."
        ),
    )
    yield Definition(
        _("Races"),
        ("race", "races", "raça", "raças", "vantagem única"),
        _("What a character is, if not human, such as Elfo or Anão. A character has one at most."),
    )
    yield Definition(
        _("Perícias"),
        ("perícia", "perícias", "skills", "specialisation", "especialização"),
        _(
            "Fields of training, such as Crime or Medicina. They count in `/check`, and not in "
            "fights. Any three of their specialisations cost 1 point."
        ),
    )
    yield Definition(
        _("Spells"),
        ("spell", "spells", "magic", "magia", "magias"),
        _(
            "A caster buys a school, such as Magia Branca or Magia Elemental. The spells "
            "themselves cost no points, and are paid for in MP when cast. Riposte plays the "
            "numbers of many. Any other stands on its target by name, for the game master to rule "
            "on."
        ),
    )
    yield Definition(
        _("Sustained spell"),
        ("sustained spell", "sustained", "upkeep", "magia sustentável", "sustentável", "sustentar"),
        _(
            "It lasts while its caster keeps it up, and some cost their MP again each turn. "
            "Between fights it is paid for once, and a rest or the end of the next fight ends it "
            "(house rule)."
        ),
    )
    yield Definition(
        _("Scale"),
        ("scale", "escala", "Ningen", "Sugoi", "Kiodai", "Kami"),
        _(
            "The scales are Ningen, Sugoi, Kiodai and Kami, each ten times as strong as the "
            "last. Heroes are usually Ningen."
        ),
    )
