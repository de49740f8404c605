"""The one reader of sheets: JSON, a CSV roster or text, with one character or many."""

import re

from rules.errors import Refusal
from rules.reading import document, table
from rules.reading.drafts import Draft, Note, Reading
from rules.reading.settling import settle
from rules.reading.text import TextReader

MAX_LINES = 5_000
MAX_LINE = 5_000

_JSON = re.compile(r'\{|\[\s*+[\[{\]"]')
_FENCE = re.compile(r"\A```[a-z]*+\n|```\Z")


def read(text: str, system: str | None = None) -> Reading:
    """`system` is for the characters whose own cannot be told."""
    notes: list[Note] = []
    drafts = read_drafts(text, notes)
    if not drafts:
        raise Refusal("import-empty")
    return Reading([settle(draft, system, notes) for draft in drafts], notes)


def read_drafts(text: str, notes: list[Note]) -> list[Draft]:
    bare = _FENCE.sub("", text.strip()).strip()
    if _JSON.match(bare):
        return document.read(bare, text.count("\n", 0, text.find(bare)), notes)
    lines = text.rstrip("\n").splitlines()
    if len(lines) > MAX_LINES or any(len(line) > MAX_LINE for line in lines):
        raise Refusal("import-too-long", lines=MAX_LINES, length=MAX_LINE)
    if header := table.find_header(lines):
        return table.read(lines, header, notes)
    return TextReader(notes).read(lines)
