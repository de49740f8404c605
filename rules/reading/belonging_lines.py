"""Finds the lines of a sheet that list its character's items and money."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from rules import belongings
from rules.belongings import Belongings
from rules.errors import Refusal
from rules.names import is_sentence
from rules.reading import entries, vocabulary, words
from rules.reading.cleanup import labels
from rules.reading.drafts import BelongingsLine, Note, SourcePosition
from rules.reading.vocabulary import known
from rules.sheet import Trait

PURSES = frozenset({"dinheiro", "money", "moedas", "coins", "ouro", "gold", "tibares"})
LABELS = PURSES | {
    *("itens", "items", "item", "inventario", "inventory", "pertences", "belongings", "mochila"),
    *("equipamento", "equipamentos", "equipment", "gear", "backpack", "tesouro", "treasure"),
    *("dinheiro e itens", "itens e dinheiro", "money and items", "items and money"),
}
# A line that was taken is replaced with this, so that the lines around it keep their layout.
TAKEN = "Itens: -"

# One character's lines are read up to this many characters, and each line counts for a few more.
_LONGEST, _A_LINE = 8_000, 50
# Stats are looked for among this many of a line's first characters.
_NEAR_THE_START = 200
_ORNAMENT = re.compile(r"^[^\w\[(]++")
_LATER_LABEL = re.compile(r"(?:[;,.|/] |\t| {2})\W{0,4}?(?P<label>[^\W\d_]{4,12}+)[*_ ]{0,3}+[:=]")
_ANY_LABEL = re.compile(r"[;.|] \W{0,4}?[^\W\d_]{4,15}+[*_ ]{0,3}+:")
_BULLET = re.compile(r"\s*+(?:[^\w\s(\[#*_]|\*(?= )|[0-9]{1,2}[.)] |\[\*\])")


def taken_out(typed: Sequence[str], *, is_tidied: bool) -> tuple[list[str], list[BelongingsLine]]:
    """Returns the text without its items and money, and those by the lines that they were on."""
    rest, found = list(typed), list[BelongingsLine]()
    for at in range(len(rest)):
        if rest[at] == TAKEN:
            continue
        rest[at], later = _later_fields(rest[at])
        label, value = _field(rest[at])
        if label in LABELS and not _is_sheet(rest[at], is_tidied=is_tidied):
            below = [] if value else _listed_below(rest, at)
            # With nothing under it, a bare `Gold` may be someone's name.
            if below or value or (value is not None and label not in known().headings):
                later.insert(0, (label, value or ""))
                rest[at] = TAKEN
            for place in below:
                text = _ORNAMENT.sub("", entries.plain(rest[place]))
                found.append(BelongingsLine(place + 1, text, label in PURSES))
                rest[place] = TAKEN
        found += [BelongingsLine(at + 1, text, each in PURSES) for each, text in later]
    return rest, sorted(found, key=lambda each: each.number)


def read(lines: Iterable[BelongingsLine], notes: list[Note]) -> Belongings | None:
    """Returns None if there are no such lines, and notes whatever in them cannot be kept."""
    whole, room = None, _LONGEST
    for line in lines:
        if (room := room - len(line.text) - _A_LINE) < 0:
            notes.append(Note("no-belonging", f"{line.text[:40]}…", line.number))
            break
        left_out: list[str] = []
        if not line.exact:
            more = belongings.read(line.text, left_out, is_purse=line.is_purse)
        elif item := belongings.possession(line.exact.name, line.exact.amount, line.exact.note):
            more = Belongings((item,))
        else:
            more, left_out = Belongings(), [line.text]
        whole = belongings.added(whole or Belongings(), more, left_out)
        notes += [Note("no-belonging", each, line.number) for each in left_out]
    return whole


def mentioned(description: str, traits: Iterable[Trait]) -> Belongings:
    """Returns what a description lists, along with traits such as `Moedas (150)`."""
    typed = description.splitlines()
    typed += [f"{each.name}: {each.details}" for each in traits if each.details and not each.key]
    with vocabulary.using(vocabulary.for_text(typed, None)):
        return read(taken_out(typed, is_tidied=True)[1], []) or Belongings()


def _field(line: str) -> tuple[str, str | None]:
    """Returns a line's label, and what follows it if anything separates the two."""
    label, value = labels.split(_ORNAMENT.sub("", entries.plain(line.replace("\t", ": ", 1))))
    return words.label(label), value and value.strip(" |")


def _later_fields(line: str) -> tuple[str, list[tuple[str, str]]]:
    """Parts a line such as `F2 H3; Itens: corda; Dinheiro: 20` from those of its fields."""
    starts = [each for each in _LATER_LABEL.finditer(line) if words.label(each["label"]) in LABELS]
    if not starts or _is_prose(line[: starts[0].start()]):
        return line, []
    kept, found = line[: starts[0].start()], []
    for start, following in zip(starts, [*starts[1:], None], strict=True):
        end = following.start() if following else len(line)
        other = _ANY_LABEL.search(line, start.end(), end)
        value = entries.plain(line[start.end() : other.start() if other else end])
        if _stat_count(value) > 1:
            return line, []
        found.append((words.label(start["label"]), value))
        kept += line[other.start() : end] if other else ""
    return kept, found


def _is_prose(line: str) -> bool:
    label, _value = _field(line)
    if label in words.DESCRIPTION or label in words.REMARK or labels.is_story(label):
        return True
    return not (label in LABELS or labels.field_of(label) or _stat_count(line) > 1)


def _is_sheet(line: str, *, is_tidied: bool) -> bool:
    """`Gold - 5N` and `Ouro: F2 H3` are characters, and `Equipment: Weapon 2` may give a stat."""
    label, value = _field(line)
    if ":" not in line and words.is_title(entries.plain(line)):
        return True
    heads_stats = label in known().headings and not is_tidied
    return _stat_count(value or "") > (0 if heads_stats else 1)


def _stat_count(text: str) -> int:
    plain = entries.plain(text[:_NEAR_THE_START])
    for start in (entries.first_unusual_stat(plain), entries.first_stat(plain)):
        if start is None:
            continue
        for layout in known().layouts:
            if line := layout.stat_line(plain[start:], expected=False):
                return len(line.numbers)
        with suppress(Refusal):
            found = entries.read(plain[start:], SourcePosition(0))
            return sum(words.meant(each.label) in known().stats for each in found)
    return 0


def _listed_below(lines: Sequence[str], heading: int) -> list[int]:
    """Returns the places of the lines under a heading, as far as they look like one list."""
    first = heading + 1
    if first < len(lines) - 1 and entries.is_gap(lines[first]) and _BULLET.match(lines[first + 1]):
        first += 1
    found: list[int] = []
    for at in range(first, len(lines)):
        line, is_bulleted = entries.plain(lines[at]), bool(_BULLET.match(lines[at]))
        if found and is_bulleted != bool(_BULLET.match(lines[first])):
            break
        if entries.is_gap(line) or _is_field(line) or _stat_count(line):
            break
        below = entries.plain(lines[at + 1]) if at + 1 < len(lines) else ""
        is_name = entries.first_stat(below) == 0 or words.is_title(line)
        if not is_bulleted and (is_name or (is_sentence(line) and "," not in line)):
            break
        found.append(at)
    return found


def _is_field(line: str) -> bool:
    label, _value = _field(line)
    others = (LABELS, labels.SECTIONS, known().headings, known().trait_fields)
    return bool(labels.field_of(label)) or any(label in each for each in others)
