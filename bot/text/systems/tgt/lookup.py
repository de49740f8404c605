"""What `/lookup` says of TGT's own words, in Discord's markup."""

from collections.abc import Iterator

from bot.text.language import _
from bot.text.systems.lookup import Definition, Lookup
from rules.house import HouseRules
from rules.tgt import sheet


class TgtLookup(Lookup):
    def glossary(self, house: HouseRules) -> list[Definition]:
        return [*_sheets(house), *_aspects(), *_fights(house)]


def _sheets(house: HouseRules) -> Iterator[Definition]:
    yield Definition(
        _("Points"),
        ("points", "point", "pontos", "ponto", "pts"),
        _(
            "A sheet spends up to {budget} points, one for each level of an Aspect above 0. All "
            "of them suit a gladiator, and two or fewer a peaceful character. `/sheet build` "
            "keeps count for you.",
            budget=sheet.BUDGET,
        ),
    )
    yield Definition(
        "XP",
        ("experience", "experiência", "level", "levels", "nível", "níveis"),
        _(
            "Experience. A rated match gives {win} XP for a win, {draw} for a draw and {loss} "
            "for a loss at 0 HP. Level 2 takes {second} XP. Levels bring titles and roles, and "
            "never points.",
            win=house.tgt_xp_win,
            draw=house.tgt_xp_draw,
            loss=house.tgt_xp_loss,
            second=sheet.xp_for(2, house),
        ),
    )
    yield Definition(
        _("Aspect"),
        ("aspect", "aspects", "aspecto", "aspectos", "stats", "atributos"),
        _(
            "One of the five numbers on a sheet. Speed, Strength and Stamina run from -3 to +3, "
            "where 0 is average. Weapon and Armor run from 0 to +3."
        ),
    )


def _aspects() -> Iterator[Definition]:
    yield Definition(
        _("Speed"),
        ("speed", "velocidade"),
        _(
            "It is added to your initiative and your defence, and half of it to your attack. "
            "Armor 2 caps it at +2, and Armor 3 at +1."
        ),
    )
    yield Definition(
        _("Strength"),
        ("strength", "força"),
        _("It is added to your attack, and to the Severity of your hits."),
    )
    yield Definition(
        _("Stamina"),
        ("stamina", "vigor"),
        _("Each level gives 7 HP, and takes 1 from the Severity of every hit on you."),
    )
    yield Definition(
        _("Weapon"),
        ("weapon", "arma"),
        _(
            "It runs from bare hands at 0 to a giant warhammer at +3. It is added to your "
            "attack and to Severity, until you are disarmed."
        ),
    )
    yield Definition(
        _("Armor"),
        ("armor", "armour", "armadura"),
        _(
            "It runs from clothes at 0 to plate at +3. It is added to your defence, and taken "
            "from the Severity of every hit on you. Heavy armor caps your Speed."
        ),
    )


def _fights(house: HouseRules) -> Iterator[Definition]:
    yield Definition(
        _("Severity"),
        ("severity", "severidade", "gravidade", "damage", "dano"),
        _(
            "The damage of an attack that hits: a die + your Strength and Weapon - their "
            "Stamina and Armor."
        ),
    )
    yield Definition(
        _("Standard Dice"),
        ("standard dice", "dados padrão", "dados simples"),
        _(
            "A fight on natural rolls alone, which needs no sheet. Nothing is added to the "
            "dice, and a fighter has {hp} HP.",
            hp=house.standard_hp,
        ),
    )
    yield Definition(
        _("Hit points (HP)"),
        ("HP", "hit points", "PV", "PVs", "pontos de vida"),
        _("The damage that you can take: 30 + 7 × Stamina. At 0 you are out of the fight."),
    )
    yield Definition(
        _("Attack and defence"),
        (
            "attack",
            "defence",
            "defense",
            "ataque",
            "defesa",
            "attack and defence",
            "ataque e defesa",
        ),
        _(
            "An attack is a die + half Speed + Strength + Weapon, and a defence is a die + "
            "Speed + Armor. An attack that beats the defence deals its Severity."
        ),
    )
    yield Definition(
        _("Body parts"),
        ("aim", "body part", "body parts", "mira", "parte do corpo", "partes do corpo"),
        _(
            "The part that you aim at decides which dice are rolled. A small die favours "
            "whoever has the better Aspects."
        ),
    )
    yield Definition(
        _("Initiative"),
        ("initiative", "iniciativa"),
        _("Everyone rolls 1d20 + Speed once, as the fight begins, and the highest acts first."),
    )
    yield Definition(
        _("Double strike"),
        ("double strike", "golpe duplo", "ataque duplo"),
        _(
            "Two attacks in one turn, each with its own aim. Unless a match's terms say "
            "otherwise, each fighter has {count} to use.",
            count=house.double_strikes,
        ),
    )
    yield Definition(
        _("Disarming"),
        ("disarm", "disarming", "desarme", "desarmar"),
        _(
            "It needs a hit, and a natural 15 or more for Severity. The opponent's Weapon or "
            "Armor is then 0 for the rest of the match. You may try once for each."
        ),
    )
