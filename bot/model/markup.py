"""Finds Discord's markup in a text, so that the text can be cut without breaking it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# Escapes, mentions, emoji, times, commands and links. No pattern reads on past the start of
# another of its kind, which keeps a search linear.
_UNBREAKABLE = (
    r"\\[^\w\s]|\\_|<(?:[@#][!&]?\d+|a?:\w+:\d+|t:-?\d+(?::\w)?|/[\w -]+:\d+|https?://[^\s<>]+)>"
    r"|\[[^\[\]\n]+\]\(<?https?://[^\s)\[]+\)|https?://[^\s<|]*(?:[^\W_]|[/=])"
)
_MARKUP = re.compile(
    "|".join(
        [
            rf"(?P<whole>{_UNBREAKABLE})",
            r"```(?:[\w+#.-]{0,20}\n)?(?P<fence>.+?)```",
            r"``(?P<ticks>.+?)``|`(?P<code>[^`]+)`",
            r"\|\|(?P<spoiler>.+?)\|\||~~(?P<struck>.+?)~~",
            r"\*\*(?P<bold>(?:\\.|[^\\])+?)\*\*(?!\*)",
            r"__(?P<underlined>(?:\\.|[^\\])+?)__(?!_)",
            r"\*(?=\S)(?P<starred>(?:\*\*|\\.|[^*\\])+?)(?<!\s)\*(?!\*)",
            r"(?<!\w)_(?P<slanted>(?:__|\\.|[^_\\])+?)_(?!\w)",
        ]
    ),
    re.DOTALL,
)
_VERBATIM = {"whole", "fence", "ticks", "code"}


class Span(NamedTuple):
    """Markup that runs from `start` to `end`, with its content between `first` and `last`.

    A span of the kind "whole", such as a mention, is all content and must not be cut anywhere.
    """

    kind: str
    start: int
    first: int
    last: int
    end: int


def spans(text: str) -> list[Span]:
    """Lists the markup in the order in which it opens."""
    return list(_spans(text, 0, len(text), ()))


def _spans(text: str, start: int, end: int, within: tuple[str, ...]) -> Iterator[Span]:
    for found in _MARKUP.finditer(text, start, end):
        kind = found.lastgroup or "whole"
        first, last = found.span(kind)
        yield Span(kind, found.start(), first, last, found.end())
        # A long row of asterisks would otherwise nest bold within bold without end.
        if kind not in _VERBATIM and kind not in within and last - first > 1:
            yield from _spans(text, first, last, (*within, kind))
