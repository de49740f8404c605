"""The steps of building a 3D&T sheet: which traits are on offer, and what each one asks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rules.building import BuildingRules, TraitQuestion, section_of
from rules.defenders import catalogue, limits, points, sheet, traits
from rules.defenders.abilities import Ability
from rules.defenders.catalogue import BUILT_IN, Catalogue
from rules.defenders.sheet_parser import fields, trait_limits
from rules.defenders.traits import ALL_SENSES, SENSES, TYPES
from rules.errors import Refusal
from rules.house import HouseRules
from rules.names import fold
from rules.sheet import Sheet, Stats, Trait, Traits

RACE, ADVANTAGE, DISADVANTAGE, SKILL, SPELL = "race", "advantage", "disadvantage", "skill", "spell"
DAMAGE = "damage"
# Spells are also listed by these schools. "any" holds those that every school can learn.
SCHOOLS = ("branca", "negra", *traits.ELEMENTS, "any")
# These are the keys of the questions that a trait can ask.
LEVEL, PRICE, STYLE, OPTIONS = "level", "price", "style", "options"
TYPE, ELEMENT, WHICH_SENSES, SUBJECT = "type", "element", "senses", "subject"

# A sheet writes these values in its details with another spelling than their keys.
_SPELLINGS = {
    "melee": "F",
    "ranged": "PdF",
    "perfuracao": "perfuração",
    "eletrico": "elétrico",
    "quimico": "químico",
    "sonico": "sônico",
    "agua": "água",
    "espirito": "espírito",
}
# These are suggestions, written as a sheet has them. A player may type any other.
_SUBJECTS = {
    "arena": ("cidades", "ermos", "subterrâneos", "mar", "céu"),
    "inimigo": ("humanos", "animais", "monstros", "mortos-vivos", "construtos"),
}
# The sources give no advice beyond a Fighter, so the last two are Riposte's own.
_MOST_FROM_DISADVANTAGES = {**points.MOST_FROM_DISADVANTAGES, "champion": 5, "legend": 6}
_LEVELS_OFFERED = 10
_CODES_OFFERED = 4
_SENSES_FOR_A_POINT = 3
_MOST_VALUES = 25


def most_from_disadvantages(base: int) -> int:
    tier = sheet.tier_of(max(base, sheet.TIERS["novice"]))
    return _MOST_FROM_DISADVANTAGES[tier or "legend"]


class DefendersBuilding(BuildingRules):
    sections = (RACE, ADVANTAGE, DISADVANTAGE, SKILL, SPELL, DAMAGE)
    first_tier = sheet.TIERS["novice"]

    def offers(self, section: str, sheet: Sheet, house: HouseRules, base: int) -> list[Trait]:
        known, held = catalogue.of_server(house.abilities), sheet.traits
        section, school = section_of(section), section.partition("/")[2]
        if section == DAMAGE:
            every = [Trait("", key, details="esmagamento") for key in TYPES.values()]
        elif section == SPELL and not limits.is_caster(held, house):
            every = [
                _new(key, sheet.stats, known) for key, a in _sold(known) if "caster" in a.states
            ]
        else:
            every = [
                _new(key, sheet.stats, known)
                for key, each in _sold(known)
                if each.kind == section and (not school or _is_of(school, each))
            ]
        inside = (each for holder in held for each in traits.inside(holder, known))
        taken = {each.key for each in (*held, *inside)}
        offered = [each for each in every if each.key not in taken]
        if section == DISADVANTAGE:
            room = max(0, most_from_disadvantages(base) - _given(held, known))
            return [each for each in offered if _given((each,), known) <= room]
        return offered

    def groups(self, section: str, sheet: Sheet, house: HouseRules) -> list[str]:
        has_schools = section == SPELL and limits.is_caster(sheet.traits, house)
        return [f"{SPELL}/{each}" for each in SCHOOLS if has_schools]

    def added(self, held: Traits, trait: Trait, house: HouseRules) -> Traits:
        known = catalogue.of_server(house.abilities)
        if _kind(trait, known) == RACE:
            held = tuple(each for each in held if _kind(each, known) != RACE)
        trait_limits.check(fields.listed((*held, trait)))
        return (*held, trait)

    def shows(self, trait: Trait) -> bool:
        return trait.key not in (traits.SCALE, traits.POINTS)

    def questions(self, trait: Trait, house: HouseRules) -> list[TraitQuestion]:
        known = catalogue.of_server(house.abilities)
        details = list(_detail_questions(trait, known))
        rewritten = _written({each.key: each.chosen for each in details}, known)
        # An answer writes the details afresh, so those that hold a player's own words are not
        # asked about.
        is_plain = _pieces(trait.details) <= _pieces(rewritten)
        return [*_level_question(trait, known), *(details if is_plain else ())]

    def answered(
        self, trait: Trait, question: str, answer: Sequence[str], house: HouseRules
    ) -> Trait:
        known = catalogue.of_server(house.abilities)
        if question == LEVEL:
            return replace(trait, level=int(answer[0]))
        answers = {each.key: each.chosen for each in _detail_questions(trait, known)}
        changed = replace(trait, details=_written(answers | {question: answer}, known))
        # A change of style drops the options that only the other style can take.
        answers = {each.key: each.chosen for each in _detail_questions(changed, known)}
        return replace(trait, details=_written(answers, known))

    def faults(
        self, held: Traits, before: Traits, house: HouseRules, base: int
    ) -> Iterator[Refusal]:
        known = catalogue.of_server(house.abilities)
        given, most = _given(held, known), most_from_disadvantages(base)
        if given > max(most, _given(before, known)):
            yield Refusal("build-disadvantages", given=given, most=most)
        spells = _unschooled(held, house)
        is_new = not set(spells) <= set(_unschooled(before, house))
        # A sheet that the server's limit refuses for its spells is not told so twice.
        if is_new and not limits.refused_spells(held, house):
            yield Refusal("build-school", names=spells)

    def advanced(self, sheet: Sheet, before: Sheet, house: HouseRules) -> Traits:
        """A stated total that was right stays right. Any other is kept as it was stated."""
        if traits.stated_points(sheet.traits) != self.spent(before, house):
            return sheet.traits
        total = max(0, self.spent(sheet, house))
        return tuple(replace(t, level=total) if t.key == traits.POINTS else t for t in sheet.traits)


def _sold(known: Catalogue) -> list[tuple[str, Ability]]:
    """Lists what can be chosen: a server's own first, then what fights play, then the rest."""
    sold = (
        (key, each)
        for key, each in known.abilities.items()
        if not each.known_by and (each.points is not None or each.kind == SPELL)
    )

    def rank(pair: tuple[str, Ability]) -> tuple[bool, bool, bool, str]:
        key, each = pair
        # The few spells that Riposte began with are the ones that most casters want.
        is_rarer = each.kind == SPELL and catalogue.is_recent(key)
        return not known.is_own(key), not each.played, is_rarer, fold(each.name)

    return sorted(sold, key=rank)


