"""Finds the line number of each value in valid TOML, since tomllib does not keep it."""

import tomllib
from collections import Counter
from functools import cache
from typing import Any

from lark import Lark

from rules.defenders.custom_abilities.faults import Path

_GRAMMAR = r"""
    start: (pair | table | item)*
    table: "[" key "]"
    item: "[" "[" key "]" "]"
    pair: key "=" _value
    key: (WORD | STRING) ("." (WORD | STRING))*
    _value: scalar | array | inline
    // Numbers, dates and short strings look like keys.
    scalar: key | LONG_STRING
    array: "[" (_value ","?)* "]"
    inline: "{" (pair ","?)* "}"

    WORD: /[\w+:-]+( \d\d:[\w+:-]+)?/
    STRING: /"(\\.|[^"\\\n])*"|'[^'\n]*'/
    LONG_STRING.2: /"{3}(\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}/s
    %ignore /\s+|#[^\n]*/
"""

# A node is a lark.Tree. It is typed as Any because the d20 package brings older stubs for lark,
# which type it differently.
Node = Any


class Lines:
    def __init__(self, text: str) -> None:
        self._lines: dict[Path, int] = {(): 1}
        self._items = Counter[Path]()
        table: Path = ()
        tree: Node = _parser().parse(text)
        for statement in tree.children:
            if statement.data == "pair":
                self._pair(table, statement)
            else:
                table = self._header(statement)

    def of(self, path: Path) -> int:
        """Returns the line of a value or, if it is missing, the line of what should hold it."""
        while path not in self._lines:
            path = path[:-1]
        return self._lines[path]

    def _header(self, header: Node) -> Path:
        path: Path = ()
        for name in _names(header.children[0]):
            if path in self._items:
                path += (self._items[path] - 1,)
            path = self._note(path, name, header)
        if header.data == "item":
            self._items[path] += 1
            path = self._note(path, self._items[path] - 1, header)
        return path

    def _pair(self, path: Path, pair: Node) -> None:
        key, value = pair.children
        for name in _names(key):
            path = self._note(path, name, key)
        self._value(path, value)

    def _value(self, path: Path, value: Node) -> None:
        if value.data == "inline":
            for pair in value.children:
                self._pair(path, pair)
        elif value.data == "array":
            for place, each in enumerate(value.children):
                self._value(self._note(path, place, each), each)

    def _note(self, path: Path, step: str | int, node: Node) -> Path:
        self._lines.setdefault(path := (*path, step), node.meta.line)
        return path


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", propagate_positions=True)


def _names(key: Node) -> list[str]:
    return [next(iter(tomllib.loads(f"{name} = 0"))) for name in key.children]
