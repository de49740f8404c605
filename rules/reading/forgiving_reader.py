"""Reads many characters at once, and sets the bad ones aside instead of refusing them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from rules import reading
from rules.errors import Refusal
from rules.reading import belonging_lines, character_json, sheet_json
from rules.reading.drafts import Draft, Note, SourcePosition
from rules.reading.imported_characters import ImportedCharacter, chosen
from rules.reading.sheet_builder import build_sheet


@dataclass(frozen=True)
class BadBlock:
    place: SourcePosition
    # The name is empty if not even that could be read.
    name: str
    fault: Refusal


@dataclass
class Blocks:
    good: list[ImportedCharacter] = field(default_factory=list)
    bad: list[BadBlock] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    # A JSON file may have other keys beside its characters.
    document: dict[str, object] = field(default_factory=dict)

    @contextmanager
    def setting_aside(self, place: SourcePosition, name: str) -> Iterator[None]:
        try:
            yield
        except Refusal as fault:
            self.bad.append(BadBlock(place, name, fault))


def read(text: str, system: str | None = None) -> Blocks:
    """Reads text, CSV or Riposte's JSON. A name with no numbers is a character with no sheet.

    It refuses only what is wrong with the whole text, such as its length.
    """
    blocks = Blocks()
    if found := reading.json_in(text):
        _read_json(sheet_json.parse(*found), system, blocks)
    else:
        for draft in reading.read_drafts(text, blocks.notes, system, forgiving=True):
            with blocks.setting_aside(draft.place, draft.name):
                blocks.good.append(_character(draft, system, blocks.notes))
    return blocks


def _read_json(parsed: object, system: str | None, blocks: Blocks) -> None:
    for place, item in chosen(sheet_json.listed(parsed), None):
        name = item.get("name") if isinstance(item, dict) else None
        with blocks.setting_aside(place, name if isinstance(name, str) else ""):
            one = character_json.read(parsed, system, (place.number, place.number))
            blocks.good += one.characters
            blocks.notes += one.notes
    if isinstance(parsed, dict):
        blocks.document = {key: value for key, value in parsed.items() if key != "characters"}


def _character(draft: Draft, system: str | None, notes: list[Note]) -> ImportedCharacter:
    if draft.fault:
        raise draft.fault
    told: list[Note] = []
    has_sheet = draft.entries or draft.fields or draft.passages or not draft.name.strip()
    sheets = (build_sheet(draft, system, told).sheet,) if has_sheet else ()
    owned = belonging_lines.read(draft.belongings, [] if sheets else told)
    notes += told
    name = sheets[0].name if sheets else draft.name
    return ImportedCharacter(
        place=draft.place, name=name, sheets=sheets, description=draft.description, belongings=owned
    )