def _is_of(school: str, spell: Ability) -> bool:
    """Tells whether a school lists the spell. One that names no school is open to all."""
    schools = spell.schools or (spell.element or "any",)
    return school in schools or ("elemental" in schools and school in traits.ELEMENTS)


def _new(key: str, stats: Stats, known: Catalogue) -> Trait:
    """Returns a trait with a first answer to each question that needs one."""
    ability = known.abilities[key]
    trait = Trait(ability.name, key, kind=None if key in BUILT_IN.abilities else ability.kind)
    answers = {
        each.key: each.values[: each.most]
        for each in _detail_questions(trait, known)
        if each.least and not each.chosen
    }
    if STYLE in answers and stats["firepower"] > stats["strength"]:
        answers[STYLE] = ["ranged"]
    return replace(trait, details=_written(answers, known))


def _level_question(trait: Trait, known: Catalogue) -> Iterator[TraitQuestion]:
    ability = known.abilities.get(trait.key or "")
    if not ability or ability.points is None or ability.kind == RACE:
        return
    highest = _CODES_OFFERED if trait.key == points.CODE else ability.levels
    if highest > 1:
        top = min(highest, trait.level + _LEVELS_OFFERED - 1)
        levels = [str(level) for level in range(1, top + 1)][-_MOST_VALUES:]
        yield TraitQuestion(LEVEL, levels, [str(trait.level)])


def _detail_questions(trait: Trait, known: Catalogue) -> Iterator[TraitQuestion]:
    ability = known.abilities.get(trait.key or "")
    if trait.key in TYPES.values() or (ability and any(each.listed for each in ability.bonuses)):
        yield _one_of(TYPE, list(traits.DAMAGE_TYPES), trait)
    elif ability and "elementalist" in ability.states:
        yield _one_of(ELEMENT, list(traits.ELEMENTS), trait)
    elif subjects := _SUBJECTS.get(trait.key or ""):
        chosen = [each for each in subjects if fold(each) in _pieces(trait.details)]
        yield TraitQuestion(SUBJECT, subjects, chosen[:1], least=0)
    if ability:
        yield from _ability_questions(trait, ability, known)


def _ability_questions(trait: Trait, ability: Ability, known: Catalogue) -> Iterator[TraitQuestion]:
    if traits.takes_style(ability):
        yield _one_of(STYLE, list(TYPES), trait)
    if options := _options_for(trait, known):
        yield TraitQuestion(OPTIONS, options, traits.options(trait, known), 0, len(options))
    if trait.key == SENSES and trait.level == 1:
        chosen = [each.key for each in traits.inside(trait, known) if each.key in ALL_SENSES]
        if len(chosen) <= _SENSES_FOR_A_POINT:
            yield TraitQuestion(WHICH_SENSES, ALL_SENSES, chosen, 1, _SENSES_FOR_A_POINT)
    if ability.points is not None and ability.points_to is not None:
        step = 1 if ability.points_to > ability.points else -1
        prices = [str(each) for each in range(ability.points, ability.points_to + step, step)]
        yield TraitQuestion(PRICE, prices[:_MOST_VALUES], [str(points.price(trait, known))])


def _one_of(key: str, values: Sequence[str], trait: Trait) -> TraitQuestion:
    named = [each for each in traits.listed(trait.details) if each in values]
    return TraitQuestion(key, values, named[:1])


def _options_for(trait: Trait, known: Catalogue) -> list[str]:
    style = traits.style_of(trait.details)
    return [
        key
        for key, each in known.abilities.items()
        if each.of == trait.key
        and (not style or all(action.style in (None, style) for action in each.actions))
    ][:_MOST_VALUES]


def _written(answers: Mapping[str, Sequence[str]], known: Catalogue) -> str:
    """Writes answers as the details that a player would have typed."""

    def word(question: str, value: str) -> str:
        if question in (OPTIONS, WHICH_SENSES):
            return known.abilities[value].name
        return _SPELLINGS.get(value, value)

    return ", ".join(word(key, value) for key, values in answers.items() for value in values)


def _pieces(details: str) -> set[str]:
    return {fold(each.strip()) for each in details.split(",")} - {""}


def _kind(trait: Trait, known: Catalogue) -> str | None:
    ability = known.abilities.get(trait.key or "")
    return ability.kind if ability else trait.kind


def _given(held: Traits, known: Catalogue) -> int:
    return points.from_disadvantages(held, known)


def _unschooled(held: Traits, house: HouseRules) -> list[str]:
    return [each.name for each in limits.unschooled(held, house)]
