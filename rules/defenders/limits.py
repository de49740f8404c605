"""Refuses the traits that would make a server's limit on points mean nothing."""

from collections.abc import Iterator

from rules.defenders import catalogue, played_traits, points, traits
from rules.defenders.catalogue import Catalogue
from rules.defenders.combat.kit import kit_of
from rules.errors import Refusal
from rules.house import HouseRules
from rules.sheet import Trait, Traits

# A race may withstand this many damage types at no cost.
_RACIAL_TYPES = 2


def faults(held: Traits, house: HouseRules) -> Iterator[Refusal]:
    known = catalogue.of_server(house.abilities)
    if traits.scale_of(held) != traits.SCALES[0]:
        yield Refusal("scale-limited", typed=traits.scale_of(held).title())
    priced = (each for each in held if not points.has_stated_price(each, known))
    if len(races := [each.name for each in priced if points.is_sold_race(each, known)]) > 1:
        yield Refusal("one-race", names=races)
    if spells := refused_spells(held, house):
        yield Refusal("spells-need-school", names=spells)
    racial = (t for each in held for t in traits.inside(each, known) if _is_sweeping(t))
    if unsold := [each.name for each in (*held, *racial) if _is_unsold(each, known)]:
        yield Refusal("not-sold", names=unsold)


def counted(held: Traits, known: Catalogue) -> Traits:
    """Leaves out the disadvantages that are not in the catalogue, which give no points back."""
    return tuple(
        each
        for each in held
        if not points.has_stated_price(each, known) or points.price(each, known) >= 0
    )


def is_caster(held: Traits, house: HouseRules) -> bool:
    return "caster" in kit_of(played_traits.played(held, house)).states


def unschooled(held: Traits, house: HouseRules) -> Traits:
    """Returns the spells of a sheet that has no school of magic."""
    known = catalogue.of_server(house.abilities).abilities
    spells = tuple(t for t in held if (each := known.get(t.key or "")) and each.kind == "spell")
    return () if not spells or is_caster(held, house) else spells


def barred_spells(held: Traits, house: HouseRules) -> Traits:
    """Returns the spells that stay on a sheet, and cannot be cast, for want of a school.

    A sheet could list these before they were known, so they must not keep it out of a fight.
    """
    known = catalogue.of_server(house.abilities)
    spells = () if house.point_limit is None else unschooled(held, house)
    return tuple(each for each in spells if points.has_stated_price(each, known))


def refused_spells(held: Traits, house: HouseRules) -> list[str]:
    """Names the spells for which a sheet without a school is refused."""
    known = catalogue.of_server(house.abilities)
    spells = () if house.point_limit is None else unschooled(held, house)
    return [each.name for each in spells if not points.has_stated_price(each, known)]


def _is_unsold(trait: Trait, known: Catalogue) -> bool:
    ability = known.abilities.get(trait.key or "")
    if not ability or ability.points is not None or ability.kind != "advantage":
        return False
    return any(each.listed for each in ability.bonuses)


def _is_sweeping(trait: Trait) -> bool:
    covered = traits.covered(trait.details)
    return len(covered) > _RACIAL_TYPES or not set(covered) <= traits.DAMAGE_TYPES.keys()
