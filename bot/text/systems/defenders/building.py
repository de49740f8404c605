"""The words of 3D&T's sheet builder."""

from bot.text.language import N_, _
from bot.text.systems.building import BuildingText, points_text
from bot.text.systems.defenders import ability_summaries, sheets
from bot.text.systems.defenders.combat_text import DAMAGE_TYPES, STATS
from bot.text.systems.defenders.descriptions import ABOUT
from rules import current_house
from rules.defenders import building, catalogue, points, sheet, traits
from rules.defenders.catalogue import Catalogue
from rules.defenders.sheet_parser import lists, vocabulary
from rules.house import HouseRules
from rules.sheet import Sheet, Trait, Traits

_LETTERS = ("F", "H", "R", "A", "PdF")
_TYPE_FIELDS = {
    traits.TYPES["melee"]: vocabulary.STRENGTH_TYPE,
    traits.TYPES["ranged"]: vocabulary.FIREPOWER_TYPE,
}
_VALUES = {
    **DAMAGE_TYPES,
    "melee": STATS["strength"],
    "ranged": STATS["firepower"],
    "agua": N_("water"),
    "ar": N_("air"),
    "terra": N_("earth"),
    "espirito": N_("spirit"),
}
_INTRODUCTIONS = {
    building.RACE: N_(
        "A character has one race, and is human without one. A sheet's numbers already include "
        "any racial bonus, so none is added."
    ),
    building.ADVANTAGE: N_("Those that count in a fight come first."),
    building.SKILL: N_("A perícia makes tests outside a fight easier."),
    building.SPELL: N_("Spells cost no points. They are paid for in MP, when they are cast."),
    building.DAMAGE: N_("A damage type is free, and matters against some foes' defences."),
}
_STAT_USES = {
    "strength": N_("For melee attacks"),
    "skill": N_("For every attack and defence"),
    "constitution": N_("5 HP and 5 MP a level"),
    "armor": N_("For defence"),
    "firepower": N_("For ranged attacks"),
}
_SECTIONS = {
    building.RACE: (N_("Race"), N_("An elf, a robot, a vampire and more")),
    building.ADVANTAGE: (N_("Advantages"), N_("Powers that cost points")),
    building.DISADVANTAGE: (N_("Disadvantages"), N_("Flaws that give points back")),
    building.SKILL: (N_("Perícias"), N_("What they have learnt, such as medicine")),
    building.SPELL: (N_("Spells"), N_("A school of magic, and its spells")),
    building.DAMAGE: (N_("Damage types"), N_("Whether their attacks cut, burn or freeze")),
}
_QUESTIONS = {
    building.LEVEL: N_("Choose a level"),
    building.PRICE: N_("Choose how much it is worth"),
    building.STYLE: N_("Choose which attacks it is for"),
    building.OPTIONS: N_("Add options, if you like"),
    building.TYPE: N_("Choose a damage type"),
    building.ELEMENT: N_("Choose an element"),
    building.WHICH_SENSES: N_("Choose three senses"),
}


class DefendersBuildingText(BuildingText):
    def tier(self, points: int) -> str:
        return f"{_(sheets.TIER_NAMES[sheet.tier_of(points)])} · {points_text(points)}"

    def archetype(self, sheet: Sheet) -> str:
        levels = zip(_LETTERS, sheet.stats.values(), strict=True)
        return " ".join(f"{letter}{level}" for letter, level in levels)

    def introduction(self, section: str, held: Traits, house: HouseRules, budget: int, /) -> str:
        if section == building.DISADVANTAGE:
            return _(
                "Disadvantages may give up to {most} points, and yours give {given}.",
                most=building.most_from_disadvantages(budget),
                given=points.from_disadvantages(held, catalogue.of_server(house.abilities)),
            )
        if section == building.SPELL and not building.is_caster(held, house):
            return _("Spells need a school of magic, so choose one first.")
        return _(_INTRODUCTIONS[section])

    def name(self, trait: Trait, house: HouseRules) -> str:
        if field := _TYPE_FIELDS.get(trait.key or ""):
            return _(sheets.FIELDS[field])
        return trait.name

    def label(self, trait: Trait, house: HouseRules) -> str:
        if trait.key in _TYPE_FIELDS:
            named = (_(_VALUES[each]) for each in traits.listed(trait.details) if each in _VALUES)
            return f"{self.name(trait, house)}: {', '.join(named)}"
        with current_house.use(house):
            return lists.label(trait)

    def about(self, trait: Trait, house: HouseRules) -> str:
        return _about(trait.key or "", catalogue.of_server(house.abilities))

    def answer(self, question: str, value: str, house: HouseRules) -> tuple[str, str]:
        known = catalogue.of_server(house.abilities)
        match question:
            case building.LEVEL:
                return _("Level {level}", level=value), ""
            case building.PRICE:
                return points_text(int(value)), ""
            case building.OPTIONS:
                option = known.abilities[value]
                return f"{option.name} · {points_text(option.points or 0)}", _about(value, known)
            case building.WHICH_SENSES:
                return known.abilities[value].name, _about(value, known)
        return _(_VALUES[value]).capitalize(), ""


def _about(key: str, known: Catalogue) -> str:
    if key not in known.abilities:
        return ""
    if not known.is_own(key):
        return _(ABOUT[key]).replace("`", "")
    ability = known.abilities[key]
    return " ".join(ability.about.split()) or " ".join(ability_summaries.lines(ability))


BUILDING = DefendersBuildingText(_STAT_USES, _SECTIONS, _QUESTIONS)
