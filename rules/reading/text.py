"""Finds the characters in pasted or saved text."""

import re
from dataclasses import dataclass

from rules.errors import Refusal
from rules.reading import entries, words
from rules.reading.drafts import Draft, Entry, Note, Place, add

_FIELD = re.compile(r'"?([^:=,;|"]{1,30}+)"?[:=,;|] ?(.*)')
_OWNER = re.compile(
    r"(?i)^(?:ficha|aspectos) d[aeo] |['’]s? (?:aspects|stats|(?:character )?sheet)$"
)
_BARE_FIELD = re.compile(r"(?i)(name|nome|system|sistema) (?:[-–—] )?([^:=,;|].*)")
_POINTS = re.compile(r"(?i)(?: \(|, )[0-9]{1,4} ?(?:n|pontos|points|pts)\)?$")
_SEPARATORS = ' :,;|-–—(["'


@dataclass(frozen=True)
class _Loose:
    """A line with no numbers: a name, a title or a remark."""

    number: int
    text: str
    opens_paragraph: bool

    @property
    def name(self) -> str:
        name = _OWNER.sub("", self.text.rstrip(":,; "))
        is_title = words.TITLE.intersection(words.label(name).split())
        return "" if is_title or ":" in name or name.startswith(("//", "(")) else name


class TextReader:
    def __init__(self, notes: list[Note]) -> None:
        self._notes = notes
        self._drafts: list[Draft] = []
        self._loose: list[_Loose] = []
        self._system: str | None = None
        self._after_gap = True

    def read(self, lines: list[str]) -> list[Draft]:
        for number, raw in enumerate(lines, 1):
            line, place = entries.plain(raw), Place(number)
            is_gap = not line.strip(' -=~#>,;|"—–─')
            if not is_gap:
                with place.blamed():
                    self._line(line, place)
            self._after_gap = is_gap
        self._skip_loose()
        return self._drafts

    def _line(self, line: str, place: Place) -> None:
        field = _FIELD.match(line) or _BARE_FIELD.match(line)
        label, value = (words.label(field[1]), field[2]) if field else ("", "")
        if "~~" in line:
            raise Refusal("import-struck", typed=line)
        if label in words.NAME:
            self._named(value, place)
        elif label in words.SYSTEM or words.system_named(line):
            self._declare(words.system_key(value if label in words.SYSTEM else line))
        elif label in words.DESCRIPTION and self._drafts and not self._loose:
            self._drafts[-1].description = f"{self._drafts[-1].description or ''}\n{value}".strip()
        elif label in words.REMARK | words.DESCRIPTION:
            self._notes.append(Note("skipped", line, place.number))
        elif (start := entries.first_stat(line)) is not None and not _in_sentence(line, start):
            self._numbers(line, start, place)
        elif words.label(line) not in words.HEADING:
            self._prose(line, label, place)

    def _prose(self, line: str, label: str, place: Place) -> None:
        typed = entries.numbered_label(line)
        if typed and words.is_misspelt(typed):
            raise Refusal("import-misspelt", typed=typed)
        opening = words.label(line).split()[:2]
        bad_number = words.STATS.intersection(opening) and any(map(str.isdigit, line[:20]))
        if bad_number or label in words.STATS or words.label(line) in words.STATS:
            raise Refusal("stat-unreadable", typed=line)
        self._loose.append(_Loose(place.number, line, self._after_gap))

    def _declare(self, system: str) -> None:
        """Inside a character it is theirs; between them it heads those that follow."""
        current = self._drafts[-1] if self._drafts else None
        if not current or (current.entries and (self._after_gap or self._loose)):
            self._system = system
        else:
            current.system = system

    def _named(self, value: str, place: Place) -> None:
        start = entries.first_stat(value)
        if not start or value[:start].rstrip()[-1:] not in tuple(",;|"):
            start = len(value)
        name = value[:start].strip(' ,;|"')
        self._skip_loose()
        if self._drafts and not self._drafts[-1].name:
            self._drafts[-1].name = name
        else:
            self._begin(place, name)
        self._drafts[-1].entries += entries.read(value[start:], place)

    def _numbers(self, line: str, start: int, place: Place) -> None:
        before = line[:start].rstrip()
        name, found = before.strip(_SEPARATORS), entries.read(line[start:], place)
        is_set_apart = before.endswith(tuple(_SEPARATORS))
        is_ornament = not is_set_apart and not any(map(str.isalnum, name))
        if not name or is_ornament or words.label(name) in words.HEADING:
            self._owner(found, place).entries += found
            return
        is_numbered = entries.numbered_label(name) and not before.endswith(":")
        if is_numbered or (not is_set_apart and len(found) == 1):
            raise Refusal("stat-unreadable", typed=line)
        self._skip_loose()
        self._begin(place, name).entries += found

    def _owner(self, found: list[Entry], place: Place) -> Draft:
        """Whose numbers these are: the character so far, or one named just above."""
        current = self._drafts[-1] if self._drafts else None
        names = [each for each in self._loose if each.name]
        openers = [each for each in names if each.opens_paragraph]
        heading = openers[-1] if openers else next(iter(names), None)
        given = {words.label(each.label) for each in current.entries} if current else set()
        repeats = any(words.label(each.label) in given for each in found)
        has_stats = any(words.label(each.label) in words.STATS for each in found)
        if heading and (not current or repeats or (given and openers and has_stats)):
            self._loose.remove(heading)
            current = self._begin(Place(heading.number), heading.name)
        self._skip_loose()
        return current or self._begin(place, "")

    def _begin(self, place: Place, name: str) -> Draft:
        if points := _POINTS.search(name):
            self._notes.append(Note("unused", points[0].strip(" ,()"), place.number))
            name = name[: points.start()]
        return add(self._drafts, Draft(place, name, self._system))

    def _skip_loose(self) -> None:
        self._notes += [Note("skipped", each.text, each.number) for each in self._loose]
        self._loose = []


def _in_sentence(line: str, start: int) -> bool:
    """In "treinou a 3 anos", that a is Portuguese and not Armadura."""
    return line.startswith("a ", start) and line[:start].rstrip()[-1:].isalnum()
