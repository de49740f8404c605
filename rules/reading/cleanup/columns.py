"""Puts what stands side by side, in columns or in a table, one under another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from rules.reading import words
from rules.reading.cleanup import labels, number_forms
from rules.reading.cleanup.labels import Field
from rules.reading.cleanup.line import GAP, Line, masked
from rules.reading.vocabulary import known

_CELLS = re.compile(rf"[ {GAP}]*+\|[ {GAP}]*+|{GAP}")
_NEXT = re.compile(rf"(?P<wide> ?[|{GAP}][ {GAP}]*+)|(?:[,;.]| [-–—/•·])? ")
_NUMBER = re.compile(r"[(\[]?(?:-|\d{1,5}(?:/\d{1,5}|\+\d)?)[)\]]?(?: ?\([^()]*+\))?")
_COST_CELL = re.compile(
    rf"(?i)(?<=[^\W\d]|\)) ?[|={GAP}] ?([-+–−]?\d(?: ?(?:pontos?|points?|pts?))?)"
    rf"(?: ?[|{GAP}] ?(.+))?$"
)

_COST_FIRST = re.compile(r"(?i)([-+–−]?\d ?(?:pontos?|points?|pts?\.?)) ?[-–—:|]? (?!de )(.+)")
_MOST_CELLS = 40

_LONGEST_CELL = 100


def apart(line: Line) -> Iterator[Line]:
    """Splits a line such as `Nome: Nina    Pontos: 7` into a line for each field."""
    start, field = 0, _field(line.text)
    if field not in (None, Field.TEXT) and not _headings(line.text):
        for gap in islice(_NEXT.finditer(masked(line.text)), _MOST_CELLS):
            rest = line.text[gap.end() :]
            if field is Field.NUMBER and gap[0][0] in ",;.":
                continue
            has_value = labels.split(line.text[start : gap.start()])[1] or field is Field.NUMBER
            if has_value and _opens_column(field, rest, is_wide=bool(gap["wide"])):
                yield _piece(line, start, gap.start())
                start, field = gap.end(), _field(rest)
                if field is Field.TEXT:
                    break
    yield _piece(line, start, len(line.text)) if start else line


def _piece(line: Line, start: int, end: int) -> Line:
    text = line.text[start:end]
    return replace(line, text=text, raw=text.replace(GAP, " "))


def _field(text: str) -> Field | None:
    label, value = labels.split(text)
    numbered = re.match(r"[^\W\d]++(?: [^\W\d]++){0,2}(?= ?\d)", text)
    if numbered and words.label(numbered[0]) in known().numbered:
        return Field.NUMBER
    is_own_field = value and text.startswith(f"{label}:") and label.isalpha()
    return labels.field_of(label) or (Field.EXTRA if is_own_field else None)


def _opens_column(before: Field | None, rest: str, *, is_wide: bool) -> bool:
    label, value = labels.split(rest)
    field = labels.field_of(label) if value is not None else None
    if before is Field.NUMBER:
        return field in (Field.NAME, Field.EXTRA) and (is_wide or rest.startswith(f"{label}:"))
    if before is Field.LIST:
        return is_wide and field is not None
    if before is Field.NAME and _field(rest) is Field.NUMBER and number_forms.count(rest) > 2:
        return True
    if is_wide:
        return _field(rest) is not None and (before is Field.NAME or _is_known(rest))
    return field is not None and rest.startswith(f"{label}:")


def _is_known(text: str) -> bool:
    return labels.opening(text) is not None or _field(text) is Field.NUMBER


def _headings(text: str) -> list[str]:
    """Returns the line's cells if every one is a label, or else an empty list."""
    text = text[:200].strip(f"| {GAP}")
    for cells in (_CELLS.split(text), re.split(r" ?/ ?| - |, | ", text)):
        names = [each.rstrip(":") for each in cells]
        if len(names) > 1 and all(_is_heading(each) for each in names):
            return names
    return []


