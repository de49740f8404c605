"""Picks the traits that matter in a fight, in the form in which a match stores them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from pydantic import TypeAdapter

from rules.defenders import catalogue
from rules.defenders.abilities import Ability
from rules.defenders.catalogue import BUILT_IN, FORMER, Catalogue
from rules.defenders.traits import (
    RESERVED,
    SCALE,
    SCALES,
    TYPES,
    covered,
    exceptions,
    inside,
    listed,
    options,
    style_of,
    takes_style,
)
from rules.house import HouseRules
from rules.sheet import Trait, Traits

# In a played trait's details, this stands before each kind of attack that it is no help against.
EXCEPTED = "except:"
# In an elementalist's details, this says that a spell's `schools` count as well as its `element`.
BY_SCHOOL = "by:school"

_ABILITY = TypeAdapter(Ability)


def played(traits: Traits, house: HouseRules) -> Traits:
    """Returns the traits that matter in a fight.

    A player's own words are removed, since they stay out of a match's record as names do.
    """
    return tuple(dict.fromkeys(_played(traits, catalogue.of_server(house.abilities))))


def _played(traits: Traits, known: Catalogue) -> Iterator[Trait]:
    for trait in traits:
        if trait.key in TYPES.values():
            yield Trait("", trait.key, details=" ".join(listed(trait.details)))
        elif trait.key == SCALE and trait.details in SCALES[1:]:
            yield Trait("", SCALE, details=trait.details)
        for each in (trait, *(replace(held, on=trait.on) for held in inside(trait, known))):
            if (ability := known.abilities.get(each.key or "")) and ability.enters_fights:
                chosen = options(each, known)
                excepted = (EXCEPTED + kind for kind in exceptions(each, known))
                details = " ".join([*_choices(each, ability), *chosen, *excepted])
                yield _copy(replace(each, details=details), known)
                copies = (_copy(Trait("", key), known) for key in chosen)
                yield from (option for option in copies if option.rule)


def _choices(trait: Trait, ability: Ability) -> tuple[str, ...]:
    if takes_style(ability):
        return tuple(filter(None, [style_of(trait.details)]))
    is_defence = any(each.listed for each in ability.bonuses)
    return covered(trait.details) if is_defence else listed(trait.details)


def completed(played: Traits, house: HouseRules) -> Traits:
    """Adds to the played traits what version 4 of the rules gives a caster beyond their sheet.

    It is written into the traits, so that a match of an earlier version never gains it.
    """
    known, found = catalogue.of_server(house.abilities), list[Trait]()
    states = set[str]()
    for trait in played:
        own = ability.states if (ability := ability_of(trait)) else ()
        states.update(own)
        marked = replace(trait, details=f"{trait.details} {BY_SCHOOL}".strip())
        found.append(marked if "elementalist" in own else trait)
    held = {each.key for each in played}
    common = (
        Trait(each.name, key)
        for key, each in known.abilities.items()
        if each.known_by == "caster" and catalogue.is_recent(key) and key not in held
    )
    return (*found, *(common if "caster" in states else ()))


def was_played_formerly(played: Trait) -> bool:
    """Tells whether versions 2 and 3 of the rules have this played trait."""
    former = FORMER.abilities.get(played.key or "")
    return bool(played.rule or played.key in RESERVED or (former and former.played))


def without_exceptions(played: Trait) -> Trait:
    words = (each for each in played.details.split() if not each.startswith(EXCEPTED))
    return replace(played, details=" ".join(words))


def _copy(trait: Trait, known: Catalogue) -> Trait:
    ability = known.abilities[trait.key or ""]
    rule = ""
    if ability is not BUILT_IN.abilities.get(trait.key or ""):
        rule = rule_of(ability)
    level = max(1, min(trait.level, ability.levels))
    return Trait(ability.name, trait.key, level, trait.details, on=trait.on, rule=rule)


def rule_of(ability: Ability) -> str:
    """Returns the copy of an ability that a match keeps."""
    return _ABILITY.dump_json(replace(ability, about=""), exclude_defaults=True).decode()


def ability_of(trait: Trait) -> Ability | None:
    """Returns a played trait's ability, which for a server's own is the match's copy."""
    return _copied(trait.rule) if trait.rule else BUILT_IN.abilities.get(trait.key or "")


@lru_cache(maxsize=512)
def _copied(rule: str) -> Ability:
    return _ABILITY.validate_json(rule)
