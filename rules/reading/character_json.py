"""Reads and writes Riposte's own JSON for whole characters."""

import base64
import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated, Any, get_type_hints

from pydantic import BaseModel, Field, NonNegativeInt, ValidationError, create_model

from rules.belongings import Belongings
from rules.errors import Refusal
from rules.reading import belonging_lines, sheet_json
from rules.reading.drafts import Note, SourcePosition
from rules.reading.imported_characters import (
    BoundedText,
    ImportedCharacter,
    ImportedDetails,
    ImportedRoster,
    Private,
    Span,
    chosen,
)
from rules.reading.sheet_builder import build_sheet
from rules.registry import SYSTEMS
from rules.sheet import Sheet

_SHEETLESS = {"name", "system", "stats", "description", "portrait", "items", "money"}
_INDENT = "\n    "
# These leave room for what `joined` puts around the entries, and for the comma after each.
FRAME, GAP = 100, 1


class _Tag(BaseModel, strict=True, extra="forbid"):
    prefix: Annotated[str, Field(max_length=4_000)] = ""
    suffix: Annotated[str, Field(max_length=4_000)] = ""


class _SavedRoll(BaseModel, strict=True, extra="forbid"):
    name: BoundedText
    dice: BoundedText


class _Converted(BaseModel, strict=True):
    """These keys have another form in the file than in an `ImportedCharacter`."""

    colour: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] | None = None
    tags: Annotated[list[_Tag], Field(fail_fast=True)] | None = None
    secrets: Annotated[list[Private], Field(fail_fast=True)] | None = None
    origins: Annotated[list[BoundedText], Field(fail_fast=True)] | None = None
    # The names are not keys, since a file's keys are read without their case.
    saved_rolls: Annotated[list[_SavedRoll], Field(fail_fast=True)] | None = None
    other_sheets: Annotated[list[dict[str, Any]], Field(max_length=10)] | None = None
    base_points: Annotated[dict[str, NonNegativeInt], Field(max_length=10)] | None = None
    # `riposte sheet --json` prints this key. A sheet that was found in a description is never taken
    # unasked.
    offered: dict[str, Any] | None = None


_DETAILS = get_type_hints(ImportedDetails, include_extras=True)
del _DETAILS["belongings"]
_UNCONVERTED: dict[str, Any] = {
    key: (kind, None) for key, kind in _DETAILS.items() if key not in _Converted.model_fields
}
_Extras = create_model("_Extras", __base__=_Converted, **_UNCONVERTED)


def entry(character: ImportedCharacter) -> bytes:
    """Writes one character, ready for `joined`. What the character does not have is left out."""
    first, *others = [sheet_json.sheet_fields(each) for each in character.sheets] or [_no_sheet()]
    owned = character.belongings or Belongings()
    extras = {
        "other_sheets": others or None,
        "base_points": character.base_points or None,
        **{key: getattr(character, key) for key in _DETAILS},
        "colour": None if character.colour is None else f"#{character.colour:06x}",
        "tags": _tags(character) or None,
        "origins": character.origins or None,
        "saved_rolls": [{"name": k, "dice": v} for k, v in character.saved_rolls.items()] or None,
        "items": [asdict(each) for each in owned.items] or None,
        "money": owned.money,
    }
    fields = {
        "name": character.name,
        **first,
        "description": character.description,
        **{key: value for key, value in extras.items() if value is not None},
        "portrait": base64.b64encode(character.portrait).decode() if character.portrait else None,
    }
    text = json.dumps(fields, ensure_ascii=False, indent=2)
    return (_INDENT + text.replace("\n", _INDENT)).encode()


def further_keys(values: Mapping[str, object]) -> bytes:
    """Writes keys that go beside the characters, ready for `joined`."""
    pairs = (f'"{key}": {json.dumps(each, ensure_ascii=False)}' for key, each in values.items())
    return "".join(f",\n  {each}" for each in pairs).encode()


def joined(entries: list[bytes], part: int | None = None, further: bytes = b"") -> bytes:
    number = f'  "part": {part},\n' if part else ""
    head = f'{{\n  "version": {sheet_json.VERSION},\n{number}  "characters": ['
    return b"".join([head.encode(), b",".join(entries), b"\n  ]", further, b"\n}"])


