"""Riposte's own JSON, in and out."""

import base64
import json
from collections.abc import Sequence

from rules.errors import Refusal
from rules.reading import words
from rules.reading.drafts import Draft, Entry, Found, Note, Place, add

VERSION = 1

_FIELDS = ("name", "system", "stats", "description", "portrait")
_MAX_KEYS = 30


def write(characters: Sequence[Found]) -> bytes:
    document = {"version": VERSION, "characters": [_written(each) for each in characters]}
    return json.dumps(document, ensure_ascii=False, indent=2).encode()


def _written(found: Found) -> dict[str, object]:
    return {
        "name": found.sheet.name,
        "system": found.sheet.system,
        "stats": dict(found.sheet.stats),
        "description": found.description,
        "portrait": base64.b64encode(found.portrait).decode() if found.portrait else None,
    }


def read(text: str, lines_above: int, notes: list[Note]) -> list[Draft]:
    try:
        document = json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise Refusal("import-json", line=error.lineno + lines_above, column=error.colno) from None
    except (RecursionError, ValueError):
        raise Refusal("import-shape") from None
    drafts: list[Draft] = []
    for number, item in enumerate(_listed(document), 1):
        place = Place(number, listed=True)
        with place.blamed():
            add(drafts, _draft(place, item, notes))
    return drafts


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(pairs) > _MAX_KEYS:
        raise Refusal("import-shape")
    fields: dict[str, object] = {}
    for typed, value in pairs:
        if (key := _text(typed).strip().lower()) in fields:
            raise Refusal("import-field-twice", typed=typed)
        fields[key] = value
    return fields


def _listed(document: object) -> list[object]:
    if isinstance(document, dict) and document.get("version", VERSION) != VERSION:
        raise Refusal("import-version", version=VERSION)
    if isinstance(document, dict):
        document = document.get("characters", [document])
    if not isinstance(document, list):
        raise Refusal("import-shape")
    return document


def _draft(place: Place, item: object, notes: list[Note]) -> Draft:
    if not isinstance(item, dict) or not isinstance(item.get("stats"), dict):
        raise Refusal("import-shape")
    draft = Draft(place, _text(item.get("name", "")))
    numbers = [
        *item["stats"].items(),
        *(pair for pair in item.items() if pair[0] in words.NUMBERED),
    ]
    draft.entries = [Entry(place, key, _number(key, value)) for key, value in numbers]
    notes += [Note("unused", key) for key in item if key not in {*_FIELDS, *words.NUMBERED}]
    if item.get("system") is not None:
        draft.system = words.system_key(_text(item["system"]))
    if item.get("description") is not None:
        draft.description = _text(item["description"])
    if item.get("portrait"):
        draft.portrait = _picture(_text(item["portrait"]))
    return draft


def _text(value: object) -> str:
    # JSON can spell half of a surrogate pair, which nothing can store or send.
    if not isinstance(value, str) or value.encode(errors="replace").decode() != value:
        raise Refusal("import-shape")
    return value


def _number(key: str, value: object) -> int | None:
    if value is None:
        return None
    if isinstance(value, list | dict):
        raise Refusal("import-shape")
    is_whole = isinstance(value, int | float) and abs(value) < 10**9 and value == int(value)
    if is_whole and isinstance(value, int | float) and not isinstance(value, bool):
        return int(value)
    raise Refusal("stat-unreadable", typed=f"{key} {json.dumps(value)}")


def _picture(encoded: str) -> bytes:
    try:
        return base64.b64decode(encoded, validate=True)
    except ValueError:
        raise Refusal("portrait-unreadable") from None
