"""The text on a 3D&T sheet: its points, its traits, and advice on how it is built."""

from collections.abc import Iterator

from bot.text.language import N_, _, ngettext
from bot.text.markup import clip
from bot.text.systems.defenders.combat_text import DAMAGE_TYPES
from rules import current_house
from rules.defenders import catalogue, limits, points, sheet, traits
from rules.defenders.catalogue import Catalogue
from rules.defenders.sheet_parser import fields, lists, vocabulary
from rules.defenders.sheet_parser.stored_traits import reread
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import Pools, Stats, Trait, Traits

FIELDS = {
    vocabulary.TRAITS: N_("Traits"),
    vocabulary.STRENGTH_TYPE: N_("Strength type"),
    vocabulary.FIREPOWER_TYPE: N_("Firepower type"),
    vocabulary.SCALE: N_("Scale"),
    vocabulary.POINTS: N_("Stated points"),
}
TIER_NAMES = {
    "common": N_("Common Person"),
    "novice": N_("Novice"),
    "fighter": N_("Fighter"),
    "champion": N_("Champion"),
    "legend": N_("Legend"),
    None: N_("beyond Legend"),
}


def field_text(key: str, text: str) -> str:
    if key == vocabulary.SCALE:
        return text.title()
    if key in (vocabulary.STRENGTH_TYPE, vocabulary.FIREPOWER_TYPE):
        return ", ".join(_(DAMAGE_TYPES[each]) for each in text.split(", ") if each)
    return text


def total(stats: Stats, house: HouseRules, held: Traits = (), pools: Pools | None = None) -> str:
    spent = SYSTEMS[sheet.KEY].total(stats, house, held, pools or {})
    tier = _(TIER_NAMES[sheet.tier_of(spent)])
    return ngettext("{n} point, {tier}", "{n} points, {tier}", spent, tier=tier)


def advice(stats: Stats, house: HouseRules, held: Traits) -> list[str]:
    return list(_advice(stats, house, reread(held, house), catalogue.of_server(house.abilities)))


def _advice(stats: Stats, house: HouseRules, held: Traits, known: Catalogue) -> Iterator[str]:
    if stats["skill"] < 2:
        yield _("Skill counts in every attack and defence, so under 2 makes for hard fights.")
    tier = sheet.tier_of(SYSTEMS[sheet.KEY].total(stats, house, held, {}))
    most, given = (
        points.MOST_FROM_DISADVANTAGES.get(tier or ""),
        points.from_disadvantages(held, known),
    )
    if most and given > most:
        yield _(
            "Disadvantages give {given} points here. For a {tier}, they usually stop at {most}.",
            given=given,
            tier=_(TIER_NAMES[tier]),
            most=most,
        )
    for trait in held:
        if idle := set(traits.named_options(trait, known)) - set(traits.options(trait, known)):
            names = ", ".join(sorted(known.abilities[key].name for key in idle))
            yield _(
                "These options are for Firepower only, so they do nothing here: {names}.",
                names=names,
            )
    if free := list(points.unpriced(held, known)):
        yield _("With no price, these count no points: {names}.", names=clip(", ".join(free), 150))


def groups(held: Traits, house: HouseRules) -> dict[str, list[str]]:
    known = catalogue.of_server(house.abilities)
    played, named, kept = list[str](), list[str](), list[str]()
    with current_house.use(house):
        barred = limits.barred_spells(held := reread(held, house), house)
        for trait in (each for each in fields.listed(held) if each not in barred):
            if _is_played(trait, known):
                played.append(_played_label(trait, known))
            elif (ability := known.abilities.get(trait.key or "")) and ability.is_cast_by_name:
                named.append(lists.label(trait))
            else:
                kept.append(lists.label(trait))
            inside = (each for each in traits.inside(trait, known) if _is_played(each, known))
            played += [_played_label(each, known) for each in inside]
        unschooled = [lists.label(each) for each in barred]
    return {
        _("Riposte plays these"): played,
        _("Cast, for the game master to rule on"): named,
        _("Not cast without a school of magic"): unschooled,
        _("Kept, and not played in fights"): kept,
    }


def _is_played(trait: Trait, known: Catalogue) -> bool:
    ability = known.abilities.get(trait.key or "")
    return bool(ability and ability.played) and not traits.lacks_type(trait, known)


def _played_label(trait: Trait, known: Catalogue) -> str:
    if known.abilities[trait.key or ""].story:
        return _("{trait}, when switched on", trait=lists.label(trait))
    return lists.label(trait)
