"""Holds Riposte's abilities and a server's own, and finds one by the name that a player wrote."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from importlib.resources import files
from typing import Any

from pydantic import TypeAdapter

from rules import current_house
from rules.defenders.abilities import Ability
from rules.names import fold

_ABILITIES = TypeAdapter(dict[str, Ability])
_SMALL_WORDS = {"a", "o", "as", "os", "de", "da", "do", "of", "the", "to"}
_PLURALS = (("oes", "ao"), ("aes", "ao"), ("ais", "al"), ("eis", "el"), ("ns", "m"), ("s", ""))
# These are not aliases, since a server's own ability of such a name must not replace today's.
_OLDER_NAMES = {"Levitação": "voo", "Levitation": "voo"}


class Catalogue:
    def __init__(
        self, abilities: Mapping[str, Ability], replaced: Mapping[str, Ability] | None = None
    ) -> None:
        """The name of an ability that was `replaced` finds the ability that stands in its place.

        A name that a server uses never finds a recent built-in, since the server may have had it
        first.
        """
        self.abilities = abilities
        self._keys: dict[str, list[str]] = {}
        own = [each for key, each in abilities.items() if replaced and each != replaced.get(key)]
        taken = {stem(name) for each in own for name in each.names}
        for key, ability in abilities.items():
            former = (replaced or {}).get(key, ability)
            names = dict.fromkeys(map(stem, (*ability.names, *former.names)))
            kept = () if ability is (replaced or {}).get(key) else map(stem, ability.names)
            yielded = taken.difference(kept) if taken and is_recent(key) else ()
            for name in (each for each in names if each not in yielded):
                self._keys.setdefault(name, []).append(key)

    def keys_of(self, name: str) -> list[str]:
        return list(self._keys.get(stem(name), ()))

    def key_of(self, name: str, kind: str | None = None) -> str | None:
        """`kind` chooses between namesakes, such as the advantage and the spell Paralisia."""
        keys = self.keys_of(name)
        fitting = (key for key in keys if self.abilities[key].kind == kind)
        return next(fitting, keys[0] if keys else None)

    def present_name(self, name: str) -> str:
        """Returns today's name for one from an earlier edition, and any other name as it is."""
        key = None if self.keys_of(name) else _OLDER_KEYS.get(stem(name))
        return self.abilities[key].name if key else name

    def near(self, typed: str) -> list[str]:
        """Returns the keys of abilities whose names contain the text, or else are spelt alike."""
        part, letters = stem(typed), fold(typed)
        holding = sorted(
            (name for name in self._keys if part and part in name),
            key=lambda name: (name != part, not name.startswith(part), f" {part}" not in name),
        )
        found = [key for name in holding for key in self._keys[name]]
        # A word that is half typed may have lost more to `stem` than the whole one would.
        found += [
            key
            for key, each in self.abilities.items()
            if any(letters in fold(name) for name in each.names)
        ]
        alike = () if found else get_close_matches(part, self._keys, 5, 0.7)
        return list(dict.fromkeys([*found, *(key for name in alike for key in self._keys[name])]))

    def is_own(self, key: str) -> bool:
        return self.abilities[key] is not BUILT_IN.abilities.get(key)


@lru_cache(maxsize=1_024)
def stem(name: str) -> str:
    """Reduces a name to a form that ignores plurals, gender, accents and small words."""
    words = [word for word in re.findall(r"\w+", fold(name)) if word not in _SMALL_WORDS]
    return " ".join(map(_stem, words))


def _stem(word: str) -> str:
    ending = next((pair for pair in _PLURALS if word.endswith(pair[0]) and len(word) > 3), None)
    word = word.removesuffix(ending[0]) + ending[1] if ending else word
    return word[:3] + word[3:].rstrip("aeo")


def parse(text: str) -> dict[str, Ability]:
    """Reads abilities from TOML.

    Bad input raises ValueError, as it does in tomllib and pydantic.
    """
    return _ABILITIES.validate_python(tomllib.loads(text))


def is_recent(key: str | None) -> bool:
    """Tells whether this built-in came with version 4 of the rules, after servers had their own."""
    return key in BUILT_IN.abilities and key not in FORMER.abilities


def places_of(own: Mapping[str, Ability]) -> dict[str, str]:
    """Maps each of a server's keys to that of the built-in which it replaces, or else to itself.

    Only the first to name a recent built-in replaces it, so that no stored file loses an ability.
    """
    places: dict[str, str] = {}
    for key, ability in own.items():
        if key in BUILT_IN.abilities:
            places[key] = key
        elif former := FORMER.key_of(ability.name, ability.kind):
            places[key] = former
        else:
            recent = BUILT_IN.key_of(ability.name, ability.kind)
            is_free = recent not in (*own, *places.values()) and not ability.of
            places[key] = recent if recent and is_free else key
    return places


def with_own(own: Mapping[str, Ability]) -> Catalogue:
    places = places_of(own)
    placed = {
        places[key]: replace(each, of=places.get(each.of or "", each.of))
        for key, each in own.items()
    }
    return Catalogue({**BUILT_IN.abilities, **placed}, BUILT_IN.abilities)


@lru_cache(maxsize=64)
def of_server(own: str) -> Catalogue:
    """Returns a server's catalogue. `own` is its file of abilities, which was already checked."""
    return with_own(parse(own)) if own else BUILT_IN


def current() -> Catalogue:
    """Returns the catalogue of the server whose sheet is being read or written."""
    return of_server(current_house.get().abilities)


def ability_with(key: str | None) -> Ability | None:
    return current().abilities.get(key or "")


def _shipped(*names: str) -> Catalogue:
    """Reads Riposte's own files. A later one may add fields to an earlier one's ability."""
    merged: dict[str, dict[str, Any]] = {}
    for name in names:
        text = files("rules.defenders").joinpath(name).read_text(encoding="utf-8")
        for key, fields in tomllib.loads(text).items():
            merged[key] = merged.get(key, {}) | fields
    return Catalogue(_ABILITIES.validate_python(merged))


_OLDER_KEYS = {stem(name): key for name, key in _OLDER_NAMES.items()}
# Versions 2 and 3 of the rules have this catalogue.
FORMER = _shipped("catalogue.toml", "names.toml")
BUILT_IN = _shipped("catalogue.toml", "names.toml", "spells.toml", "catalogue_4.toml")
