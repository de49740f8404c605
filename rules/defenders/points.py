"""Prices a whole sheet: its characteristics, its traits and its hand-set PV and PM."""

import re
from collections.abc import Iterator
from math import ceil

from rules.defenders import catalogue, traits
from rules.defenders.abilities import Ability
from rules.defenders.catalogue import Catalogue
from rules.defenders.traits import ALL_SENSES, RESERVED, SENSES
from rules.names import fold
from rules.sheet import Pools, Trait, Traits

_UNIT = r"(?:pontos?|points?|pts?\.?|p)"
COST = rf"[-+]? ?\d{{1,3}}(?: ?{_UNIT})?"
# A sheet of each tier is advised to take at most this many points from disadvantages.
MOST_FROM_DISADVANTAGES = {"novice": 3, "fighter": 4}

_STATED_COST = re.compile(rf"(?i)(?:^|[,;] ?)({COST})(?=$|[,;])")
_MARKED_COST = re.compile(
    rf"(?i)(?:^|[,;] ?)([-+]? ?\d{{1,3}} ?{_UNIT}|- ?\d{{1,3}}|\+ ?\d)(?=$|[,;])"
)
# A varying price may follow its details with no comma, as in `Insano (cleptomaníaco -1)`.
_COST_AFTER_WORDS = re.compile(rf"(?i)[^\W\d]{{4}} \(?(-\d(?: ?{_UNIT})?)\)?$")
_PIECES = re.compile(r"[,;/]| (?:e|and) ")
_EVERY = ("todas", "todos", "completa", "all")
CODE = "codigo-de-honra"
# No disadvantage in the catalogue gives more.
_MOST_GIVEN = -3
_FOR_A_POINT = 3
_POOL_FOR_A_POINT = 10


def stated_cost(details: str) -> int | None:
    return _cost(_STATED_COST, details)


def marked_cost(details: str) -> int | None:
    """After an unknown name, a number may count anything. A sign or "pts" makes it a price."""
    return _cost(_MARKED_COST, details)


def without_marked_cost(details: str) -> str:
    return _MARKED_COST.sub("", details).lstrip(",; ")


def _cost(pattern: re.Pattern[str], details: str) -> int | None:
    found = pattern.search(traits.split_explanation(details)[0])
    return int(re.sub(r"[^-\d]", "", found[1])) if found else None


def of_traits(held: Traits, known: Catalogue) -> int:
    """Returns the price of all the traits. Specialisations and single senses are sold in threes."""
    listed = _listed(held)
    special = sum(_specialisations(each, known) for each in listed)
    has_race = any(is_sold_race(each, known) for each in listed)
    senses = 0 if has_race else sum(each.key in ALL_SENSES for each in listed)
    whole = (price(each, known) for each in listed if not _specialisations(each, known))
    return sum(whole) + ceil(special / _FOR_A_POINT) + min(2, ceil(senses / _FOR_A_POINT))


def is_sold_race(trait: Trait, known: Catalogue) -> bool:
    """A kind of monster, such as Dragão, counts as a race only under the heading for races."""
    return (trait.kind if has_stated_price(trait, known) else _kind(trait, known)) == "race"


def has_stated_price(trait: Trait, known: Catalogue) -> bool:
    """Tells whether the trait costs whatever its sheet says.

    That is so for one that is unknown, and for one that became known later, so that no stored
    sheet's points change.
    """
    key = trait.key or ""
    return key not in known.abilities or (catalogue.is_recent(key) and not known.is_own(key))


def of_pools(by_hand: Pools, following: Pools) -> int:
    above = (max(0, most - following.get(pool, most)) for pool, most in by_hand.items())
    return sum(ceil(each / _POOL_FOR_A_POINT) for each in above)


def from_disadvantages(held: Traits, known: Catalogue) -> int:
    listed = (each for each in _listed(held) if _kind(each, known) != "race")
    return -sum(min(0, price(each, known)) for each in listed)


