"""Parses one line of TGT's table of body parts: a header, or some parts and their dice."""

import csv
import re
from dataclasses import dataclass

from rules.errors import Refusal
from rules.house import BodyPart
from rules.names import fold

LONGEST_NAME = 40
FEWEST_SIDES, MOST_SIDES = 2, 100

_DICE_TITLES = (
    re.compile(r"\b(attack|atk|att|hit|ataque|atq|acerto)\b"),
    re.compile(r"\b(defen[cs]e|defend|def|defesa)\b"),
    re.compile(r"\b(severity|sev|damage|dmg|severidade|gravidade|dano)\b"),
)
_NAME_TITLE = re.compile(r"\b(parts?|name|body|target|location|partes?|nome|corpo|alvo|local)\b")
_DIE = re.compile(r"(?:1?d)?([0-9]{1,6})(?:[.,]0{1,2})?")
# This matches anything meant as a die, so that a bad one is not taken for part of a name.
_DIE_LIKE = re.compile(r"[-+]?[0-9]*d?[0-9][0-9d+\-.x*%!]*", re.IGNORECASE)
_WORD = re.compile(r'[^\s,;|/:"]+')
_TOTALS = {"total", "totals", "grand total", "total geral", "sum", "soma"}
_NAME_ENDS = re.compile(r"[,;|\t]")

_MARK = re.compile(r"(.+?) ?\((?:(optional|opcional)|always|sempre)\)", re.IGNORECASE)


@dataclass(frozen=True)
class BodyTableColumns:
    """Where attack, defence and severity stand among a row's dice, and among its cells."""

    order: tuple[int, ...] = (0, 1, 2)
    delimiter: str = ""
    name: int = 0
    columns: tuple[int, ...] = ()
    width: int = 0


def count_dice(text: str) -> int:
    return sum(bool(_DIE_LIKE.fullmatch(word.strip("*`"))) for word in _WORD.findall(text))


def read_header(text: str, line: int) -> BodyTableColumns | None:
    titles = fold(text).replace("_", " ")
    starts = [found.start() for title in _DICE_TITLES if (found := title.search(titles))]
    if len(starts) < 2 or count_dice(text) >= 3:
        return None
    if len(starts) < 3:
        raise Refusal("house-header", line=line)
    order = tuple(sorted(starts).index(start) for start in starts)
    for delimiter in "\t|;,":
        cells = [fold(cell).replace("_", " ") for cell in _cells(text, delimiter)]
        found_in = [[i for i, c in enumerate(cells) if title.search(c)] for title in _DICE_TITLES]
        columns = tuple(each[0] for each in found_in if each)
        if len(set(columns)) == 3 and len(cells) > 3:
            if any(len(each) > 1 for each in found_in):
                raise Refusal("house-header", line=line)
            return BodyTableColumns(
                order, delimiter, _name_column(cells, columns), columns, len(cells)
            )
    return BodyTableColumns(order)


def _name_column(cells: list[str], dice: tuple[int, ...]) -> int:
    others = [i for i in range(len(cells)) if i not in dice]
    return min(others, key=lambda i: (not _NAME_TITLE.search(cells[i]), i > dice[0], not cells[i]))


def _cells(text: str, delimiter: str) -> list[str]:
    if delimiter == "|":
        text = text.strip().removeprefix("|")
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))


def read_row(text: str, line: int, layout: BodyTableColumns) -> list[BodyPart]:
    if layout.delimiter and layout.delimiter in text:
        names, dice = _split_cells(text, line, layout)
    else:
        names, dice = _split_freely(text, line)
        dice = [dice[i] for i in layout.order]
    if fold(names).strip(" ,;|:*") in _TOTALS:
        raise Refusal("house-total", line=line)
    attack, defence, severity = (_sides(die, line) for die in dice)
    marked = map(_unmarked, _names(names, line))
    return [BodyPart(name, attack, defence, severity, optional) for name, optional in marked]


def _unmarked(name: str) -> tuple[str, bool | None]:
    """Returns a part's name, with True for "(optional)", False for "(always)" or else None."""
    mark = _MARK.fullmatch(name)
    return (mark[1], bool(mark[2])) if mark else (name, None)


def _split_cells(text: str, line: int, layout: BodyTableColumns) -> tuple[str, list[str]]:
    cells = [cell.strip() for cell in _cells(text, layout.delimiter)] + [""] * layout.width
    dice = [cells[i] for i in layout.columns]
    if not all(dice) or any(cells[layout.width :]):
        raise Refusal("house-row", line=line, typed=text)
    return " ".join(cells[layout.name].split()), dice


def _split_freely(text: str, line: int) -> tuple[str, list[str]]:
    words = list(_WORD.finditer(text))
    if len(words) < 4 or count_dice(text[words[-3].start() :]) < 3:
        raise Refusal("house-row", line=line, typed=text)
    before, *dice = (word[0] for word in words[-4:])
    gaps = [text[words[i - 1].end() : words[i].start()] for i in (-3, -2)]
    bare = [not re.search("[dD]", die) for die in dice]
    set_off = bool(gaps[0].strip(" "))
    # "Leg 2" is a name, but its number could be a fourth die, or stand in for a missing one.
    extra = count_dice(before) and not (":" in gaps[0] or before.isdigit())
    unclear = not set_off and (any(bare) if count_dice(before) else bare[0] and not all(bare))
    short = not set_off and gaps[1].strip(" ") in (":", "|", "\t") and bare[0]
    if extra or unclear or short:
        raise Refusal("house-row", line=line, typed=text)
    return text[: words[-3].start()], dice


def _sides(typed: str, line: int) -> int:
    die = _DIE.fullmatch(fold(typed).strip("*`' "))
    if not die or not FEWEST_SIDES <= int(die[1]) <= MOST_SIDES:
        raise Refusal("house-die", line=line, typed=typed, low=FEWEST_SIDES, high=MOST_SIDES)
    return int(die[1])


def _names(text: str, line: int) -> list[str]:
    spaced = (" ".join(name.split()) for name in _NAME_ENDS.split(text.replace('"', "")))
    names = [name for each in spaced if (name := each.strip(" :/*`•-–—"))]
    for name in names or [""]:
        readable = fold(name) and name.isprintable() and not re.search("[:=#]", name)
        if (
            not readable
            or len(bare := _unmarked(name)[0]) > LONGEST_NAME
            or _DIE_LIKE.fullmatch(bare)
        ):
            raise Refusal("house-part-name", line=line, typed=name, limit=LONGEST_NAME)
        if count_dice(name) > 1:
            raise Refusal("house-row", line=line, typed=text)
    return names
