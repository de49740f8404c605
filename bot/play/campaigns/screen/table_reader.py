"""Reads a pasted random table, which has one entry on each line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from bot.model.random_tables import RandomTable, TableEntry
from bot.play.campaigns.screen import entry_dice
from rules.errors import Refusal

MOST_ENTRIES = 200
LONGEST_ENTRY = 500

# A rule is the line under a Markdown table's heading.
_RULE = re.compile(r"[-=|:+\s]+")
_BULLET = re.compile(r"[-*•–—]\s+")
_WRAPPED_NUMBER = re.compile(r'^(\*\*|")([0-9][-–0-9 .:+]{0,12})\1')
_NUMBER_LAST = re.compile(r"(?P<text>.+?) ?[\t|,;] ?(?P<totals>[0-9]+(?P<range> ?[-–] ?[0-9]+)?)")
_NUMBERED = re.compile(
    r"[(\[]?(?P<low>[0-9]{1,4})"
    r"(?:(?: ?(?:[-–—−]|\.\.) ?| (?:to|a|até) )(?P<high>[0-9]{1,4})|(?P<up>\+))?"
    # The comma in `1,000 bees` is no mark, and the number in `3 x Goblins` is a weight.
    r"(?P<mark> ?[.,](?![0-9]+\b)| ?[:;=)\]|\t]| [-–—] | (?![x×%] ))"
    r"\s*(?P<text>\S.*)"
)
_QUOTED = re.compile(r'"((?:[^"]|"")+)"')
_WEIGHTED = (
    re.compile(r"(?P<weight>[0-9]{1,3}) ?[x×%](?:\s*[:|–—-])?\s+(?P<text>.+)"),
    re.compile(r"[x×](?P<weight>[0-9]{1,3}):?\s+(?P<text>.+)"),
    re.compile(r"(?P<text>.+?) ?\((?:weight|peso):? ?(?P<weight>[0-9]{1,3})\)", re.IGNORECASE),
    re.compile(r"(?P<text>.+?) ?\((?P<weight>[0-9]{1,3}) ?%\)"),
)
_HEADING_DICE = re.compile(
    r"(?<!\w)(?=[0-9]d|d[0-9%])(?P<count>[1-9])?d(?P<sides>[1-9][0-9]{0,3}|%)?(?!\w)", re.IGNORECASE
)
# A d66 is two d6 that are read as tens and units.
_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
_D66_DICE = "1d6*10+1d6"


class _Line(NamedTuple):
    number: int
    text: str


class _Dice(NamedTuple):
    number: int
    sides: int


def read(pasted: str) -> RandomTable:
    lines = list(_lines(pasted))
    if len(lines) < 2:
        raise Refusal("table-too-short")
    lines = _numbers_first(lines)
    if _is_numbered(lines[1:]) and _is_heading(lines[0], lines[1:]):
        heading, lines = lines[0].text, lines[1:]
    else:
        heading = ""
    if len(lines) > MOST_ENTRIES:
        raise Refusal("table-too-long", count=len(lines), limit=MOST_ENTRIES)
    for line in lines:
        _require_rollable(line)
    return _by_numbers(lines, heading) if _is_numbered(lines) else _by_weights(lines)


def _lines(pasted: str) -> Iterator[_Line]:
    for number, line in enumerate(pasted.splitlines(), 1):
        text = re.sub(r"[^\S\t]+", " ", line).strip("\ufeff|,; \t")
        if text and not _RULE.fullmatch(text) and not text.startswith(("```", "# ", "## ")):
            bullet = _BULLET.match(text)
            yield _Line(number, _WRAPPED_NUMBER.sub(r"\2", text[bullet.end() if bullet else 0 :]))


def _numbers_first(lines: list[_Line]) -> list[_Line]:
    """Swaps the columns of a table whose ranges are in the last one."""
    found = [_NUMBER_LAST.fullmatch(each.text) for each in lines]
    if _is_numbered(lines[1:]) or not (all(found[1:]) and any(e["range"] for e in found if e)):
        return lines
    return [
        _Line(line.number, f"{each['totals']}\t{each['text']}") if each else line
        for line, each in zip(lines, found, strict=True)
    ]


def _is_numbered(lines: Sequence[_Line]) -> bool:
    """Tells a table's numbers from amounts, such as those of `3 goblins` and `2 wolves`."""
    found = [each for line in lines if (each := _NUMBERED.fullmatch(line.text))]
    if any(map(_is_plainly_numbered, found)):
        return True
    in_a_row = all(int(b["low"]) == int(a["low"]) + 1 for a, b in pairwise(found))
    return len(found) == len(lines) and in_a_row