def unpriced(held: Traits, known: Catalogue) -> Iterator[str]:
    """Yields the names of advantages that count nothing, since they are not sold or not known."""
    listed = _listed(held)
    for trait in (*listed, *(each for holder in listed for each in traits.inside(holder, known))):
        if ability := known.abilities.get(trait.key or ""):
            if ability.points is None and ability.kind == "advantage":
                yield from [trait.name] * (trait.key not in ALL_SENSES)
        elif trait.kind not in ("spell", "skill") and marked_cost(trait.details) is None:
            yield trait.name


def price(trait: Trait, known: Catalogue) -> int:
    """Returns the price of one trait on its own."""
    ability, stated = known.abilities.get(trait.key or ""), marked_cost(trait.details)
    if special := _specialisations(trait, known):
        return ceil(special / _FOR_A_POINT)
    if ability is None or has_stated_price(trait, known):
        cost = -abs(stated or 0) if trait.kind == "disadvantage" else stated or 0
        return max(_MOST_GIVEN, cost)
    if trait.key == SENSES:
        return _senses(trait, known)
    if ability.points is None:
        return 0
    if ability.points_to is not None:
        return _varying(trait, ability, known)
    return _fixed(trait, ability, known)


def _fixed(trait: Trait, ability: Ability, known: Catalogue) -> int:
    each = ability.points or 0
    if trait.key == CODE:
        return each * max(trait.level, len(_pieces(trait)))
    if ability.kind == "race":
        # The writer chooses a race's details, which must not be a way to have free advantages.
        held = [t for t in traits.inside(trait, known) if _is_charged(t.key or "", known)]
        worth = sum(price(t, known) for t in held)
        return max(each, worth) if worth > 0 else each
    is_capped = ability.levels > 1 or each < 0
    cost = each * (min(trait.level, ability.levels) if is_capped else trait.level)
    options = [known.abilities[key].points or 0 for key in traits.options(trait, known)]
    return max(1, cost + sum(options)) if options else cost


def _is_charged(key: str, known: Catalogue) -> bool:
    """A race's Voo stays free, as it was before any fight played it."""
    return (known if known.is_own(key) else catalogue.FORMER).abilities[key].played


def _varying(trait: Trait, ability: Ability, known: Catalogue) -> int:
    usual, other = ability.points or 0, ability.points_to or 0
    sign = -1 if min(usual, other) < 0 else 1
    stated = stated_cost(trait.details)
    if stated is None:
        stated = _cost(_COST_AFTER_WORDS, trait.details)
    if stated is None and trait.level > 1:
        stated = trait.level
    held = sum(price(each, known) for each in traits.inside(trait, known))
    cost = (held or usual) if stated is None else sign * abs(stated)
    return sorted((usual, cost, other))[1]


def _senses(trait: Trait, known: Catalogue) -> int:
    named = sum(each.key in ALL_SENSES for each in traits.inside(trait, known))
    extra = (each for each in traits.inside(trait, known) if each.key not in ALL_SENSES)
    is_all = trait.level > 1 or fold(traits.particulars(trait)) in _EVERY or named > _FOR_A_POINT
    return 1 + is_all + sum(max(0, price(each, known)) for each in extra)


def _specialisations(trait: Trait, known: Catalogue) -> int:
    """Counts a trait's specialisations. A whole perícia has 0, as does any other kind of trait."""
    if _kind(trait, known) != "skill":
        return 0
    pieces = _pieces(trait)
    if not trait.key:
        return 0 if marked_cost(trait.details) is not None else len(pieces) or 1
    is_whole = fold(traits.particulars(trait)) in _EVERY or len(pieces) > _FOR_A_POINT
    return 0 if is_whole else len(pieces)


def _pieces(trait: Trait) -> list[str]:
    details = _STATED_COST.sub("", traits.particulars(trait))
    return [each for each in _PIECES.split(details) if each.strip()]


def _kind(trait: Trait, known: Catalogue) -> str | None:
    ability = known.abilities.get(trait.key or "")
    return ability.kind if ability else trait.kind


def _listed(held: Traits) -> list[Trait]:
    return [each for each in held if each.key not in RESERVED]
