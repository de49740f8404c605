"""Works out a test of a perícia (a 3D&T skill), or of one of its specialisations."""

import re
from dataclasses import dataclass

from rules.checks import SkillTest
from rules.defenders import catalogue, traits
from rules.defenders.catalogue import Catalogue, stem
from rules.defenders.sheet_parser.stored_traits import reread
from rules.errors import Refusal
from rules.house import HouseRules
from rules.sheet import Trait, Traits

GENIUS = "genialidade"
UNCULTURED = "inculto"

# The key is the difficulty and whether the character is trained. In the two cases that are missing,
# no die is rolled.
_MODIFIERS = {("easy", False): -1, ("medium", True): 1, ("medium", False): -3, ("hard", True): -2}
_OUTDOORS = ("animais", "esporte", "sobrevivencia")
_WHOLE = {stem(word) for word in ("todas", "tudo", "completa", "all", "whole", "full")}
_ITEMS = re.compile(r"[,;/()\[\]]|\s(?:e|and)\s")
_WITH_DETAILS = re.compile(r"([^(:]*)[(:]?(.*)", re.DOTALL)


@dataclass(frozen=True)
class _Skill:
    """A perícia, a specialisation, or both."""

    key: str | None
    specialisation: str = ""

    def name(self, known: Catalogue) -> str:
        if not self.key:
            return self.specialisation
        whole = known.abilities[self.key].name
        return f"{whole} ({self.specialisation})" if self.specialisation else whole

    def covers(self, other: "_Skill") -> bool:
        """One specialisation can belong to several perícias."""
        if self.specialisation:
            return stem(self.specialisation) == stem(other.specialisation)
        return self.key == other.key


def skill_test(held: Traits, house: HouseRules, typed: str, difficulty: str) -> SkillTest:
    known = catalogue.of_server(house.abilities)
    every = _with_those_inside(reread(held, house), known)
    learnt = _learnt(every, known)
    asked = _asked(typed, learnt, known)
    trained = any(each.covers(asked) for each in learnt)
    keys = {each.key for each in every if each.key and bears_on_tests(each.key, known)}
    bonuses = {GENIUS: 2, UNCULTURED: -3 * (asked.key not in _OUTDOORS)}
    partly = (each for each in learnt if each.key == asked.key and not trained)
    return SkillTest(
        asked.name(known),
        difficulty,
        "skill",
        trained,
        _MODIFIERS.get((difficulty, trained)),
        tuple((known.abilities[k].name, n) for k, n in bonuses.items() if n and k in keys),
        tuple(each.specialisation for each in partly),
    )


def bears_on_tests(key: str, known: Catalogue) -> bool:
    """Tells whether the trait changes skill tests.

    A server's own ability that replaces such a trait does only what its data says.
    """
    return key in (GENIUS, UNCULTURED) and not known.is_own(key)


def names(held: Traits, house: HouseRules) -> list[str]:
    """Lists the character's own skills first, and then every perícia."""
    known = catalogue.of_server(house.abilities)
    learnt = _learnt(_with_those_inside(reread(held, house), known), known)
    return list(dict.fromkeys([*(each.name(known) for each in learnt), *_every(known)]))


def _with_those_inside(held: Traits, known: Catalogue) -> list[Trait]:
    return [*held, *(inner for each in held for inner in traits.inside(each, known))]


def _learnt(held: list[Trait], known: Catalogue) -> list[_Skill]:
    found: list[_Skill] = []
    for trait in held:
        ability, listed = known.abilities.get(trait.key or ""), _items(traits.particulars(trait))
        if ability and ability.kind == "skill":
            found += [_Skill(trait.key, each) for each in listed or [""]]
        elif not ability and trait.kind == "skill":
            found += [_Skill(None, each) for each in (trait.name, *listed)]
    return found


def _items(details: str) -> list[str]:
    """Lists the specialisations in the details. A whole perícia has none."""
    items = [each.strip() for each in _ITEMS.split(details) if stem(each)]
    return [] if any(stem(each).split()[0] in _WHOLE for each in items) else items


def _asked(typed: str, learnt: list[_Skill], known: Catalogue) -> _Skill:
    parts = _WITH_DETAILS.fullmatch(typed)
    assert parts
    name, listed = parts[1], _items(parts[2])
    key = known.key_of(name, "skill")
    if key and known.abilities[key].kind == "skill":
        if len(listed) > 1:
            raise Refusal("skill-several", names=listed)
        return _Skill(key, "".join(listed))
    asked = _Skill(None, typed)
    if own := next((each for each in learnt if each.specialisation and each.covers(asked)), None):
        return own
    raise Refusal("skill-unknown", typed=typed, names=_every(known))


def _every(known: Catalogue) -> list[str]:
    return [each.name for each in known.abilities.values() if each.kind == "skill"]
