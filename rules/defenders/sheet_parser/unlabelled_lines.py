"""Reads the lines around a 3D&T sheet that have no label, such as its race and points."""

import re
from collections.abc import Iterator

from rules.defenders.sheet_parser import lines
from rules.names import is_sentence

_PIECES = re.compile(r"[,;|/•·()\[\]]| [-–—] | (?:de |com )?(?=\d++ ?(?:[NSK]|pontos|points|pts))")

_TITLED = re.compile(r"([^,|(]+?)(?: ?\(([^()]++)\)|(?: \||,| [-–—]) ([^()]++))")
_POWER = re.compile(r"([^\W\d_]++(?:[ -][^\W\d_]++){0,3})(?: ?\([^()]{0,20}+\))?: (.++)")
_MECHANICS = re.compile(r"\b(?:F|H|R|A|PdF) ?[-+] ?\d|\b(?:FA|FD)\b|\d PMs?\b")
_RACIAL = re.compile(r"(?i)ra[çc]a|racial|race|total")
_LONGEST_SUBTITLE = 80
_FEWEST_IN_AN_EXPLANATION = 4


def subtitle(line: str) -> tuple[list[str], list[str]]:
    """Returns the passages in a line such as `Humano, monge, 18N`, and the words that are left."""
    passages, left = list[str](), list[str]()
    if len(line) > _LONGEST_SUBTITLE or ":" in line or is_sentence(line.rstrip(".")):
        return passages, left
    for piece in filter(None, (each.strip(" .") for each in _PIECES.split(line))):
        if total := lines.title(f"-, {piece}", has_lists=False)[1]:
            passages.append(total)
            continue
        known = next(_known_openings(piece), "")
        passages += filter(None, [known])
        left += filter(None, [piece.removeprefix(known).strip()])
    return passages, left


def title(line: str) -> tuple[str, str]:
    """Splits a line such as `Caio (Humano, 7 pontos)` into the name and the subtitle."""
    found = _TITLED.fullmatch(line) if len(line) < 2 * _LONGEST_SUBTITLE else None
    if not found:
        return line, ""
    rest = found[2] or found[3]
    passages, left = subtitle(rest)
    # After a comma or a dash, other words may be part of the name.
    is_set_apart = bool(found[2]) or "|" in line or len(passages) > 1
    has_several = len(passages) + len(left) > 1
    return (
        (found[1], rest) if passages and has_several and (is_set_apart or not left) else (line, "")
    )


def _known_openings(piece: str) -> Iterator[str]:
    """Yields the races that the piece opens with, the longest first."""
    for length in (2, 1):
        opening = " ".join(piece.split()[:length])
        if _is_race(opening):
            yield opening


def is_racial(reason: str) -> bool:
    """A bonus such as `+1 de Elfo` always counts, and `+2 na água` does not."""
    name = reason.split()[-1] if reason.strip() else ""
    return bool(_RACIAL.search(reason)) or _is_race(name)


def _is_race(name: str) -> bool:
    """Only a race is a trait in a list and yet not on a line of its own."""
    return lines.is_list(f"{name}.") and not lines.is_list(name)


def power(line: str) -> str | None:
    """Returns the passage of a creature's own power: `Mordida: ataca de novo com F+2.`"""
    found = _POWER.fullmatch(line)
    if not found or not _MECHANICS.search(found[2]) or lines.is_list(f"{found[1]}."):
        return None
    if len(re.findall(r"\b[a-zà-ú]++\b", found[2])) < _FEWEST_IN_AN_EXPLANATION:
        return None
    return f"{found[1]} ({re.sub(r'[][(){}]', '', found[2]).rstrip('.')})"
