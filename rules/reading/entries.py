"""Reads the numbers on one line, such as `strength 4, skill 2` or `F4 (corte), 15 PVs`."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from rules.errors import Refusal
from rules.reading import words
from rules.reading.drafts import Entry, SourcePosition
from rules.reading.vocabulary import known

SIGNS = str.maketrans(
    dict.fromkeys("‐‑‒–—−－", "-")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
    | dict(zip("＋：０１２３４５６７８９", "+:0123456789", strict=True))
)
_MAX_ENTRIES = 30
_MARKUP = re.compile(r"\*++|`++|\|\||(?<![^\W_])_++|(?<!_)_++(?![^\W_])")
_BBCODE = re.compile(
    r"(?i)\[/?(?:b|i|u|color|size|font|center|left|right|justify|quote|spoiler|code|list|url)"
    r"(?:=[^\[\]]{0,200}+)?\]"
)
_BULLET = re.compile(r"^(?:(?:>++|-#|#++|[-+•·]|[0-9]{1,2}[.)]) )++")
_LABEL = r"[^\W\d_]{1,30}+(?: [^\W\d_]{1,30}+){0,3}+"
_NUMBER = r"(?P<number>[0-9]{1,9}+)(?![.,][0-9]|[0-9]|d[0-9])"
_BETWEEN = r'(?: ?\([^()0-9]{0,40}+\))?(?P<between>[:=.,;|" ]{0,40}+)'
_LABELLED = re.compile(
    rf"(?P<label>{_LABEL}){_BETWEEN}(?P<sign>[-+]? ?){_NUMBER}(?: ?/ ?(?P<of>[0-9]{{1,9}}+))?"
)
_COUNTED = re.compile(rf"{_NUMBER} ?(?P<label>{_LABEL})")
_NUMBER_FIRST = re.compile(rf"(?P<sign>[-+]? ?){_NUMBER} ?(?:(?:in|to|de|em) )?(?P<label>{_LABEL})")
_OPENING = re.compile(r"^|(?<=[:;|(])|(?<=,)(?![0-9])|(?<=[^:;|(,] )(?=[-+])")
_MAX_OPENINGS = 5
_EMPTY = re.compile(rf"(?P<label>{_LABEL}) ?[:=] ?-?(?=$|[,;])")
_ASIDE = re.compile(r"\([^()]{0,200}+\)")
_NAMING = re.compile(r"\(([^()\d]{1,40}+)\)")
_GAP = re.compile(r'(?:[ ,;.|/•·")\]]|- (?=\D)|(?:and|e) )*+')
_WORD = re.compile(r"(?<!\w)[^\W\d_]")


def plain(line: str) -> str:
    """Returns the line without Discord's markdown or a forum's BBCode."""
    line = _BBCODE.sub("", line).replace("[*]", "- ")
    bare = " ".join(_MARKUP.sub("", unicodedata.normalize("NFC", line)).split())
    rest = _BULLET.sub("", bare)
    # In `- 1 Speed`, the dash may be a sign and not a bullet.
    if bare.endswith(f"- {rest}") and rest[:1].isdigit() and first_unusual_stat(rest) == 0:
        return f"- {rest}"
    return rest


def is_bulleted(raw: str) -> bool:
    return bool(re.match(r"\s*+(?:[-+*•·] |\[\*\])", raw))


def is_gap(line: str) -> bool:
    return not line.strip(' -=~#>,;|"—–─')


def first_stat(line: str) -> int | None:
    """Returns where the first known label with a number begins."""
    line = line.translate(SIGNS)
    if (counted := _COUNTED.match(line)) and _is_total(_leading_stat(counted["label"])):
        return 0
    if not any(map(str.isdigit, line)):
        return 0 if (empty := _EMPTY.match(line)) and _is_known(empty["label"]) else None
    for word in _WORD.finditer(line, 0, 200):
        if (found := _LABELLED.match(line, word.start())) and _is_known(found["label"]):
            return word.start()
    return None


def first_unusual_stat(line: str) -> int | None:
    """Returns where a list such as `+2 Speed` or `Strenght 2` begins, if it ends the line."""
    line = line.translate(SIGNS)
    if not any(map(str.isdigit, line)):
        return None
    usual = first_stat(line)
    for opening in islice(_OPENING.finditer(line, 0, 200), _MAX_OPENINGS):
        before = line[: opening.start()]
        start = len(line) - len(line[opening.start() :].lstrip())
        if usual is not None and start >= usual:
            break
        # Otherwise a number that could not be read would end up in the name.
        if before.endswith(":") or not any(map(str.isdigit, before)):
            with suppress(Refusal):
                found = read(line[start:], SourcePosition(0))
                if any(map(_is_unusual, found)) and not _is_name(found[0], before):
                    return start
    return None


def _is_unusual(entry: Entry) -> bool:
    word = words.meant(entry.label)
    is_stat = word in known().stats and entry.value is not None
    return is_stat and (entry.number_first or word != words.label(entry.label))


def _is_name(entry: Entry, before: str) -> bool:
    """`Ana: +2 Speed` opens with a name, though `Ana: +2` looks like a stat."""
    return (
        not before and not entry.number_first and words.meant(entry.label) not in known().numbered
    )


def numbered_label(line: str) -> str | None:
    found = _LABELLED.match(line.translate(SIGNS))
    return found["label"] if found else None


def read(line: str, place: SourcePosition) -> list[Entry]:
    rest = line.translate(SIGNS)
    entries: list[Entry] = []
    while rest := _GAP.sub("", rest, count=1):
        if entries and (aside := _ASIDE.match(rest)):
            holds_stats = first_stat(aside[0][1:]) == 0
            if named := _NAMING.match(rest):
                entries[-1] = replace(entries[-1], aside=named[1])
            rest = rest[1 if holds_stats else aside.end() :]
            continue
        entry, end = _entry(rest, place)
        if entry is None or len(entries) > _MAX_ENTRIES:
            raise Refusal("stat-unreadable", typed=line)
        entries.append(entry)
        rest = rest[end:]
    return entries


def _entry(rest: str, place: SourcePosition) -> tuple[Entry | None, int]:
    if (found := _COUNTED.match(rest)) and _is_total(label := _leading_stat(found["label"])):
        return Entry(place, label, int(found["number"])), found.start("label") + len(label)
    if (found := _LABELLED.match(rest)) and (not found["of"] or _is_total(found["label"])):
        value = int(found["sign"].strip() + (found["of"] or found["number"]))
        dashed = found["sign"] == "- " and not found["between"].strip()
        return Entry(place, found["label"], value, dashed), found.end()
    if found := _EMPTY.match(rest):
        return Entry(place, found["label"], None), found.end()
    if found := _NUMBER_FIRST.match(rest):
        label, value = _leading_stat(found["label"]), int(found["sign"].strip() + found["number"])
        entry = Entry(place, label, value, dashed=found["sign"] == "- ", number_first=True)
        return entry, found.start("label") + len(label)
    return None, 0


def _leading_stat(label: str) -> str:
    """In `+2 Speed and +1 Weapon`, the first label stops short of `and`."""
    stat, _, last = label.rpartition(" ")
    return stat if stat and last in ("and", "e") else label


def _is_known(label: str) -> bool:
    return words.label(label) in known().numbered


def _is_total(label: str) -> bool:
    return _is_known(label) and words.label(label) not in known().stats
