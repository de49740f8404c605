"""Reads a stored sheet's traits again, since the abilities or the reader may have changed."""

from dataclasses import replace
from functools import lru_cache

from rules import current_house
from rules.defenders import catalogue
from rules.defenders.catalogue import BUILT_IN, FORMER
from rules.defenders.sheet_parser import lists, trait_limits
from rules.defenders.sheet_parser.grammar import Item
from rules.defenders.traits import RESERVED, key_for
from rules.house import HouseRules
from rules.sheet import Trait, Traits


def reread(held: Traits, house: HouseRules) -> Traits:
    """Returns the traits as they would be read today, if they were typed in this server."""
    return _merged(held, house.abilities)


@lru_cache(maxsize=1_024)
def _merged(held: Traits, abilities: str) -> Traits:
    """An earlier release stored a trait a second time for the line that explained it."""
    with current_house.use(HouseRules(abilities=abilities)):
        found = lists.merged(each for trait in held for each in _reread(trait, abilities))
    return tuple(replace(each, details=trait_limits.shortened(each.details)) for each in found)


@lru_cache(maxsize=4_096)
def _reread(trait: Trait, abilities: str) -> Traits:
    if trait.key in RESERVED:
        return (trait,)
    if built_in := FORMER.abilities.get(trait.key or ""):
        if "caster" in built_in.states:
            return tuple(lists.with_spells(trait, []))
        # An earlier release gave two levels to a race that was in the heading and in the list.
        return (replace(trait, level=1) if built_in.kind == "race" else trait,)
    # A server that has replaced a built-in may have given it another name.
    if (recent := BUILT_IN.abilities.get(trait.key or "")) and recent.name == trait.name:
        return (trait,)
    # A server may give an old key to another ability, so its own are always found by name.
    if trait.key and trait.key == key_for(trait.name, trait.kind, catalogue.of_server(abilities)):
        return (trait,)
    found = lists.read([("e", each) for each in _items(trait)], trait.kind, [])
    if not any(each.key for each in found):
        return (replace(trait, key=None),)
    return tuple(replace(each, on=trait.on) for each in found)


def _items(trait: Trait) -> list[Item]:
    """Two unknown names with "e" between them were stored as one."""
    *others, last = trait.name.split(" e ")
    level = f"x{trait.level}" * (trait.level > 1)
    return [*map(Item, others), Item(last, tuple(filter(None, (level, trait.details))))]
