"""Writes a number plainly, whether it was in brackets, a row of dots or a sum."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rules.reading import words
from rules.reading.cleanup.line import GAP, masked
from rules.reading.cleanup.markup import ORNAMENTS
from rules.reading.drafts import Note
from rules.reading.vocabulary import POINTS, Vocabulary, known

_FULL = "●•◉⬤⚫■▪◼⬛▰▮█▓◆♦★⭐🌟✦♥❤🔴🔵🟢🟡🟠🟣🟥🟦🟩🟨🟧🟪🔷🔶🔹🔸☒☑"
_EMPTY = "○◯◦⚪□▫◻⬜▱▯░▒◇♢☆✩✧♡🤍🖤☐"
# In a row that mixes them with a colour, the black ones are the empty ones.
_DARK = "⚫⬛"
_SHORTEST = 3
_MOST_FIGURES = 40

_USUAL_ROW = 5

_WORD = r"[^\W\d_]{1,14}+"
_TERM = rf"\d{{1,4}}+(?: ?\({_WORD}(?: {_WORD}){{0,2}}\))?"
# LETTERS and POOLS are filled in from the games' layouts.
_FIGURE = (
    rf"(?<![^\W\d])(?P<label>{_WORD}(?:(?:\. ?|[ '’]){_WORD}){{0,2}}+)[\]】]?"
    r"(?P<aside> ?\([^()\d]{1,30}+\))?"
    rf"(?P<between>(?:(?![{_FULL}{_EMPTY}])[ :=.…_|>~{GAP}{ORNAMENTS}]|[-–—]++(?=[ >])|-{{2,}}+)*+)"
    rf"(?:\[?(?P<dots>[{_FULL}{_EMPTY}](?: ?[{_FULL}{_EMPTY}]){{0,30}}+)\]? ?)?"
    r"(?:(?:(?:[\dLETTERS][\dLETTERS ]{0,5}+(?:\([^()]{1,20}+\) ?)?[-+x×] ?){1,5}+"
    rf"{_TERM}|\d{{1,4}}+ ?\([-+][^()]{{1,30}}+\)) ?= ?(?P<result>\d{{1,5}}+)"
    r"|(?<=[:=] )(?P<none>(?i:nenhuma?|nada|none|zero))\.?$"
    r"|(?P<left>\d{1,5}+) (?:de|of) (?P<most>\d{1,5}+)"
    rf"|(?P<terms>{_TERM}(?: ?\+ ?{_TERM}){{1,5}}+)(?!d|\w| ?(?:POOLS))"
    r"|[(\[{<] ?(?P<boxed>\d{1,5}+(?: ?/ ?\d{1,5}+)?) ?[)\]}>](?! ?[:=] ?\d)"
    r"|(?P<plain>\d{1,5}+)(?![.,]\d|d\d)(?:[】』」〕》〉»]|(?P<of>/5\b)"
    r"|(?i: ?(?:pontos?|points?|pts?)\b(?! de|[ :=]*+\d))"
    r"| ?[(\[](?P<sign>\+|(?i:total):? |= ?)?(?P<other>\d{1,4}+)"
    r"(?P<why> [^()\[\]]{1,30}+|pts)?[)\]]"
    r"| ?(?:->|→) ?(?P<raised>\d{1,4}+))?"
    r"|(?(dots)|(?!)))"
)

_USUAL_BETWEEN = re.compile(r"[ :=]*+|\. ?| - ")

_SQUARE_ASIDE = re.compile(r"(?<=\d) ?\[([^\[\]]{1,40}+)\]")
_RANK = re.compile(
    r"(?i)(?:n[ií]vel(?: de poder)?|level|tier|categoria|patamar|pontos|points)\W++"
    r"(?!de (?:magia|vida|mana)|frac)"
    r"(?=[^\W\d]|\d++ ?p)\D{0,30}+(?:(?<=\()(\d{1,4})\)|(\d{1,4}) ?(?:pontos|points|pts)\b\W*+)"
)


@dataclass(frozen=True)
class _Figure:
    found: re.Match[str]
    # The label starts here, which may be after the match does, since the pattern takes in words.
    start: int
    label: str


def plainly(text: str, number: int, notes: list[Note]) -> str:
    if rank := _RANK.fullmatch(text):
        notes.append(Note("figured", text, number, value=int(rank[1] or rank[2])))
        return f"Points: {rank[1] or rank[2]}"
    figures = list(_figures(text))
    if not _are_stats(text, figures):
        return text
    pieces, end = list[str](), 0
    for each in figures:
        before = text[end : each.start]
        pieces += [before.removesuffix("["), _written(each, number, notes)]
        end = each.found.end() + (before.endswith("[") and text.startswith("]", each.found.end()))
    return _SQUARE_ASIDE.sub(r" (\1)", "".join([*pieces, text[end:]]))


def count(text: str) -> int:
    return sum(1 for _each in _figures(text))


@lru_cache(maxsize=32)
def _figure_pattern(among: Vocabulary) -> re.Pattern[str]:
    letters = "".join(each.formula_letters for each in among.layouts)
    pools = "|".join(short for each in among.layouts for short in each.pool_abbreviations)
    return re.compile(_FIGURE.replace("LETTERS", letters).replace("POOLS", pools or "(?!)"))


def _figures(text: str) -> Iterator[_Figure]:
    """Yields the first number under each label, since a later `F (1)` is part of a trait."""
    outside, seen = masked(text[:400]), set[str]()
    figures = _figure_pattern(known()).finditer(text, 0, 400)
    for found, _count in zip(figures, range(_MOST_FIGURES), strict=False):
        typed = found["label"]
        starts = (0, *(each.end() for each in re.finditer(r"^(?:e|and) ", typed)))
        for start in (*starts, *([typed.rfind(" ") + 1] * (not seen))):
            at = found.start() + start
            label = label_of(typed[start:])
            is_outside = outside[at] != "0" or text[:at].endswith("[")
            if label and is_outside and label.lower() not in seen:
                seen.add(label.lower())
                yield _Figure(found, at, label)
                break


def label_of(typed: str) -> str | None:
    """Returns the label that the reader knows for a spelling such as `Arm`, `P.d.F.` or `PV's`."""
    if words.label(typed) in known().numbered:
        return typed
    if words.label(joined := re.sub(r"[.'’]", "", typed)) in known().numbered:
        return joined
    label = words.label(typed.replace(".", " "))
    if label in known().synonyms or len(label) < _SHORTEST:
        return known().synonyms.get(label)
    stats = (stat for each in known().systems if each.layout for stat in each.stats)
    names = (name for stat in stats for name in (*stat.aliases, stat.key) if " " not in name)
    return next((name for name in names if name.startswith(label)), None)


def _are_stats(text: str, figures: list[_Figure]) -> bool:
    """Tells whether the numbers are stats.

    They are if three stand together, or if one opens the line and no sentence goes on from it.
    """
    if len(figures) >= _SHORTEST:
        before = text[: figures[0].start].partition(":")[0]
        return not words.layout_with(words.label(before)) or figures[0].start <= len(before) + 2
    if not figures or text[: figures[0].start].strip("[") not in ("", *_headings(text)):
        return False
    return len(figures) > 1 or not re.match(r" ?[^\W\d_]", text[figures[0].found.end() :])


def _headings(text: str) -> list[str]:
    label, colon, _rest = text.partition(": ")
    return [label + colon] if words.label(label) in known().headings else []


def _written(figure: _Figure, number: int, notes: list[Note]) -> str:
    found, label = figure.found, figure.label + (figure.found["aside"] or "")
    typed = found.string[figure.start : found.end()]
    is_stat = words.label(label) in known().stats
    if (value := _worked_out(found, is_stat=is_stat)) is not None:
        notes.append(Note("figured", typed.replace(GAP, " "), number, value=value))
        return f"{label} {value}"
    if found["boxed"] or found["most"]:
        return f"{label} {found['boxed'] or '/'.join(found.group('left', 'most'))}"
    if not found["plain"]:
        return f"{label} {_counted(found['dots'])} " if is_stat else typed
    if is_stat and found["why"] and words.label(found["why"]) in POINTS:
        # The number in brackets is what the stat cost, and would pass for the sheet's total.
        notes.append(Note("aside", typed, number))
        return f"{label} {found['plain']}"
    written = found.string[found.start("plain") : found.end()]
    opening = typed.removesuffix(written)
    is_usual = opening.startswith(label) and _USUAL_BETWEEN.fullmatch(opening, len(label))
    return (opening if is_usual else f"{label} ") + (
        written if found["other"] or found["of"] else found["plain"]
    )


def _counted(dots: str) -> int:
    full = [each for each in dots if each in _FULL]
    bright = [each for each in full if each not in _DARK]
    is_all_empty = not bright and len(full) == len(dots.replace(" ", "")) == _USUAL_ROW
    return 0 if is_all_empty else len(bright or full)


def _worked_out(found: re.Match[str], *, is_stat: bool) -> int | None:
    if total := found["result"] or found["raised"]:
        return int(total)
    if found["none"]:
        return 0
    if found["terms"]:
        return sum(map(int, re.findall(r"\d++", found["terms"])))
    if found["of"] and is_stat:
        return int(found["plain"])
    layouts, why = known().layouts, found["why"]
    if not found["other"] or (why and not any(each.always_counts(why) for each in layouts)):
        return None
    base, other = int(found["plain"]), int(found["other"])
    value = base + other if found["sign"] == "+" else other
    is_total = value > base and (
        not is_stat or any(value - base <= each.largest_bonus for each in layouts)
    )
    return value if is_total and words.label(found["label"]) not in POINTS else None
