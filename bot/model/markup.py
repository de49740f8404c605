"""Finds Discord's markup in a text, by Discord's rules and in linear time.

`Pairs` knows where bold, a spoiler, code and the like begin and end. A story's parser builds its
tree from that, and `spans` lists the same markup so that a text can be cut without breaking it.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Span(NamedTuple):
    """Markup that runs from `start` to `end`, with its content between `first` and `last`.

    A span of the kind "whole", such as a mention, is all content and must not be cut anywhere.
    """

    kind: str
    start: int
    first: int
    last: int
    end: int


class _Pair:
    """One kind of markup that has the same mark at both ends, such as `**` for bold."""

    def __init__(self, kind: str, mark: str, step: str = ".", closer: str = "") -> None:
        """`step` matches one unit of the content, which ends where `closer` first matches."""
        self.kind, self.mark = kind, mark
        closer = closer or re.escape(mark)
        self.inside = re.compile(f"(?:{step})(?:(?!{closer})(?:{step}))*+", re.DOTALL)
        self.closer = re.compile(closer)


_ESCAPED_OR_ANY = r"\\.|[^\\]"
# A star after a space closes nothing.
_IN_STARS = r"\s*+(?:\*\*|\\.|[^\s*\\])"
# An underscore within a word is part of it. Only ASCII makes a word there.
_IN_UNDERSCORES = r"_[_(]|\\.|(?<=[0-9A-Za-z])_(?=[0-9A-Za-z])|[^\\_]"
_PAIRS_BY_SIGN = {
    "*": (
        _Pair("italic", "*", _IN_STARS, r"\*(?!\*)"),
        _Pair("bold", "**", _ESCAPED_OR_ANY, r"\*\*(?!\*)"),
    ),
    "_": (
        _Pair("italic", "_", _IN_UNDERSCORES, r"_(?![(0-9A-Za-z_])"),
        _Pair("underline", "__", _ESCAPED_OR_ANY, "__(?!_)"),
    ),
    "~": (_Pair("strike", "~~"),),
    "|": (_Pair("spoiler", "||"),),
    "`": (
        _Pair("fence", "```"),
        _Pair("code", "``", closer="(?<!`)``(?!`)"),
        _Pair("code", "`", closer="(?<!`)`(?!`)"),
    ),
}
SIGNS = "".join(_PAIRS_BY_SIGN)

# These are escapes, mentions, emoji, times, commands and links. No pattern reads on past the start
# of another of its kind, which keeps a search linear.
_UNBREAKABLE = (
    r"\\[^\w\s]|\\_|<(?:[@#][!&]?\d+|a?:\w+:\d+|t:-?\d+(?::\w)?|/[\w -]+:\d+|https?://[^\s<>]+)>"
    r"|\[[^\[\]\n]+\]\(<?https?://[^\s)\[]+\)|https?://[^\s<|]*(?:[^\W_]|[/=])"
)
# A lone underscore after a letter is more likely part of a name or a tag than a mark.
_NEXT = re.compile(rf"(?P<whole>{_UNBREAKABLE})|(?!(?<=\w)_[^_])[{SIGNS}]")
# The first line of a block of code belongs to its opening mark if it is empty or names a language.
_LANGUAGE = re.compile(r"[\w+#.-]{0,20}\n(?=.)", re.DOTALL)
_VERBATIM = {"whole", "fence", "code"}


class Pairs:
    """Finds the paired marks in one text, which the caller must read from left to right."""

    def __init__(self, text: str) -> None:
        self._text = text
        # This holds how far each pair has been sought in vain. To search there again would take
        # quadratic time.
        self._searched: dict[_Pair, int] = {}

    def at(self, start: int, *, italics_outside: bool = True) -> Span | None:
        """Returns the markup that the sign at `start` opens, or None if nothing closes it.

        `***this***` looks the same whichever style is outside. Discord puts the italics there.
        """
        sign = self._text[start]
        found = filter(None, (self._close(pair, start) for pair in _PAIRS_BY_SIGN[sign]))
        if sign == "`":
            return next(found, None)
        readings = list(found) if italics_outside else list(found)[::-1]
        # The longer reading wins, and the first of them wins a tie.
        return max(readings, key=lambda each: each.end, default=None)

    def _close(self, pair: _Pair, start: int) -> Span | None:
        text, first = self._text, start + len(pair.mark)
        if start < self._searched.get(pair, 0) or not text.startswith(pair.mark, start):
            return None
        if pair.mark == "*" and text[first : first + 1].isspace():
            return None
        if not (inside := pair.inside.match(text, first)):
            return None
        if closer := pair.closer.match(text, inside.end()):
            return Span(pair.kind, start, first, inside.end(), closer.end())
        self._searched[pair] = inside.end()
        return None


def spans(text: str) -> list[Span]:
    """Lists the markup in the order in which it opens."""
    return list(_spans(text, 0, ()))


def _spans(text: str, offset: int, within: tuple[str, ...]) -> Iterator[Span]:
    """`text` begins at `offset` in the whole text, and lies inside the marks in `within`."""
    for kind, start, first, last, end in _outermost(text):
        yield Span(kind, offset + start, offset + first, offset + last, offset + end)
        mark = text[start:first]
        # A long row of asterisks would otherwise nest bold within bold without end.
        if kind not in _VERBATIM and mark not in within and last - first > 1:
            yield from _spans(text[first:last], offset + first, (*within, mark))


def _outermost(text: str) -> Iterator[Span]:
    pairs, at = Pairs(text), 0
    while found := _NEXT.search(text, at):
        start, at = found.span()
        if found["whole"]:
            yield Span("whole", start, start, at, at)
        # With bold outside, the tag `**text**` fits `***this***` and the tag `*text*` does not.
        elif span := pairs.at(start, italics_outside=False):
            language = span.kind == "fence" and _LANGUAGE.match(text, span.first, span.last)
            yield span._replace(first=language.end()) if language else span
            at = span.end
