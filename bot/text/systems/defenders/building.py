"""The words of 3D&T's sheet builder."""

from bot.text.language import N_, _, is_english
from bot.text.systems.building import BuildingText, points_text
from bot.text.systems.defenders import ability_summaries, sheets, spells
from bot.text.systems.defenders.combat_text import CHOICES, DAMAGE_TYPES
from bot.text.systems.defenders.descriptions import ABOUT
from bot.text.systems.defenders.descriptions.summaries import SUMMARIES
from rules import current_house
from rules.defenders import building, catalogue, limits, points, sheet, traits
from rules.defenders.catalogue import Catalogue
from rules.defenders.sheet_parser import lists, vocabulary
from rules.house import HouseRules
from rules.sheet import Trait, Traits

_ARCHETYPES = {
    "Marreta": N_("A heavy hitter"),
    "Andorinha": N_("A nimble archer"),
    "Pirilampo": N_("An apprentice of fire magic"),
    "Tatu": N_("An armored all-rounder"),
    "Ligeiro": N_("A quick and fragile duellist"),
    "Jandira": N_("A steady swordfighter"),
    "Estilingue": N_("A sharpshooter"),
    "Alecrim": N_("A healer who can fight"),
    "Kaede": N_("A master of skill"),
    "Brutamontes": N_("A giant of great strength"),
    "Zefira": N_("A deadly shot"),
    "Ferrolho": N_("A wall of armor"),
    "Fagulha": N_("A fire mage"),
    "Sálvia": N_("A seasoned healer"),
    "Navalha": N_("A whirl of blades"),
    "Trovoada": N_("A thrower of lightning"),
}
_TYPE_FIELDS = {
    traits.TYPES["melee"]: vocabulary.STRENGTH_TYPE,
    traits.TYPES["ranged"]: vocabulary.FIREPOWER_TYPE,
}
_VALUES = {
    **DAMAGE_TYPES,
    "melee": CHOICES["melee"],
    "ranged": CHOICES["ranged"],
    "agua": N_("water"),
    "ar": N_("air"),
    "terra": N_("earth"),
    "espirito": N_("spirit"),
    "cidades": N_("Cities"),
    "ermos": N_("The wilds"),
    "subterrâneos": N_("Underground"),
    "mar": N_("The sea"),
    "céu": N_("The sky"),
    "humanos": N_("Humans"),
    "animais": N_("Beasts"),
    "monstros": N_("Monsters"),
    "mortos-vivos": N_("The undead"),
    "construtos": N_("Constructs"),
}
_INTRODUCTIONS = {
    building.RACE: N_(
        "A character has one race, and is human without one. Riposte adds no racial bonus or "
        "trait, so add any that your table uses yourself."
    ),
    building.ADVANTAGE: N_("Those that count in a fight come first."),
    building.SKILL: N_("A perícia makes tests outside a fight easier."),
    building.SPELL: N_(
        "Spells cost no points, and are paid for in MP. Those whose numbers Riposte plays come "
        "first. A game master rules on those marked 📝."
    ),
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
    building.SKILL: (N_("Perícias (skills)"), N_("What they have learnt, such as medicine")),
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
    building.SUBJECT: N_("Choose where or against whom it counts"),
    building.WHICH_SENSES: N_("Choose three senses"),
}


class DefendersBuildingText(BuildingText):
    def tier(self, points: int) -> str:
        return f"{_(sheets.TIER_NAMES[sheet.tier_of(points)])} · {points_text(points)}"

    def introduction(self, section: str, held: Traits, house: HouseRules, base: int, /) -> str:
        if section == building.DISADVANTAGE:
            return _(
                "Disadvantages may give up to {most} points, and yours give {given}.",
                most=building.most_from_disadvantages(base),
                given=points.from_disadvantages(held, catalogue.of_server(house.abilities)),
            )
        if section == building.SPELL and not limits.is_caster(held, house):
            return _("Spells need a school of magic, so choose one first.")
        return _(_INTRODUCTIONS[section])

    def name(self, trait: Trait, house: HouseRules) -> str:
        if field := _TYPE_FIELDS.get(trait.key or ""):
            return _(sheets.FIELDS[field])
        # The names are Portuguese, so a reader of English is given the English one too.
        ability = catalogue.BUILT_IN.abilities.get(trait.key or "")
        if is_english() and ability and ability.name == trait.name and ability.aliases:
            return f"{trait.name} ({ability.aliases[0]})"
        return trait.name

    def cost(self, trait: Trait, house: HouseRules) -> str:
        spell = catalogue.of_server(house.abilities).abilities.get(trait.key or "")
        if not (spell and spell.cost):
            return ""
        return spells.cost(spell.cost) + " 📝" * spell.is_cast_by_name

    def label(self, trait: Trait, house: HouseRules) -> str:
        if trait.key in _TYPE_FIELDS:
            named = (_(_VALUES[each]) for each in traits.listed(trait.details) if each in _VALUES)
            return f"{self.name(trait, house)}: {', '.join(named)}"
        with current_house.use(house):
            return lists.label(trait)

    def about(self, trait: Trait, house: HouseRules) -> str:
        known = catalogue.of_server(house.abilities)
        return _marked(_about(trait.key or "", known), trait, known)

    def summary(self, trait: Trait, house: HouseRules) -> str:
        known = catalogue.of_server(house.abilities)
        return _marked(_summary(trait.key or "", known), trait, known)

    def answer(self, question: str, value: str, house: HouseRules) -> tuple[str, str]:
        known = catalogue.of_server(house.abilities)
        match question:
            case building.LEVEL:
                return _("Level {level}", level=value), ""
            case building.PRICE:
                return points_text(int(value)), ""
            case building.OPTIONS:
                option = known.abilities[value]
                return f"{option.name} · {points_text(option.points or 0)}", _summary(value, known)
            case building.WHICH_SENSES:
                return known.abilities[value].name, _summary(value, known)
        return _(_VALUES[value]).capitalize(), ""


def _marked(words: str, trait: Trait, known: Catalogue) -> str:
    """Puts a warning before the words about a race that changes nothing in a fight."""
    race = known.abilities.get(trait.key or "")
    if not race or race.kind != building.RACE:
        return words
    held = (known.abilities[each.key or ""] for each in traits.inside(trait, known))
    if any(each.played for each in (race, *held)):
        return words
    return f"{_('No effect in a fight.')} {words}".strip()


def _summary(key: str, known: Catalogue) -> str:
    return _(SUMMARIES[key]) if key in SUMMARIES and not known.is_own(key) else _about(key, known)


def _about(key: str, known: Catalogue) -> str:
    if key not in known.abilities:
        return ""
    if not known.is_own(key):
        return _(ABOUT[key]).replace("`", "")
    ability = known.abilities[key]
    return " ".join(ability.about.split()) or " ".join(ability_summaries.lines(ability))


BUILDING = DefendersBuildingText(
    _STAT_USES,
    _SECTIONS,
    _QUESTIONS,
    _ARCHETYPES,
    N_("A Brazilian adventure game, with powers, flaws and spells."),
    groups={f"{building.SPELL}/{each}": spells.SCHOOLS[each] for each in building.SCHOOLS},
    choose_group=N_("Show one school's spells"),
)
