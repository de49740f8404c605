"""Reads stats written on a line, such as `strength 4, skill 2` or `F4, H2, R2`."""

import re

from rules.errors import Refusal
from rules.names import fold
from rules.sheet import Sheet
from rules.system import System

_MINUSES = str.maketrans(dict.fromkeys("–—−", "-"))
_ENTRY = re.compile(r"([^\W\d_][^\d:=+\-,;\n]*)[:= ]*([-+]?) ?([0-9]{1,9})(?![0-9]|\.[0-9])")
_GAP = re.compile(r"[\s,;.]*")


def stat_key(system: System, typed: str) -> str:
    for stat in system.stats:
        if fold(typed) in (stat.key, *stat.aliases):
            return stat.key
    raise Refusal("stat-unknown", typed=typed.strip(), stats=[stat.key for stat in system.stats])


def read_stats(system: System, text: str) -> dict[str, int]:
    stats: dict[str, int] = {}
    rest = text.translate(_MINUSES)
    while rest := _GAP.sub("", rest, count=1):
        entry = _ENTRY.match(rest)
        if not entry:
            raise Refusal("stat-unreadable", typed=rest.splitlines()[0])
        key = stat_key(system, entry[1])
        if key in stats:
            raise Refusal("stat-twice", stat=key)
        stats[key] = int(entry[2] + entry[3])
        rest = rest[entry.end() :]
    return system.complete(stats)


def read_sheet(system: System, line: str) -> Sheet:
    """A sheet of the form `Name: stats`."""
    name, colon, stats = line.partition(":")
    if not colon or not name.strip():
        raise Refusal("sheet-unreadable", typed=line, names=[each.name for each in system.stock])
    return Sheet(name.strip(), system.key, read_stats(system, stats))
