"""Holds Riposte's abilities and a server's own, and finds one by the name that a player wrote."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from importlib.resources import files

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
        """The name of an ability that was `replaced` finds the ability that stands in its place."""
        self.abilities = abilities
        self._keys: dict[str, list[str]] = {}
        for key, ability in abilities.items():
            former = (replaced or {}).get(key, ability)
            for name in dict.fromkeys(map(stem, (*ability.names, *former.names))):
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


def place_of(key: str, ability: Ability) -> str:
    """Returns the key of the built-in that a server's ability replaces, or else its own key."""
    return key if key in BUILT_IN.abilities else BUILT_IN.key_of(ability.name, ability.kind) or key


def with_own(own: Mapping[str, Ability]) -> Catalogue:
    places = {key: place_of(key, each) for key, each in own.items()}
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


def _shipped(name: str) -> dict[str, Ability]:
    return parse(files("rules.defenders").joinpath(name).read_text(encoding="utf-8"))


_OLDER_KEYS = {stem(name): key for name, key in _OLDER_NAMES.items()}
BUILT_IN = Catalogue(_shipped("catalogue.toml") | _shipped("names.toml"))