def _is_plainly_numbered(found: re.Match[str]) -> bool:
    return bool(found["high"] or found["up"]) or found["mark"] != " "


def _is_heading(line: _Line, rest: Sequence[_Line]) -> bool:
    if _NUMBERED.fullmatch(line.text) or len(rest) < 2:
        return False
    first = _NUMBERED.fullmatch(rest[0].text)
    # Above bare numbers a line may be one more entry, unless it names dice for them.
    plain = (each for line in rest if (each := _NUMBERED.fullmatch(line.text)))
    return bool(
        first and (any(map(_is_plainly_numbered, plain)) or _HEADING_DICE.search(line.text))
    )


def _require_rollable(line: _Line) -> None:
    if len(line.text) > LONGEST_ENTRY:
        raise Refusal("table-entry-long", line=line.number, limit=LONGEST_ENTRY)
    try:
        entry_dice.require_rollable(line.text)
    except Refusal as refusal:
        refusal.also.append(Refusal("table-line", line=line.number, typed=line.text))
        raise


def _by_weights(lines: Sequence[_Line]) -> RandomTable:
    entries, total = [], 0
    for line in lines:
        found = next(filter(None, (each.fullmatch(line.text) for each in _WEIGHTED)), None)
        weight, text = (int(found["weight"]), found["text"]) if found else (1, line.text)
        if not weight:
            raise Refusal("table-weight-zero", line=line.number)
        entries.append(TableEntry(total + 1, total + weight, " ".join(text.split())))
        total += weight
    return RandomTable(f"1d{total}", entries)


def _by_numbers(lines: Sequence[_Line], heading: str) -> RandomTable:
    numbered = [(_numbered(line, is_first=line is lines[0]), line) for line in lines]
    numbered.sort(key=lambda each: each[0].low)
    entries = [entry for entry, _line in numbered]
    named = _named_dice(heading)
    # The last entry may be written as `5+`, which runs to the top of the heading's dice.
    if named and (last := _NUMBERED.fullmatch(numbered[-1][1].text)) and last["up"]:
        entries[-1] = replace(entries[-1], high=max(entries[-1].low, named.number * named.sides))
    low, high = entries[0].low, entries[-1].high
    ends = [end for entry in entries for end in (entry.low, entry.high)]
    is_d66 = (low, high) == (_D66[0], _D66[-1]) and set(ends) <= set(_D66)
    for (before, _line), (entry, line) in pairwise(numbered):
        if entry.low <= before.high:
            raise Refusal("table-overlap", line=line.number, number=entry.low)
        expected = _D66[_D66.index(before.high) + 1] if is_d66 else before.high + 1
        if entry.low > expected:
            raise Refusal("table-gap", line=line.number, number=expected)
    return RandomTable(_D66_DICE if is_d66 else _dice(low, high, named), entries)


def _numbered(line: _Line, *, is_first: bool) -> TableEntry:
    if not (found := _NUMBERED.fullmatch(line.text)):
        raise Refusal("table-unnumbered", line=line.number, typed=line.text)
    low, high = found["low"], found["high"] or found["low"]
    # Percentile dice show 100 as 00, unless the table begins there.
    first = 100 if low == "00" and not is_first else int(low)
    last = 100 if high == "00" and first else int(high)
    if last < first:
        raise Refusal("table-range-backwards", line=line.number, typed=f"{low}-{high}")
    return TableEntry(first, last, _tidied(found["text"]))


def _tidied(text: str) -> str:
    """Drops the quotation marks that a spreadsheet puts around a cell."""
    text = " ".join(text.split())
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].replace('""', '"') if quoted else text


def _named_dice(heading: str) -> _Dice | None:
    if not (found := _HEADING_DICE.search(heading)):
        return None
    sides = 100 if found["sides"] == "%" else int(found["sides"] or 6)
    return _Dice(int(found["count"] or 1), sides)


def _dice(low: int, high: int, named: _Dice | None) -> str:
    """Returns the dice that the heading names, or else the usual ones for those totals."""
    if named:
        count, sides = named.number, named.sides
        if (low, high) == (count, count * sides):
            return f"{count}d{sides}"
        if (count, low, high) != (1, 0, sides - 1):
            raise Refusal("table-dice", typed=f"{count}d{sides}", low=low, high=high)
    if low > 1 and high % low == 0 and high // low in (4, 6, 8, 10, 12, 20):
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}" + (f"{low - 1:+}" if low != 1 else "")
