"""Reads house rules from an export, a table, or any part of either."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from bot.play.arena.settings.house_rules_text.body_table_rows import (
    BodyTableColumns,
    count_dice,
    read_header,
    read_row,
)
from bot.play.arena.settings.house_rules_text.single_values import BODY, SETTINGS, find_setting
from rules.errors import Refusal, refuse_all
from rules.house import BodyPart, HouseRules
from rules.names import fold

MOST_PARTS = 25
_MOST_FAULTS = 5
_LONGEST_LINE = 2_000

# The parser skips empty rows, Markdown's rules and fences, and Excel's note of its delimiter.
_FILLER = re.compile(r'[\s,;|:"+=\-]*|\s*```\w*\s*|"?sep=.?"?', re.IGNORECASE)
_COMMENT = re.compile(r'\s*"?#')
_PAIR = re.compile(r"([^=:,;|\t]+)[=:,;|\t](.*)")
_PADDING = ' \t,;|"'


def change(house: HouseRules, key: str, typed: str) -> HouseRules:
    if fold(key) == BODY:
        one_line = "\n" not in typed.strip()
        return read_body(re.sub("[;|]", "\n", typed) if one_line else typed, house)
    if not (setting := find_setting(key)):
        raise Refusal("house-key", typed=key, names=[*SETTINGS, BODY])
    return setting.apply(house, typed)


def read(text: str, base: HouseRules) -> HouseRules:
    """Reads house rules from text. Whatever the text leaves out keeps its value in `base`."""
    return _HouseRulesParser(base, table_only=False).read(text)


def read_body(text: str, base: HouseRules) -> HouseRules:
    return _HouseRulesParser(base, table_only=True).read(text)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for line, each in enumerate(text.lstrip("\ufeff").splitlines(), 1):
        if _COMMENT.match(each):
            continue
        if len(each) > _LONGEST_LINE:
            raise Refusal("house-line-long", line=line)
        if not _FILLER.fullmatch(each):
            yield line, re.split(r"\s#\s", each)[0]


def _pair(text: str) -> tuple[str, str] | None:
    """Returns the line's key and value, or None if the line is not meant as a setting."""
    text = text.strip(_PADDING)
    pair = _PAIR.fullmatch(text) or re.fullmatch(r"(\S+) (.*)", text)
    if not pair:
        return None
    key, value = pair[1].strip(_PADDING), pair[2].strip(_PADDING)
    if "=" in text:
        return key, value
    keylike = find_setting(key) or get_close_matches(fold(key), SETTINGS, 1, 0.8)
    return (key, value) if keylike and count_dice(value) < 3 else None


@dataclass
class _HouseRulesParser:
    house: HouseRules
    table_only: bool
    layout: BodyTableColumns | None = None
    parts: list[BodyPart] = field(default_factory=list)
    part_lines: dict[str, int] = field(default_factory=dict)
    key_lines: dict[str, int] = field(default_factory=dict)
    faults: list[Refusal] = field(default_factory=list)
    # These faults are dropped if a header follows, since their lines were a spreadsheet's title.
    titles: list[Refusal] = field(default_factory=list)

    def read(self, text: str) -> HouseRules:
        for line, each in _lines(text):
            try:
                self._line(each, line)
            except Refusal as fault:
                self.faults.append(fault)
            if len(self.faults) >= _MOST_FAULTS or len(self.titles) > MOST_PARTS:
                break
        refuse_all((self.titles + self.faults)[:_MOST_FAULTS])
        if self.parts:
            return replace(self.house, body=tuple(self.parts))
        if self.table_only or self.layout or not self.key_lines:
            raise Refusal("house-empty")
        return self.house

    def _line(self, text: str, line: int) -> None:
        if pair := _pair(text):
            self._setting(*pair, line)
        elif layout := read_header(text, line):
            self.layout = layout
            self.titles.clear()
        elif not (self.layout or self.parts) and _may_be_title(text):
            self.titles.append(Refusal("house-row", line=line, typed=text))
        else:
            for part in read_row(text, line, self.layout or BodyTableColumns()):
                self._part(part, line)

    def _setting(self, key: str, value: str, line: int) -> None:
        if self.table_only:
            raise Refusal("house-row", line=line, typed=f"{key} = {value}")
        if not (setting := find_setting(key)):
            near = get_close_matches(fold(key), SETTINGS, 3, 0)
            raise Refusal("house-line-key", line=line, typed=key, names=near)
        if first := self.key_lines.get(setting.key):
            raise Refusal("house-repeated", line=line, typed=key, first=first)
        self.key_lines[setting.key] = line
        self.house = setting.apply(self.house, value, line)

    def _part(self, part: BodyPart, line: int) -> None:
        if first := self.part_lines.get(fold(part.name)):
            raise Refusal("house-repeated", line=line, typed=part.name, first=first)
        if len(self.parts) == MOST_PARTS:
            raise Refusal("house-parts-many", line=line, limit=MOST_PARTS)
        self.part_lines[fold(part.name)] = line
        self.parts.append(part)


def _may_be_title(text: str) -> bool:
    dated = re.search(r"\b(19|20)[0-9]{2}\b", text)
    return bool(dated) or count_dice(text) < 2
