"""Lines around a sheet that have no label and still say something of it."""

import re
from collections.abc import Iterator

from rules.layout import Layout
from rules.names import fold
from rules.reading import prose_lines

_PIECES = re.compile(r"[,;|/•·()\[\]]| [-–—] | (?:de |com )?(?=\d++ ?(?:[NSK]|pontos|points|pts))")

_TITLED = re.compile(r"([^,|(]+?)(?: ?\(([^()]++)\)|(?: \||,| [-–—]) ([^()]++))")
_POWER = re.compile(r"([^\W\d_]++(?:[ -][^\W\d_]++){0,3})(?: ?\([^()]{0,20}+\))?: (.++)")
_MECHANICS = re.compile(r"\b(?:F|H|R|A|PdF) ?[-+] ?\d|\b(?:FA|FD)\b|\d PMs?\b")
_ITEMS = re.compile(r"[,;:.()\[\]\n]| e | [-–—] ")
_LONGEST_SUBTITLE = 80
_FEWEST_IN_AN_EXPLANATION = 4


def subtitle(line: str, layout: Layout) -> tuple[list[str], list[str]]:
    """Of a line such as `Humano, monge, 18N`, the passages that it gives and the words left."""
    passages, left = list[str](), list[str]()
    if len(line) > _LONGEST_SUBTITLE or ":" in line or prose_lines.is_sentence(line.rstrip(".")):
        return passages, left
    for piece in filter(None, (each.strip(" .") for each in _PIECES.split(line))):
        if total := layout.title(f"-, {piece}", has_lists=False)[1]:
            passages.append(total)
            continue
        known = next(_known_openings(piece, layout), "")
        passages += filter(None, [known])
        left += filter(None, [piece.removeprefix(known).strip()])
    return passages, left


def title(line: str, layout: Layout) -> tuple[str, str]:
    """The name and the subtitle, where they share a line: `Caio (Humano, 7 pontos)`."""
    found = _TITLED.fullmatch(line) if len(line) < 2 * _LONGEST_SUBTITLE else None
    if not found:
        return line, ""
    rest = found[2] or found[3]
    passages, left = subtitle(rest, layout)
    # After a comma or a dash, other words may be part of the name.
    is_set_apart = bool(found[2]) or "|" in line or len(passages) > 1
    has_several = len(passages) + len(left) > 1
    return (
        (found[1], rest) if passages and has_several and (is_set_apart or not left) else (line, "")
    )


def _known_openings(piece: str, layout: Layout) -> Iterator[str]:
    """Races, which alone are traits in a list and not on a line of their own."""
    for length in (2, 1):
        opening = " ".join(piece.split()[:length])
        if layout.is_list(f"{opening}.") and not layout.is_list(opening):
            yield opening


def lists(passage: str, name: str) -> bool:
    """Whether the name is a whole item of the passage, and not only part of one."""
    items = (re.sub(r" x?\d++$", "", fold(each)) for each in _ITEMS.split(passage))
    return fold(name) in items


def power(line: str, layout: Layout) -> str | None:
    """Returns the passage of a creature's own power: `Mordida: ataca de novo com F+2.`"""
    found = _POWER.fullmatch(line)
    if not found or not _MECHANICS.search(found[2]) or layout.is_list(f"{found[1]}."):
        return None
    if len(re.findall(r"\b[a-zà-ú]++\b", found[2])) < _FEWEST_IN_AN_EXPLANATION:
        return None
    return f"{found[1]} ({re.sub(r'[][(){}]', '', found[2]).rstrip('.')})"
