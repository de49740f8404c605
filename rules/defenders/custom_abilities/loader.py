"""Parses a server's TOML file of abilities, runs every check, and reports faults by their line."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from rules.defenders.abilities import Ability
from rules.defenders.custom_abilities import name_checks, playability_checks, type_checks
from rules.defenders.custom_abilities.faults import Fault, Faults, shown
from rules.defenders.custom_abilities.toml_lines import Lines
from rules.errors import Refusal, refuse_all

LONGEST_FILE = 50_000
LONGEST_LINE = 1_000
MOST_ABILITIES = 100

_MOST_FAULTS = 5
_UNNAMED = "Item"
# This is far deeper than the format needs, yet too shallow to slow a parser down.
_DEEPEST = 16
_DOTTED = re.compile(rf"""(?:\.[ \t]*(?:[\w-]+|"(?:\\.|[^"\\])*"|'[^']*')[ \t]*){{{_DEEPEST}}}""")
_PLACE = re.compile(r"at line (\d+)")
_REPEATED = re.compile("Cannot (declare|overwrite|mutate|redefine)|Duplicate")


def check(text: str) -> None:
    """Refuses a file unless a match can play all that it says."""
    data = _parsed(text)
    if not data:
        raise Refusal("abilities-empty")
    if len(data) > MOST_ABILITIES:
        raise Refusal("abilities-many", count=len(data), limit=MOST_ABILITIES)
    _refuse(list(_faults(data)), text)


def check_one(text: str) -> Ability:
    """Checks the lines of a single ability, which needs neither a heading nor a name."""
    data = _parsed(text)
    headings = [key for key, each in data.items() if isinstance(each, dict) and key != "trigger"]
    if len(headings) > 1:
        raise Refusal("tie-several")
    headed = len(data) == len(headings) == 1
    key, own = (headings[0], data[headings[0]]) if headed else (_UNNAMED, data)
    read = type_checks.read(key, {"name": _UNNAMED, **own})
    faults = list(playability_checks.faults(key, read)) if isinstance(read, Ability) else read
    _refuse(faults, text, skipped=0 if headed else 1)
    assert isinstance(read, Ability)
    return read


def _refuse(faults: list[Fault], text: str, skipped: int = 0) -> None:
    """Raises the first faults. The text leaves out the first `skipped` keys of each one's path."""
    if not faults:
        return
    lines = Lines(text)
    # Only the first fault of each value is reported, since the rest may follow from it.
    first = {each.path: each for each in reversed(faults)}
    placed = [(lines.of(path[skipped:]), each) for path, each in first.items()]
    placed.sort(key=lambda pair: pair[0])
    refuse_all(each.on_line(line) for line, each in placed[:_MOST_FAULTS])


def _parsed(text: str) -> dict[str, Any]:
    if len(text) > LONGEST_FILE:
        raise Refusal("abilities-large", limit=LONGEST_FILE)
    lines = text.rstrip().split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise Refusal("abilities-line-long", line=number, limit=LONGEST_LINE)
        if _DOTTED.search(line):
            raise Refusal("abilities-deep")
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise Refusal("abilities-deep") from None
    except tomllib.TOMLDecodeError as error:
        raise _unreadable(str(error), lines) from None
    if _depth(data) > _DEEPEST:
        raise Refusal("abilities-deep")
    return data


def _depth(data: object) -> int:
    depth, level = 0, [data]
    while holders := [each for each in level if isinstance(each, dict | list)]:
        level = [v for each in holders for v in (each.values() if isinstance(each, dict) else each)]
        depth += 1
    return depth


def _unreadable(error: str, lines: list[str]) -> Refusal:
    place = _PLACE.search(error)
    line = min(int(place[1]), len(lines)) if place else len(lines)
    typed = shown(lines[line - 1].strip())
    if _REPEATED.match(error):
        return Refusal("abilities-repeated", line=line, typed=typed)
    if not place:
        return Refusal("abilities-unclosed", line=line)
    if typed.startswith("["):
        return Refusal("abilities-heading", line=line, typed=typed)
    return Refusal("abilities-syntax", line=line, typed=typed)


def _faults(data: Mapping[str, object]) -> Faults:
    abilities: dict[str, Ability] = {}
    for key, value in data.items():
        if not isinstance(value, dict):
            yield Fault("abilities-headless", (key,))
            continue
        yield from name_checks.key_faults(key)
        if isinstance(read := type_checks.read(key, value), Ability):
            abilities[key] = read
            yield from playability_checks.faults(key, read)
        else:
            yield from read
    yield from name_checks.faults(abilities, data.keys() - abilities.keys())
