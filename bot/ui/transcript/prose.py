"""Discord's flavour of Markdown as HTML. Raw HTML, images and links stay the text they were."""

import re
from collections.abc import Iterator
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

_CODE_BLOCK = re.compile(r"```(?:[\w+-]*\n)?(.+?)```", re.DOTALL)
_QUOTE_THE_REST = re.compile(r"^>>> ", re.MULTILINE)
_BARS = "||"


def to_html(text: str) -> Markup:
    own, *quoted = _QUOTE_THE_REST.split(text, maxsplit=1)
    # An odd number of fences means that the mark stands inside a code block.
    if not quoted or own.count("```") % 2:
        return _blocks(text)
    return _blocks(own) + Markup("<blockquote>{}</blockquote>").format(_blocks(quoted[0]))


def _blocks(text: str) -> Markup:
    html: list[Markup] = []
    for place, part in enumerate(_CODE_BLOCK.split(text)):
        if place % 2:
            html.append(Markup("<pre><code>{}</code></pre>").format(part.strip("\n")))
        else:
            html += _paragraphs(part)
    return Markup().join(html)


def _paragraphs(text: str) -> Iterator[Markup]:
    # Unlike CommonMark's, a quote in Discord ends with its last marked line.
    for quoted, lines in groupby(text.splitlines(), lambda line: line.startswith("> ")):
        if source := "\n".join(line.removeprefix("> ") for line in lines).strip():
            frame = Markup("<blockquote><p>{}</p></blockquote>" if quoted else "<p>{}</p>")
            yield frame.format(Markup(_INLINE.renderInline(source)))


def _spoiler(state: StateInline, silent: bool) -> bool:
    # Declining to look ahead keeps the search for the closing bars from recursing.
    if silent or not state.src.startswith(_BARS, state.pos, state.posMax):
        return False
    end, limit = _closing_bars(state), state.posMax
    if end is None:
        return False
    state.push("spoiler_open", "span", 1).attrs = {"class": "spoiler", "tabindex": "0"}
    state.pos, state.posMax = state.pos + len(_BARS), end
    state.md.inline.tokenize(state)
    state.push("spoiler_close", "span", -1)
    state.pos, state.posMax = end + len(_BARS), limit
    return True


def _closing_bars(state: StateInline) -> int | None:
    # A state of its own, since looking ahead fills caches that would mislead the real reading.
    ahead = StateInline(state.src, state.md, state.env, [])
    ahead.pos = state.pos + len(_BARS)
    while ahead.pos < state.posMax:
        state.md.inline.skipToken(ahead)
        if state.src.startswith(_BARS, ahead.pos, state.posMax):
            return ahead.pos
    return None


def _underline(state: StateCore) -> None:
    for block in state.tokens:
        for token in block.children or ():
            if token.tag == "strong" and token.markup == "__":
                token.tag = "u"


def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero", {"breaks": True})
    parser.enable(["emphasis", "strikethrough", "backticks", "newline", "escape"])
    parser.inline.add_terminator_char("|")
    parser.inline.ruler.push("spoiler", _spoiler)
    parser.core.ruler.push("underline", _underline)
    return parser


_INLINE = _parser()