def outline(character: ImportedCharacter) -> dict[str, object]:
    """Returns the character as `riposte sheet --json` prints it, which can be read back."""
    first, *others = [sheet_json.outline(each) for each in character.sheets] or [_no_sheet()]
    fields = {"name": character.name, **first, "tags": _tags(character), "group": character.group}
    owned = character.belongings or belonging_lines.mentioned(
        character.description or "", [trait for each in character.sheets for trait in each.traits]
    )
    fields["items"] = [{"name": each.name, "amount": each.amount} for each in owned.items]
    fields["money"] = owned.money
    if others:
        fields["other_sheets"] = others
    if character.offered:
        fields["offered"] = sheet_json.outline(character.offered)
    return fields


def _no_sheet() -> dict[str, object]:
    return {"system": None, "stats": {}}


def _tags(character: ImportedCharacter) -> list[dict[str, str]]:
    return [{"prefix": prefix, "suffix": suffix} for prefix, suffix in character.tags or ()]


def read(parsed: object, system: str | None, only: Span | None) -> ImportedRoster:
    notes: list[Note] = []
    listed = chosen(sheet_json.listed(parsed), only)
    found = [_character(place, item, system, notes) for place, item in listed]
    return ImportedRoster(found, notes, partial=isinstance(parsed, dict) and "part" in parsed)


def _character(
    place: SourcePosition, item: object, system: str | None, notes: list[Note]
) -> ImportedCharacter:
    with place.blamed():
        if not isinstance(item, dict):
            raise Refusal("import-shape")
        extras = _extras(item)
        own = {key: value for key, value in item.items() if key not in extras.model_fields_set}
        is_sheetless = _is_sheetless(own)
        first = sheet_json.draft_of(
            place, own | {"stats": {}} if is_sheetless else own, notes, system
        )
        others = [
            sheet_json.draft_of(place, each | {"name": first.name}, notes, system)
            for each in extras.other_sheets or ()
        ]
    drafts = others if is_sheetless else [first, *others]
    sheets = tuple(build_sheet(each, system, notes).sheet for each in drafts)
    with place.blamed():
        _check_systems(sheets)
    return ImportedCharacter(
        place=place,
        name=first.name,
        sheets=sheets,
        base_points=extras.base_points or {},
        description=first.description,
        portrait=first.portrait,
        colour=int(extras.colour[1:], 16) if extras.colour else None,
        tags=tuple((each.prefix, each.suffix) for each in extras.tags) if extras.tags else None,
        secrets=None if extras.secrets is None else tuple(extras.secrets),
        origins=tuple(extras.origins or ()),
        saved_rolls={each.name: each.dice for each in extras.saved_rolls or ()},
        belongings=belonging_lines.read(first.belongings, []),
        **extras.model_dump(include=set(_UNCONVERTED)),
    )


def _extras(item: dict[str, Any]) -> _Converted:
    """Other tools use some of these keys for other things, which are then noted as unused."""
    try:
        return _Extras.model_validate(item)
    except ValidationError as error:
        odd = {each["loc"][0] for each in error.errors(include_input=False)}
    # To go on without these would show what was private, or lose a sheet.
    for key in ("secrets", "other_sheets"):
        if key in odd and isinstance(item[key], list):
            raise Refusal("import-export-field", typed=key, bot="Riposte")
    if "group_private" in odd:
        raise Refusal("import-export-field", typed="group_private", bot="Riposte")
    return _Extras.model_validate({key: item[key] for key in item.keys() - odd})


def _is_sheetless(item: dict[str, Any]) -> bool:
    """Tells whether the character has no sheet.

    An item with any other key is more likely a sheet whose numbers are in the wrong place.
    """
    has_none = item.get("system") is None and item.get("stats") in (None, {})
    return has_none and "system" in item and item.keys() <= _SHEETLESS


def _check_systems(sheets: tuple[Sheet, ...]) -> None:
    for key in SYSTEMS:
        if sum(each.system == key for each in sheets) > 1:
            raise Refusal("import-system-twice", name=sheets[0].name, system=key)
