"""Reads whole characters from anything that can be imported."""

from dataclasses import replace

from rules import reading
from rules.errors import Refusal
from rules.reading import bots, character_json, sheet_json
from rules.reading.imported_characters import ImportedCharacter, ImportedRoster, Span, chosen


def read(text: str, system: str | None = None, only: Span | None = None) -> ImportedRoster:
    """Reads a roster. `system` is used for the sheets whose own cannot be told."""
    if found := reading.json_in(text):
        roster = _from_json(*found, system, only)
    else:
        roster = _from_sheets(text, system, only)
    if not roster.characters:
        raise Refusal("import-nobody", bot=roster.bot) if roster.bot else Refusal("import-empty")
    return replace(roster, partial=True) if only else roster


def _from_json(
    text: str, lines_above: int, system: str | None, only: Span | None
) -> ImportedRoster:
    if bots.may_be_export(text) and (
        roster := bots.read(sheet_json.parse(text, lines_above, _unless_switch), system, only)
    ):
        return roster
    return character_json.read(sheet_json.parse(text, lines_above), system, only)


def _unless_switch(pairs: list[tuple[str, object]]) -> dict[str, object] | None:
    """PluralKit's history can be most of a file, and is dropped as it is read."""
    fields = dict(pairs)
    return None if fields.keys() == {"timestamp", "members"} else fields


def _from_sheets(text: str, system: str | None, only: Span | None) -> ImportedRoster:
    found = reading.read(text, system)
    characters = [
        ImportedCharacter(
            place=each.place,
            name=each.sheet.name,
            sheets=(each.sheet,),
            description=each.description,
            belongings=each.belongings,
        )
        for _position, each in chosen(found.characters, only)
    ]
    return ImportedRoster(characters, found.notes)
