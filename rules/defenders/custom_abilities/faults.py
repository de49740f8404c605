"""A fault in a server's file of abilities, and the helpers with which the checks report one."""

import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import fields
from typing import Any

from rules import graphemes
from rules.errors import Refusal

# A path lists the keys and list positions that lead to a value in the file.
Path = tuple[str | int, ...]

_LONGEST_SHOWN = 28


class Fault:
    def __init__(self, code: str, path: Path, /, **facts: object) -> None:
        self.code, self.path, self.facts = code, path, facts

    def on_line(self, line: int) -> Refusal:
        field = next(each for each in reversed(self.path) if isinstance(each, str))
        return Refusal(self.code, line=line, field=shown(field), **self.facts)


Faults = Iterator[Fault]


def shown(value: object) -> str:
    """Returns a value as short, printable text, so that five faults fit in one message."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    text = "".join(each if each.isprintable() else "\N{REPLACEMENT CHARACTER}" for each in text)
    return text if len(text) <= _LONGEST_SHOWN else graphemes.head(text, _LONGEST_SHOWN - 1) + "…"


def is_printable(text: str) -> bool:
    """Tells whether the text is printable, counting the joiner inside an emoji as printable."""
    return text.replace("\N{ZERO WIDTH JOINER}", "").isprintable()


def given(part: Any) -> list[str]:
    """Returns the names of the fields in a part of an ability that differ from their defaults."""
    return [each.name for each in fields(part) if getattr(part, each.name) != each.default]


def unused_fields(part: Any, path: Path, names: Iterable[str], beside: str) -> Faults:
    """Yields a fault for each of these fields that is set, since it does nothing with `beside`."""
    used = given(part)
    return (Fault("abilities-idle", (*path, name), beside=beside) for name in names if name in used)


def only_fields(part: Any, path: Path, names: Collection[str], beside: str) -> Faults:
    """Yields a fault for each field that is set and is not among `names`."""
    return unused_fields(part, path, (name for name in given(part) if name not in names), beside)


def one_of(value: object, path: Path, allowed: Collection[str]) -> Faults:
    """Yields a fault if the value is not one of those that are allowed at this place."""
    if value not in allowed:
        yield Fault("abilities-value-here", path, typed=shown(value), allowed=", ".join(allowed))


def needs(path: Path, needed: str) -> Fault:
    """Returns the fault of a field that depends on `needed`, which is spelt as in the file."""
    return Fault("abilities-needs", path, needed=needed)
