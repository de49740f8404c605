"""A post as Markdown that any viewer reads alike. It has no HTML and no images.

Markdown has no underline, small text or spoilers. They become italics, plain text and `||bars||`.
"""

import re
import string
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from textwrap import indent
from typing import NamedTuple
from urllib.parse import quote

from bot.ui.prose.transcript.markup.tree import (
    Block,
    Chip,
    Code,
    CodeBlock,
    HeadingBlock,
    Link,
    ListBlock,
    Parts,
    QuoteBlock,
    Small,
    Style,
    Styled,
    holds_blocks,
)

# The marks are listed from the outermost in. No two share a sign, so none can close another.
_MARKS = {Style.SPOILER: "||", Style.STRIKE: "~~", Style.BOLD: "**", Style.ITALIC: "_"}
_SIGNS = re.compile(
    r"[\\`*~|#\[\]$]|(?<![^\W_])_|_(?![^\W_])"
    # Many viewers make a link of a bare address.
    r"|:(?=//)|(?<=www)\.|(?<=\w)@(?=\w)",
    re.IGNORECASE,
)
# Most text needs no escaping, and this pattern finds that out far faster than `_SIGNS` does.
_ANY_SIGN = re.compile(r"[\\`*~|#\[\]$_:@&<]|\.(?<=[Ww]\.)")
_ENTITY = re.compile(r"&(?=#?\w*+(?:;|$))")
_LEADING = re.compile(r"\A(?:[0-9]++(?=[.)](?!\S))|(?=[-+=>]))")
_TICKS = re.compile("`+")
# This zero-width space separates a mark from a letter, because viewers ignore some marks that touch
# one, as in `**Ana:**Stop`.
_GAP = "&#8203;"
_LARGEST_NUMBER = 999_999_999

_Styles = frozenset[Style]


class _InlineText(NamedTuple):
    """Finished Markdown, or a line break, with the styles that are yet to go around it."""

    text: str
    styles: _Styles


def write(parts: Parts, styles: _Styles = frozenset()) -> str:
    """Returns whole blocks of Markdown, which are safe only from the start of a line.

    To quote them, the caller puts `> ` on each line.
    """
    blocks: list[str] = []
    for is_run, group in groupby(
        _flatten(parts, styles), lambda each: isinstance(each, _InlineText)
    ):
        same = list(group)
        runs = [each for each in same if isinstance(each, _InlineText)]
        blocks += _paragraphs(runs) if is_run else map(str, same)
    return "\n\n".join(filter(None, blocks))


def _flatten(parts: Parts, styles: _Styles) -> Iterator[_InlineText | str]:
    """Yields stretches of inline text, and finished blocks as strings.

    In Markdown a style cannot span lines or blocks, so it is applied inside each of them.
    """
    for part in parts:
        match part:
            case str(text) if text and "\n" not in text:
                yield _InlineText(_escape(text), styles)
            case str(text) | Chip(text=text):
                yield from _runs(map(_escape, text.split("\n")), styles)
            case Code(text):
                yield from _runs(map(_code, text.split("\n")), styles)
            case Styled(style, inside):
                shown = Style.ITALIC if style == Style.UNDERLINE else style
                yield from _flatten(inside, styles | {shown})
            case Link():
                yield _InlineText(_link(part, styles), styles)
            case _:
                yield _block(part, styles)


def _runs(lines: Iterable[str], styles: _Styles) -> Iterator[_InlineText]:
    for number, line in enumerate(lines):
        if number:
            yield _InlineText("\n", styles)
        if line:
            yield _InlineText(line, styles)


def _block(block: Block, styles: _Styles) -> str:
    match block:
        case CodeBlock(text):
            fence = _fence(text, 3)
            bars = ["||"] * (Style.SPOILER in styles)
            return "\n\n".join([*bars, f"{fence}\n{text}\n{fence}", *bars])
        case QuoteBlock(parts):
            return "\n".join(f"> {line}" for line in write(parts, styles).splitlines())
        case HeadingBlock(level, parts) if not holds_blocks(parts):
            # The story's own headings rank above any writer's.
            return f"{'#' * (level + 3)} {write(parts, styles)}"
        case HeadingBlock(parts=parts) | Small(parts):
            return write(parts, styles)
        case ListBlock(start, items):
            written = filter(None, (write(item, styles) for item in items))
            return "\n".join(
                _item(f"{min(number, _LARGEST_NUMBER)}. " if start else "- ", item)
                for number, item in enumerate(written, start or 1)
            )


def _item(bullet: str, text: str) -> str:
    return bullet + indent(text, " " * len(bullet)).lstrip(" ")


def _paragraphs(runs: Sequence[_InlineText]) -> Iterator[str]:
    lines: list[list[_InlineText]] = [[]]
    for run in runs:
        if run.text == "\n":
            lines.append([])
        else:
            lines[-1].append(run)
    written = (_LEADING.sub(r"\g<0>\\", _marked(line, tuple(_MARKS)).strip()) for line in lines)
    # Two spaces at its end keep a line from running into the next.
    return ("  \n".join(group) for filled, group in groupby(written, bool) if filled)


def _marked(runs: Sequence[_InlineText], styles: Sequence[Style]) -> str:
    if len(runs) == 1 and not runs[0].styles:
        return runs[0].text
    used = {style for run in runs for style in run.styles}
    if not (styles := [style for style in styles if style in used]):
        return _joined((run.text for run in runs), "")
    outer, *inner = styles
    pieces = []
    for styled, group in groupby(runs, lambda run: outer in run.styles):
        text = _marked(list(group), inner)
        if styled and (core := text.strip()):
            text = text.replace(core, _MARKS[outer] + core + _MARKS[outer], 1)
        pieces.append(text)
    return _joined(pieces, _MARKS[outer])


def _joined(pieces: Iterable[str], mark: str) -> str:
    done: list[str] = []
    for piece in pieces:
        if done and _clash(done[-1], piece, mark):
            done.append(_GAP)
        done.append(piece)
    return "".join(done)


def _clash(before: str, after: str, mark: str) -> bool:
    if before[-1] + after[0] in ("![", "``"):
        return True
    if mark in ("", _MARKS[Style.SPOILER]):
        return False
    return not (_separates_words(before[-1]) and _separates_words(after[0]))


def _separates_words(sign: str) -> bool:
    return sign.isspace() or sign in string.punctuation or unicodedata.category(sign)[0] == "P"


def _link(link: Link, styles: _Styles) -> str:
    url = quote(link.url, safe="%/:?#@!$&'+,;=_~")
    if not link.parts:
        return f"<{url}>"
    runs = [each for each in _flatten(link.parts, frozenset()) if isinstance(each, _InlineText)]
    runs = [_InlineText(run.text.replace("\n", " "), run.styles - styles) for run in runs]
    return f"[{_marked(runs, tuple(_MARKS))}]({url})"


def _code(text: str) -> str:
    if not text.strip():
        return text
    fence, pad = _fence(text, 1), " " * ("`" in text)
    return f"{fence}{pad}{text}{pad}{fence}"


def _fence(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(ticks) + 1 for ticks in _TICKS.findall(text))])


def _escape(text: str) -> str:
    if not _ANY_SIGN.search(text):
        return text
    return _SIGNS.sub(r"\\\g<0>", _ENTITY.sub("&amp;", text)).replace("<", "&lt;")
