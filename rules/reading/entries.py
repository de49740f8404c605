"""Reads the numbers on one line, such as `strength 4, skill 2` or `F4 (corte), 15 PVs`."""

import re
import unicodedata

from rules.errors import Refusal
from rules.reading import words
from rules.reading.drafts import Entry, Place

SIGNS = str.maketrans(
    dict.fromkeys("‐‑‒–—−－", "-")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
    | dict(zip("＋：０１２３４５６７８９", "+:0123456789", strict=True))
)
_MAX_ENTRIES = 30
_MARKUP = re.compile(r"\*++|`++|\|\||(?<![^\W_])_++|(?<!_)_++(?![^\W_])")
_BULLET = re.compile(r"^(?:(?:>++|-#|#++|[-+•·]|[0-9]{1,2}[.)]) )++")
_LABEL = r"[^\W\d_]{1,30}+(?: [^\W\d_]{1,30}+){0,3}+"
_NUMBER = r"(?P<number>[0-9]{1,9}+)(?![.,][0-9]|[0-9]|d[0-9])"
_BETWEEN = r'(?: ?\([^()0-9]{0,40}+\))?(?P<between>[:=.,;|" ]{0,40}+)'
_LABELLED = re.compile(
    rf"(?P<label>{_LABEL}){_BETWEEN}(?P<sign>[-+]? ?){_NUMBER}(?: ?/ ?(?P<of>[0-9]{{1,9}}+))?"
)
_COUNTED = re.compile(rf"{_NUMBER} ?(?P<label>{_LABEL})")
_EMPTY = re.compile(rf"(?P<label>{_LABEL}) ?[:=] ?-?(?=$|[,;])")
_ASIDE = re.compile(r"\([^()]{0,200}+\)")
_GAP = re.compile(r'(?:[ ,;.|/•·")\]]|- (?=\D)|(?:and|e) )*+')
_WORD = re.compile(r"(?<!\w)[^\W\d_]")


def plain(line: str) -> str:
    """The line without Discord's markdown."""
    bare = _MARKUP.sub("", unicodedata.normalize("NFC", line))
    return _BULLET.sub("", " ".join(bare.split()))


def first_stat(line: str) -> int | None:
    """Where the first known word with a number begins."""
    line = line.translate(SIGNS)
    if (counted := _COUNTED.match(line)) and _is_total(counted["label"]):
        return 0
    if not any(map(str.isdigit, line)):
        return 0 if (empty := _EMPTY.match(line)) and _is_known(empty["label"]) else None
    for word in _WORD.finditer(line, 0, 200):
        if (found := _LABELLED.match(line, word.start())) and _is_known(found["label"]):
            return word.start()
    return None


def numbered_label(line: str) -> str | None:
    found = _LABELLED.match(line.translate(SIGNS))
    return found["label"] if found else None


def read(line: str, place: Place) -> list[Entry]:
    rest = line.translate(SIGNS)
    entries: list[Entry] = []
    while rest := _GAP.sub("", rest, count=1):
        if entries and (aside := _ASIDE.match(rest)):
            holds_stats = first_stat(aside[0][1:]) == 0
            rest = rest[1 if holds_stats else aside.end() :]
            continue
        entry, end = _entry(rest, place)
        if entry is None or len(entries) > _MAX_ENTRIES:
            raise Refusal("stat-unreadable", typed=line)
        entries.append(entry)
        rest = rest[end:]
    return entries


def _entry(rest: str, place: Place) -> tuple[Entry | None, int]:
    if (found := _COUNTED.match(rest)) and _is_total(found["label"]):
        return Entry(place, found["label"], int(found["number"])), found.end()
    if (found := _LABELLED.match(rest)) and (not found["of"] or _is_total(found["label"])):
        value = int(found["sign"].strip() + (found["of"] or found["number"]))
        dashed = found["sign"] == "- " and not found["between"].strip()
        return Entry(place, found["label"], value, dashed), found.end()
    if found := _EMPTY.match(rest):
        return Entry(place, found["label"], None), found.end()
    return None, 0


def _is_known(label: str) -> bool:
    return words.label(label) in words.NUMBERED


def _is_total(label: str) -> bool:
    return _is_known(label) and words.label(label) not in words.STATS
