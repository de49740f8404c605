"""Reads and writes a TGT sheet's traits: the names of its gear, and its optional body parts."""

import re
from collections.abc import Mapping

from rules.errors import Refusal
from rules.house import HouseRules
from rules.names import fold
from rules.sheet import Trait, Traits
from rules.tgt import body

FIELDS = {
    "weapon_name": ("weapon name", "nome da arma"),
    "armor_name": ("armor name", "armour name", "nome da armadura"),
    "body": ("body parts", "partes do corpo"),
}
LONGEST_NAME = 40

_MOST_PARTS = 25

_GEAR = {"weapon_name": "weapon", "armor_name": "armor"}
_SEPARATOR = re.compile(r"[,;/&+]|\b(?:and|an|a|e|uma|um)\b", re.IGNORECASE)
_NOTHING = {"", "-", "none", "nenhuma", "nenhum"}


def read(typed: Mapping[str, str], house: HouseRules | None) -> Traits:
    """Turns the typed fields into traits.

    A body part is spelt as in the `house` table, and one that is not there is kept as it was typed.
    """
    names = {item: _tidy(typed.get(field, "")) for field, item in _GEAR.items()}
    gear = tuple(Trait(name, item) for item, name in names.items() if name)
    parts = filter(None, map(_tidy, _SEPARATOR.split(typed.get("body", ""))))
    known = {body.part_key(each): _part(each, house) for each in parts}
    if len(known) > _MOST_PARTS:
        raise Refusal("body-too-many", limit=_MOST_PARTS)
    return (*gear, *body.has(*known.values()))


def write(traits: Traits) -> dict[str, str]:
    fields = {field: gear_name(traits, item) or "" for field, item in _GEAR.items()}
    return fields | {"body": ", ".join(each.name for each in traits if each.key == body.PART)}


def gear_name(traits: Traits, item: str) -> str | None:
    return next((each.name for each in traits if each.key == item), None)


def _tidy(typed: str) -> str:
    name = " ".join("".join(char for char in typed if char.isprintable() or char.isspace()).split())
    if len(name) > LONGEST_NAME:
        raise Refusal("name-too-long", length=len(name), limit=LONGEST_NAME)
    return "" if fold(name) in _NOTHING else name


def _part(typed: str, house: HouseRules | None) -> str:
    key = body.part_key(typed)
    table = (house or HouseRules()).body
    return next((each.name for each in table if body.part_key(each.name) == key), typed)
