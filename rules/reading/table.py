"""Reads a roster: a row of headings, then a character on each row."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules.errors import Refusal
from rules.reading import words
from rules.reading.drafts import Draft, Entry, Note, Place, add
from rules.reading.entries import SIGNS

_WHOLE = re.compile(r"'?([-+]?) ?([0-9]{1,9})(?:[.,]0{1,2})?(?: ?\([^()0-9]*+\))?")
_BOLD = re.compile(r"\*\*([^*]++)\*\*")
_FIELDS = (words.NAME, words.SYSTEM, words.DESCRIPTION)
_KNOWN = words.NUMBERED.union(*_FIELDS)
_MAX_TITLE_LINES = 50
_MAX_COLUMNS = 100


@dataclass(frozen=True)
class Header:
    line: int
    separator: str
    cells: list[str]
    labels: list[str]


def find_header(lines: list[str]) -> Header | None:
    for number, line in enumerate(lines[:_MAX_TITLE_LINES], 1):
        for separator in ",;\t|":
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            labels = [words.label(cell) for cell in cells[:_MAX_COLUMNS]]
            if words.STATS.intersection(labels) and words.NAME.intersection(labels):
                return Header(number, separator, cells[:_MAX_COLUMNS], labels)
    return None


def read(lines: list[str], header: Header, notes: list[Note]) -> list[Draft]:
    for number, line in enumerate(lines[: header.line - 1], 1):
        if title := line.strip(' ,;\t|"`'):
            notes.append(Note("skipped", title, number))
    with Place(header.line).blamed():
        _check_columns(header, notes)
    drafts: list[Draft] = []
    for place, cells in _rows(lines, header):
        filled = [cell for cell in cells if cell.strip("-:` ")]
        if not filled or [words.label(cell) for cell in cells[:_MAX_COLUMNS]] == header.labels:
            continue
        is_remark = len(filled) == 1 and not _WHOLE.fullmatch(filled[0])
        if is_remark or words.label(filled[0]) == "total":
            notes.append(Note("skipped", filled[0], place.number))
            continue
        with place.blamed():
            add(drafts, _draft(place, cells, header))
    return drafts


def _check_columns(header: Header, notes: list[Note]) -> None:
    for field in _FIELDS:
        if len(same := [label for label in header.labels if label in field]) > 1:
            raise Refusal("import-field-twice", typed=same[1])
    for cell, label in zip(header.cells, header.labels, strict=True):
        if label and label not in _KNOWN:
            if words.is_misspelt(label):
                raise Refusal("import-misspelt", typed=cell)
            notes.append(Note("unused", cell))


def _rows(lines: list[str], header: Header) -> Iterator[tuple[Place, list[str]]]:
    body = (line + "\n" for line in lines[header.line :])
    reader = csv.reader(body, delimiter=header.separator, skipinitialspace=True, strict=True)
    while True:
        place = Place(header.line + reader.line_num + 1)
        with place.blamed():
            try:
                cells = next(reader, None)
            except csv.Error:
                raise Refusal("import-row") from None
        if cells is None:
            return
        yield place, [cell.strip() for cell in cells]


def _draft(place: Place, cells: list[str], header: Header) -> Draft:
    used = [index for index, label in enumerate(header.labels) if label]
    last_stat = max(index for index in used if header.labels[index] in words.STATS)
    if any(cells[used[-1] + 1 :]) or len(cells) <= last_stat:
        raise Refusal("import-row")
    draft = Draft(place)
    for heading, label, cell in zip(header.cells, header.labels, cells, strict=False):
        if label in words.NAME:
            draft.name = bold[1] if (bold := _BOLD.fullmatch(cell)) else cell
        elif label in words.SYSTEM and cell:
            draft.system = words.system_key(cell)
        elif label in words.DESCRIPTION:
            draft.description = cell or None
        elif label in words.NUMBERED:
            draft.entries.append(Entry(place, heading, _number(heading, cell)))
    return draft


def _number(heading: str, cell: str) -> int | None:
    cell = cell.translate(SIGNS)
    if cell in ("", "-"):
        return None
    if whole := _WHOLE.fullmatch(cell):
        return int(whole[1] + whole[2])
    raise Refusal("stat-unreadable", typed=f"{heading} {cell}")
