"""Reads a post as Discord's client does, which is not how CommonMark would.

It goes from left to right. The first rule that fits takes its stretch of text, and what is inside
that stretch is read in the same way.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from bot.model.markup import SIGNS, Pairs
from bot.ui.prose.transcript.markup import mentions_and_times
from bot.ui.prose.transcript.markup.mentions_and_times import Names
from bot.ui.prose.transcript.markup.tree import (
    Block,
    Chip,
    Code,
    CodeBlock,
    HeadingBlock,
    Link,
    ListBlock,
    Part,
    Parts,
    QuoteBlock,
    Small,
    Style,
    Styled,
)

# Discord nests lists at most this deep. Each level parses its text again, so the parser applies the
# same limit to all markup.
_DEEPEST = 11
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_NEXT = re.compile(rf"[\\{SIGNS}<\[]|https?://|@everyone|@here|¯|^(?= *+[-*#>0-9])", re.MULTILINE)
_LITERAL = re.compile(r"\\([^0-9A-Za-z\s])|(¯\\_\(ツ\)_/¯)")
_EVERYONE = re.compile("@everyone|@here")

_BARE_LINK = re.compile(r"https?://[^\s<]++")
_QUIET_LINK = re.compile(r"<(https?://[^\s<>]++)>")
_MASKED_LINK = re.compile(
    r"""\[ (?P<label> (?: \\. | [^\[\]\\] | \[[^\[\]]*+\] )++ ) \]
        \( \s*+ <?+ (?P<url> https?:// (?: [^\s()<>] | \([^\s()<>]*+\) )++ ) >?+
           (?: \s++ "[^"]*+" )? \s*+ \)""",
    re.VERBOSE,
)

_LANGUAGE = re.compile(r"\A[\w+.#-]++\n(?=\n*+.)", re.ASCII)
_QUOTE_OF_THE_REST = re.compile(r" *+>>> (.*)", re.DOTALL)
_QUOTE = re.compile(r"(?: *+> .*\n?)++")
_QUOTE_MARK = re.compile(r"^ *+> ", re.MULTILINE)
_HEADING = re.compile(r" *+(#{1,3}) ++(?!#{1,3}\s)(.+)\n?")
_SMALL = re.compile(r" *+-# ++(?!-#)(.+)\n?")
_BULLET = r"(?:[*-]|[0-9]{1,9}\.) ++(?=.)"
_LIST = re.compile(rf"(?P<indent> *+)(?P<bullet>{_BULLET}).*(?:\n(?: |{_BULLET}).*)*+\n?")
_ITEM = re.compile(rf"(?P<indent> *+){_BULLET}")

# A rule returns the part that it parsed and the index after it, or None if it does not apply.
_Taken = tuple[Part, int] | None


@dataclass(frozen=True)
class _MarkupContext:
    """The context of a stretch of text, which decides what markup it may contain."""

    names: Names
    depth: int = 0
    begins_line: bool = True
    allows_quotes: bool = True
    allows_headings: bool = True
    in_link: bool = False


def parse(text: str, names: Names) -> Parts:
    lines = _CONTROLS.sub("", "\n".join(text.splitlines()))
    return _MarkupParser(lines.strip(), _MarkupContext(names)).parts()


class _MarkupParser:
    def __init__(self, text: str, context: _MarkupContext) -> None:
        self._text, self._context, self._pairs = text, context, Pairs(text)

    def parts(self) -> Parts:
        if self._context.depth > _DEEPEST:
            return [self._text]
        parts: list[Part] = []
        for plain, run in groupby(filter(None, self._read()), lambda part: isinstance(part, str)):
            same = list(run)
            parts += ["".join(map(str, same))] if plain else same
        return parts

    def _read(self) -> Iterator[Part]:
        text, done, start = self._text, 0, 0
        while start < len(text) and (sign := _NEXT.search(text, start)):
            start = sign.start()
            if taken := self._block(start) or self._inline(start):
                yield from (text[done:start], taken[0])
                done = start = taken[1]
            else:
                start += 1
        yield text[done:]

    def _within(self, text: str, **changes: Any) -> Parts:
        if text and not _NEXT.search(text):
            return [text]
        context = replace(self._context, depth=self._context.depth + 1, **changes)
        return _MarkupParser(text, context).parts()

    def _begins_line(self, start: int) -> bool:
        return self._text[start - 1] == "\n" if start else self._context.begins_line

    def _block(self, start: int) -> _Taken:
        if self._context.in_link or not self._begins_line(start):
            return None
        return self._quote(start) or self._heading(start) or self._small(start) or self._list(start)

    def _quote(self, start: int) -> _Taken:
        if not self._context.allows_quotes:
            return None
        if found := _QUOTE_OF_THE_REST.match(self._text, start):
            inside = found[1]
        elif found := _QUOTE.match(self._text, start):
            inside = _QUOTE_MARK.sub("", found[0]).removesuffix("\n")
        else:
            return None
        return QuoteBlock(self._within(inside, begins_line=True, allows_quotes=False)), found.end()

    def _heading(self, start: int) -> _Taken:
        if not (self._context.allows_headings and (found := _HEADING.match(self._text, start))):
            return None
        title = found[2].rstrip().rstrip("#").rstrip() or found[2]
        parts = self._within(title, begins_line=True, allows_headings=False)
        return HeadingBlock(len(found[1]), parts), found.end()

    def _small(self, start: int) -> _Taken:
        if not (found := _SMALL.match(self._text, start)):
            return None
        return Small(self._within(found[1].rstrip(), begins_line=True)), found.end()

    def _list(self, start: int) -> _Taken:
        if not (found := _LIST.match(self._text, start)):
            return None
        number = found["bullet"].rstrip("*-. ")
        items = [
            self._within(item, begins_line=True, allows_headings=False)
            for item in _items(found[0], len(found["indent"]), found.end("bullet") - start)
        ]
        return ListBlock(max(1, int(number)) if number else None, items), found.end()

    def _inline(self, start: int) -> _Taken:
        text = self._text
        if text[start] in SIGNS:
            return self._paired(start)
        if found := _LITERAL.match(text, start):
            return found[1] or found[2], found.end()
        if found := mentions_and_times.PATTERN.match(text, start):
            chip = mentions_and_times.chip(found, self._context.names)
            return replace(chip, source=found[0]) if isinstance(chip, Chip) else chip, found.end()
        if found := _EVERYONE.match(text, start):
            return Chip("mention", found[0]), found.end()
        return None if self._context.in_link else self._link(start)

    def _paired(self, start: int) -> _Taken:
        if not (found := self._pairs.at(start)):
            return None
        # A block ends its line by itself.
        after_block = found.end + self._text.startswith("\n", found.end)
        inside = self._text[found.first : found.last]
        if found.kind not in ("code", "fence"):
            parts = self._within(inside, begins_line=self._begins_line(start))
            ends_line = parts and isinstance(parts[-1], Block)
            return Styled(Style(found.kind), parts), after_block if ends_line else found.end
        if found.kind == "code" or self._context.in_link:
            return Code(inside), found.end
        return CodeBlock(_LANGUAGE.sub("", inside).strip("\n")), after_block

    def _link(self, start: int) -> _Taken:
        text = self._text
        if found := _QUIET_LINK.match(text, start):
            return Link(found[1]), found.end()
        if found := _BARE_LINK.match(text, start):
            url = _without_punctuation(found[0])
            return (url if url.endswith("://") else Link(url)), start + len(url)
        found = _MASKED_LINK.match(text, start)
        # Discord lets no link pass for another address, or hide behind nothing.
        if found and found["label"].strip() and "://" not in found["label"]:
            return Link(found["url"], self._within(found["label"], in_link=True)), found.end()
        return None


def _items(listing: str, indent: int, width: int) -> list[str]:
    """Splits a list into items. A bullet two or more spaces further in belongs to the one above."""
    items: list[list[str]] = []
    for line in listing.splitlines():
        bullet = _ITEM.match(line)
        if bullet and len(bullet["indent"]) <= indent + 1:
            items.append([line[bullet.end() :]])
        else:
            items[-1].append(line[:width].lstrip(" ") + line[width:])
    return ["\n".join(lines).rstrip() for lines in items]


def _without_punctuation(address: str) -> str:
    """Strips the punctuation after an address, but keeps a bracket that the address opened."""
    url = address.rstrip(".,:;\"')]")
    closes = address.startswith(")", len(url)) and url.count("(") > url.count(")")
    return url + ")" * closes
