"""Reads and writes 3D&T sheets in JSON, as `riposte sheet --json` and other tools have them."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from rules.defenders import catalogue, traits
from rules.defenders.sheet import KEY, MP
from rules.defenders.sheet_parser import fields, lists, trait_limits
from rules.defenders.sheet_parser.vocabulary import (
    FIELDS,
    FIREPOWER_TYPE,
    HEADINGS,
    KINDS,
    POINTS,
    SCALE,
    STATS,
    STRENGTH_TYPE,
    TRAITS,
)
from rules.errors import Refusal
from rules.names import fold
from rules.sheet import HP, Note, Trait, Traits

_STATS = {word.replace(" ", ""): key for word, key in STATS.items()}
_FOUNDRY_POOLS = {"vida": HP, "magia": MP}
_FOUNDRY_TYPES = {"forca": STRENGTH_TYPE, "poderdefogo": FIREPOWER_TYPE}
_FOUNDRY_KINDS = {word.replace(" ", ""): key for word, key in HEADINGS.items() if key in KINDS}
_FOUNDRY_KINDS["magia"] = "spell"
_FEWEST_FLAT_STATS = 3


class _Listed(BaseModel, strict=True):
    name: Annotated[str, Field(min_length=1, max_length=trait_limits.LONGEST_NAME)]
    key: str | None = None
    level: Annotated[int, Field(ge=1, le=trait_limits.HIGHEST_LEVEL)] = 1
    details: Annotated[str, Field(max_length=trait_limits.LONGEST_DETAILS)] | None = None


_LIST = TypeAdapter(list[_Listed | str])


def write(held: Traits) -> dict[str, object]:
    written = fields.write(held)
    listed = [
        {"key": each.key, "name": each.name, "level": each.level, "details": each.details}
        for each in fields.listed(held)
    ]
    stated = {key: written[key] for key in (STRENGTH_TYPE, FIREPOWER_TYPE) if written[key]}
    total = {POINTS: int(written[POINTS])} if written[POINTS] else {}
    return {SCALE: traits.scale_of(held), TRAITS: listed, **stated, **total}


def read(item: Mapping[str, Any], notes: list[Note]) -> dict[str, object]:
    """Puts a character into the shape of Riposte's export.

    The item's keys must be in lower case.
    """
    actor = item.get("system", item.get("data"))
    if isinstance(actor, dict) and isinstance(actor.get("abilities"), dict):
        return _foundry(item, actor, notes)
    found = dict(item)
    flat = {key: _STATS[word] for key in item if (word := _squeezed(key)) in _STATS}
    if "stats" not in item and len(flat) >= _FEWEST_FLAT_STATS:
        found["stats"] = {key if key in STATS else flat[key]: found.pop(key) for key in flat}
        found |= {"name": found.pop("nome")} if "nome" in found and "name" not in found else {}
    own = {key: found.pop(key) for key in FIELDS if key != POINTS and key in found}
    if isinstance(listed := own.get(TRAITS), list):
        own[TRAITS] = _text_of(listed)
    if own and isinstance(details := found.get("details") or {}, dict):
        found["details"] = details | own
    return found


def _squeezed(key: str) -> str:
    return fold(key[:40]).replace(" ", "").replace("_", "")


def _text_of(listed: list[object]) -> str:
    if len(listed) > trait_limits.MOST_TRAITS:
        raise Refusal("traits-too-many", limit=trait_limits.MOST_TRAITS)
    try:
        entries = _LIST.validate_python(listed)
    except ValidationError as error:
        raise Refusal("import-trait", place=int(error.errors()[0]["loc"][0]) + 1) from None
    return "\n".join(each if isinstance(each, str) else _line_of(each) for each in entries)


def _line_of(entry: _Listed) -> str:
    known = catalogue.ability_with(entry.key)
    # A kit or a spell may share its name with an advantage, and only its null key says so.
    # A server's own ability has a null key too, since the command line does not know it.
    is_built_in = catalogue.BUILT_IN.key_of(entry.name) and traits.key_for(entry.name, None)
    is_namesake = "key" in entry.model_fields_set and not known and is_built_in
    trait = Trait(known.name if known else entry.name, entry.key, entry.level, entry.details or "")
    return f"{KINDS['other' if is_namesake else None]}: {lists.label(trait)}"


def _foundry(
    item: Mapping[str, Any], actor: Mapping[str, Any], notes: list[Note]
) -> dict[str, object]:
    """Reads an actor that was exported from Foundry VTT."""
    stats = {
        _STATS.get(_squeezed(key), key): _at(each, "total", default=_at(each, "value"))
        for key, each in actor["abilities"].items()
    }
    found: dict[str, object] = {"name": item.get("name"), "system": KEY, "stats": stats}
    for key, pool in _FOUNDRY_POOLS.items():
        found[pool] = most = _at(actor, key, "max") or None
        if isinstance(most, int) and isinstance(left := _at(actor, key, "value"), int):
            notes += [Note("current", f"{key} {left}/{most}", value=most)] * (left != most)
    details = {
        field: _at(actor, "attributes", "tipodedano", key, "value")
        for key, field in _FOUNDRY_TYPES.items()
    }
    known = ("abilities", "attributes", *_FOUNDRY_POOLS)
    notes += [Note("unused", key) for key, each in actor.items() if each and key not in known]
    return found | {"details": details | {TRAITS: _foundry_items(item.get("items"), notes)}}


def _foundry_items(items: object, notes: list[Note]) -> str:
    lines = []
    for each in items if isinstance(items, list) else ():
        if kind := _FOUNDRY_KINDS.get(_squeezed(str(_at(each, "type")))):
            lines.append(f"{KINDS[kind]}: {_at(each, 'name', default='')}")
        elif isinstance(name := _at(each, "name"), str):
            notes.append(Note("unused", name.encode(errors="replace").decode()))
    return "\n".join(lines)


def _at(value: object, *path: str, default: object = None) -> object:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return default if value is None else value
