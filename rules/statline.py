"""The reader of sheets, for places that expect one character of a known system."""

from dataclasses import replace

from rules.errors import Refusal
from rules.reading import entries, read_drafts, words
from rules.reading.drafts import Draft, Note, Place
from rules.reading.settling import given_stats, settle
from rules.reading.words import stat_key
from rules.sheet import Sheet
from rules.system import System

__all__ = ["read_sheet", "read_stats", "stat_key"]


def read_stats(system: System, text: str) -> dict[str, int]:
    """A form has nowhere to show notes, so a line that would be skipped is refused."""
    notes: list[Note] = []
    draft = _only(system, read_drafts(text, notes)) or Draft(Place(1))
    doubtful = [(note.text, note.line) for note in notes if note.kind == "skipped"]
    if entries.numbered_label(draft.name):
        doubtful.append((draft.name, draft.place.number))
    for line, number in doubtful:
        with Place(number).blamed():
            stat_key(system, entries.numbered_label(line) or system.stats[0].key)
            raise Refusal("stat-unreadable", typed=line)
    return system.complete(given_stats(system, draft.entries))


def read_sheet(system: System, text: str, notes: list[Note] | None = None) -> Sheet:
    """One named sheet, such as `Name: stats`."""
    name, colon, numbers = text.partition(":")
    is_one_line = colon and "\n" not in text.strip() and not text.lstrip().startswith(("{", "["))
    if is_one_line and name.strip() and words.label(name) not in words.NAME:
        return Sheet(name.strip(), system.key, read_stats(system, numbers))
    notes = [] if notes is None else notes
    draft = _only(system, read_drafts(text, notes))
    if not draft or not draft.name:
        raise Refusal("sheet-unreadable", typed=text, names=[each.name for each in system.stock])
    return settle(replace(draft, system=system.key), None, notes).sheet


def _only(system: System, drafts: list[Draft]) -> Draft | None:
    if len(drafts) > 1:
        raise Refusal("sheet-several", names=[each.name for each in drafts])
    if drafts and drafts[0].system not in (None, system.key):
        raise Refusal("sheet-other-system", system=drafts[0].system)
    return next(iter(drafts), None)