def _is_heading(cell: str) -> bool:
    is_bare = not any(map(str.isdigit, cell)) and ":" not in cell
    return is_bare and bool(number_forms.label_of(cell) or labels.field_of(cell) is Field.LIST)


def turned(lines: Sequence[Line]) -> Iterator[Line]:
    """Rewrites a row of labels over its values, or a label over its value, as labelled lines."""
    lines, at = [each for each in lines if not _is_table_rule(each.text)], 0
    while at < len(lines):
        taken, made = _table(lines[at], lines[at + 1 : at + 1 + _MOST_CELLS])
        yield from made
        at += 1 + taken


def _is_table_rule(text: str) -> bool:
    return "|" in text and not text.strip(f"-:+| {GAP}")


def _table(line: Line, below: Sequence[Line]) -> tuple[int, list[Line]]:
    """Returns how many of the lines below belong to this one, and the lines that replace them."""
    label, _colon, value = line.text.partition(":")
    if (headings := _headings(label)) and (row := _numbers(value, len(headings))):
        return 0, [_labelled(line, *pair) for pair in zip(headings, row, strict=True)]
    if headings := _headings(line.text):
        if all(labels.field_of(each) is Field.LIST for each in headings):
            return _lists(line, headings, below)
        rows = [(at, each) for at, each in enumerate(below[:4], 1) if each.text != "---"]
        first, second = ([_numbers(each.text, len(headings)) for _at, each in rows] + [[], []])[:2]
        if first and not second:
            return rows[0][0], [
                _labelled(line, *each) for each in zip(headings, first, strict=True)
            ]
    label, rest = labels.split(line.text)
    following = below[0].text if below and label and not rest else ""
    field = labels.field_of(label) if following else None
    is_name = field is Field.NAME and following != "---" and not _field(following)
    if is_name or (field is Field.NUMBER and _NUMBER.fullmatch(following)):
        return 1, [_labelled(line, label, following)]
    return 0, [line]


def _labelled(line: Line, label: str, value: str) -> Line:
    return Line(line.number, f"{label}: {value}", f"{label}: {value}")


def _numbers(text: str, count: int) -> list[str]:
    text = text[:200].strip(f"| {GAP}")
    for cells in (_CELLS.split(text), re.split(r" ?/ ?| ?- ?|, | (?!\()", text)):
        if len(cells) == count and all(map(_NUMBER.fullmatch, cells)):
            return cells
    return []


def _lists(line: Line, headings: list[str], below: Sequence[Line]) -> tuple[int, list[Line]]:
    """Reads lists that stand side by side, down to the first line that has no columns."""
    rows: list[list[str]] = []
    for each in below:
        cells = _CELLS.split(each.text.rstrip(f"| {GAP}"))
        is_row = len(cells) > 1 or _is_listed(each.text)
        if len(cells) > len(headings) or not is_row or _is_known(each.text):
            break
        is_indented = re.match(r"\s{8}|\t|\s*+\|\s*+\|", each.raw)
        rows.append([""] * (len(headings) - len(cells)) * bool(is_indented) + cells)
    columns = (
        ", ".join(row[at].lstrip("-•* ") for row in rows if row[at:] and row[at])
        for at in range(len(headings))
    )
    return len(rows), [_labelled(line, *each) for each in zip(headings, columns, strict=True)]


def with_cost(text: str) -> str:
    """Rewrites `Voo | 2` as `Voo (2)`, and `2 pts - Voo` as `(2 pts) Voo`."""
    if (first := _COST_FIRST.fullmatch(text)) and _is_listed(re.split("[:(]| - ", first[2])[0]):
        return f"({first[1]}) {first[2]}"
    found = _COST_CELL.search(text, 0, 400)
    if not found or labels.opening(text) or not _is_listed(name := text[: found.start()]):
        return text
    return f"{name} ({found[1]})" + (f": {text[found.start(2) :]}" if found[2] else "")


def _is_listed(text: str) -> bool:
    return len(text) < _LONGEST_CELL and any(each.is_list(f"{text}.") for each in known().layouts)
