"""The one reader of sheets: JSON, a CSV roster or text, with one character or many."""

import re

from rules.errors import Refusal
from rules.reading import sheet_json, table, vocabulary
from rules.reading.drafts import MAX_LINE, MAX_LINES, Draft, Note, ReadResult
from rules.reading.sheet_builder import build_sheet
from rules.reading.text import read as read_text
from rules.registry import SYSTEMS

_JSON = re.compile(r'(?://.*+\s++)*+(?:\{|\[\s*+[\[{\]"])')
_FENCE = re.compile(r"```[a-z]*+\n")


def read(text: str, system: str | None = None) -> ReadResult:
    """Reads every character in a text. `system` is used for those whose own cannot be told."""
    notes: list[Note] = []
    drafts = read_drafts(text, notes, system)
    if not drafts:
        raise Refusal("import-empty")
    return ReadResult([build_sheet(draft, system, notes) for draft in drafts], notes)


def json_in(text: str) -> tuple[str, int] | None:
    """Returns the JSON without any code fence and the number of lines above it, or else None."""
    bare = text.strip()
    if fence := _FENCE.match(bare):
        bare = bare[fence.end() :]
    bare = bare.removesuffix("```").strip()
    if bare.startswith("{\\rtf"):
        raise Refusal("import-rich-text")
    return (bare, text.count("\n", 0, text.find(bare[:100]))) if _JSON.match(bare) else None


def read_drafts(
    text: str,
    notes: list[Note],
    system: str | None = None,
    *,
    is_certain: bool = False,
    forgiving: bool = False,
) -> list[Draft]:
    """If `system` is certain, as it is in a form, no other game scores the text.

    With `forgiving`, a bad line or row becomes its own draft's `fault`, and the reading goes on.
    """
    if found := json_in(text):
        return sheet_json.read(*found, notes, system)
    lines = text.rstrip("\n").splitlines()
    if len(lines) > MAX_LINES or any(len(line) > MAX_LINE for line in lines):
        raise Refusal("import-too-long", lines=MAX_LINES, length=MAX_LINE)
    if system and is_certain:
        chosen = vocabulary.of_system(SYSTEMS[system])
    else:
        chosen = vocabulary.for_text(lines, system)
    with vocabulary.using(chosen):
        return _from_lines(lines, notes, forgiving)


def _from_lines(lines: list[str], notes: list[Note], forgiving: bool) -> list[Draft]:
    if header := table.find_header(lines):
        return table.read(lines, header, notes, forgiving=forgiving)
    try:
        drafts = read_text(lines, notes, forgiving=forgiving)
    except Refusal:
        table.refuse_if_table(lines)
        raise
    if not any(draft.entries and not draft.fault for draft in drafts):
        table.refuse_if_table(lines)
    return drafts
