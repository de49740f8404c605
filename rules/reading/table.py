"""Reads a roster from a table that has a row of headings and then a character on each row."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules.errors import Refusal
from rules.reading import belonging_lines, words
from rules.reading.drafts import (
    BelongingsLine,
    Draft,
    Entry,
    Note,
    SourcePosition,
    TextPassage,
    add,
)
from rules.reading.entries import SIGNS, plain
from rules.reading.vocabulary import SYSTEM, known

_WHOLE = re.compile(r"'?([-+]?) ?([0-9]{1,9})(?:[.,]0{1,2})?(?: ?\([^()0-9]*+\))?")
_BOLD = re.compile(r"\*\*([^*]++)\*\*")
_FIELDS = (words.NAME, SYSTEM, words.DESCRIPTION)
_KNOWN = frozenset[str]().union(*_FIELDS, words.STORY, words.PORTRAYAL, belonging_lines.LABELS)
_BEFORE_DIGITS = "'+ "
_MAX_TITLE_LINES = 50
_MAX_COLUMNS = 100


@dataclass(frozen=True)
class Header:
    line: int
    separator: str
    cells: list[str]
    labels: list[str]

    @property
    def has_names(self) -> bool:
        return not words.NAME.isdisjoint(self.labels)

    @property
    def has_stats(self) -> bool:
        return not known().stats.isdisjoint(self.labels)


def find_header(lines: list[str]) -> Header | None:
    return next((each for each in _candidates(lines) if each.has_names and each.has_stats), None)


def refuse_if_table(lines: list[str]) -> None:
    """Says what is wrong with the headings, if what could not be read as text is a table."""
    for header in _candidates(lines):
        if len(header.cells) < 2 or not (header.has_names or header.has_stats):
            continue
        below = (_cells(line, header.separator) for line in lines[header.line :])
        row = next((cells for cells in below if "".join(cells).strip("-:` ")), [])
        numbered = [
            label
            for label, cell in zip(header.labels, row, strict=False)
            if _WHOLE.fullmatch(cell.strip().translate(SIGNS))
        ]
        is_sideways = bool(row) and words.meant(row[0]) in known().numbered
        with SourcePosition(header.line).blamed():
            if known().stats.intersection(numbered):
                raise Refusal("import-no-name-column")
            if header.has_names and is_sideways and len(numbered) > 1:
                raise Refusal("import-sideways")
            if header.has_names and not is_sideways and len(row) == len(header.cells) and numbered:
                raise Refusal("import-no-stat-column")


def _candidates(lines: list[str]) -> Iterator[Header]:
    for number, line in enumerate(lines[:_MAX_TITLE_LINES], 1):
        for separator in ",;\t|":
            cells = _cells(line, separator)
            yield Header(number, separator, cells, [words.meant(cell) for cell in cells])


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])[:_MAX_COLUMNS]


def read(
    lines: list[str], header: Header, notes: list[Note], *, forgiving: bool = False
) -> list[Draft]:
    words.refuse_other_games([", ".join(f"{label} 0" for label in header.labels)])
    for number, line in enumerate(lines[: header.line - 1], 1):
        if title := line.strip(' ,;\t|"`'):
            notes.append(Note("skipped", title, number))
    with SourcePosition(header.line).blamed():
        _check_columns(header, notes)
    drafts: list[Draft] = []
    headings = list(map(words.label, header.cells))
    for place, cells in _rows(lines, header):
        filled = [cell for cell in cells if cell.strip("-:` ")]
        if not filled or list(map(words.label, cells[:_MAX_COLUMNS])) == headings:
            continue
        is_remark = len(filled) == 1 and not _WHOLE.fullmatch(filled[0])
        if is_remark or words.label(filled[0]) == "total":
            notes.append(Note("skipped", filled[0], place.number))
            continue
        try:
            with place.blamed():
                draft = _draft(place, cells, header)
        except Refusal as fault:
            if not forgiving:
                raise
            named = zip(header.labels, cells, strict=False)
            name = next((cell for label, cell in named if label in words.NAME), "")
            draft = Draft(place, name.strip(), fault=fault)
        with place.blamed():
            add(drafts, draft)
    if not drafts:
        with SourcePosition(header.line).blamed():
            raise Refusal("import-no-rows")
    return drafts


def _check_columns(header: Header, notes: list[Note]) -> None:
    for field in _FIELDS:
        if len(same := [label for label in header.labels if label in field]) > 1:
            raise Refusal("import-field-twice", typed=same[1])
    for cell, label in zip(header.cells, header.labels, strict=True):
        if label and not (label in _KNOWN or label in known().numbered or words.layout_with(label)):
            if words.is_misspelt(label):
                raise Refusal("import-misspelt", typed=cell)
            notes.append(Note("unused", cell))


def _rows(lines: list[str], header: Header) -> Iterator[tuple[SourcePosition, list[str]]]:
    body = (line + "\n" for line in lines[header.line :])
    reader = csv.reader(body, delimiter=header.separator, skipinitialspace=True, strict=True)
    while True:
        place = SourcePosition(header.line + reader.line_num + 1)
        with place.blamed():
            try:
                cells = next(reader, None)
            except csv.Error:
                raise Refusal("import-quotes") from None
        if cells is None:
            return
        yield place, [cell.strip() for cell in cells]


def _draft(place: SourcePosition, cells: list[str], header: Header) -> Draft:
    used = [index for index, label in enumerate(header.labels) if label]
    last_stat = max(index for index in used if header.labels[index] in known().stats)
    if any(cells[used[-1] + 1 :]) or len(cells) <= last_stat:
        raise Refusal("import-row")
    owned = [
        BelongingsLine(place.number, _plain(cell), label in belonging_lines.PURSES)
        for label, cell in zip(header.labels, cells, strict=False)
        if cell and label in belonging_lines.LABELS
    ]
    draft = Draft(place, belongings=owned)
    for heading, label, cell in zip(header.cells, header.labels, cells, strict=False):
        if label in words.NAME:
            draft.name = bold[1] if (bold := _BOLD.fullmatch(cell)) else cell
        elif label in SYSTEM and cell:
            draft.system = words.system_key(cell)
        elif cell and label in words.DESCRIPTION | words.STORY | words.PORTRAYAL:
            kept = f"{heading}: {cell}" if label in words.PORTRAYAL else cell
            draft.description = "\n".join(filter(None, (draft.description, kept)))
        elif label in known().numbered:
            draft.entries.append(Entry(place, heading, _number(heading, cell)))
            if "(" in cell:
                draft.add_passage(TextPassage(place, f"{label} {cell.lstrip(_BEFORE_DIGITS)}"))
        elif words.layout_with(label):
            draft.add_passage(TextPassage(place, f"{label}: {cell}", Note("unused", heading)))
    if not draft.name:
        raise Refusal("import-name-cell")
    return draft


def _plain(cell: str) -> str:
    return "\n".join(map(plain, cell.splitlines()))


def _number(heading: str, cell: str) -> int | None:
    cell = cell.translate(SIGNS)
    if cell in ("", "-"):
        return None
    if whole := _WHOLE.fullmatch(cell):
        return int(whole[1] + whole[2])
    raise Refusal("stat-unreadable", typed=f"{heading} {cell}")
