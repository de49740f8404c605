"""Checks with pydantic that each value in a server's own ability has the right type and range."""

import json
from difflib import get_close_matches
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rules.defenders.abilities import Ability
from rules.defenders.custom_abilities.faults import Fault, Path, shown

Schema = dict[str, Any]

_ABILITY = TypeAdapter(Ability)
# Only this many of pydantic's errors are read, which is enough for the few faults that are shown.
_MOST_ERRORS = 25


def read(key: str, data: object) -> Ability | list[Fault]:
    try:
        # The data is validated as JSON, since only then does strict mode take a list for a tuple.
        # JSON has no dates, so a date becomes a float, which no field accepts.
        return _ABILITY.validate_json(json.dumps(data, default=lambda date: 0.5), strict=True)
    except ValidationError as error:
        faults = (_fault(key, data, each["loc"]) for each in error.errors()[:_MOST_ERRORS])
        return list({each.path: each for each in faults}.values())


def _fault(key: str, value: Any, place: Path) -> Fault:
    """Turns the location of one of pydantic's errors into a fault.

    It follows `place` through the data and the schema, and stops where pydantic goes on to name a
    member of a union instead of a field.
    """
    path: Path = (key,)
    schemas = _choices(_schema())
    for step in place:
        if isinstance(step, int):
            inner = schemas[0]["items"]
        elif not (known := schemas[0].get("properties")):
            break
        elif step not in known:
            near = get_close_matches(step.lower(), known, 3, 0)
            return Fault("abilities-field", (*path, step), names=near)
        elif step not in value:
            return Fault("abilities-missing", (*path, step))
        else:
            inner = known[step]
        path, value, schemas = (*path, step), value[step], _choices(inner)
    return _mistyped(path, value, schemas)


def _mistyped(path: Path, value: object, schemas: list[Schema]) -> Fault:
    first = schemas[0]
    if first["type"] == "object":
        return Fault("abilities-table", path)
    if first["type"] == "array":
        return Fault("abilities-list", path, limit=first["maxItems"])
    if "pattern" in first:
        return Fault("abilities-action-key", path)
    if not (allowed := [each for schema in schemas for each in _values(schema)]):
        return Fault("abilities-text", path, limit=first["maxLength"])
    quoted = isinstance(value, str) and first["type"] != "string"
    typed = shown(f'"{value}"' if quoted else value)
    return Fault("abilities-value", path, typed=typed, allowed=", ".join(allowed))


def _values(schema: Schema) -> list[str]:
    if schema["type"] == "boolean":
        return ["true", "false"]
    if schema["type"] == "integer":
        return [f"{schema['minimum']}…{schema['maximum']}"]
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))


def _choices(schema: Schema) -> list[Schema]:
    if "$ref" in schema:
        return [_schema()["$defs"][schema["$ref"].rpartition("/")[2]]]
    if "anyOf" in schema:
        return [each for choice in schema["anyOf"] for each in _choices(choice)]
    return [] if schema["type"] == "null" else [schema]


@cache
def _schema() -> Schema:
    return _ABILITY.json_schema()
