"""Keeps people's text from being read as Discord's markup, or from reordering a line."""

import re
import unicodedata

from rules import graphemes

# This matches emphasis, code, spoilers, links, <mentions>, and addresses that would become links.
_INLINE = re.compile(r"[\\*_~|`<\[\]]|:(?=//)")
# Headings, quotes and lists only count at the start of a line.
_LEADING = re.compile(r"^([^\S\n]*\d*)([#>\-]|(?<=\d)\.)", re.MULTILINE)
_EVERYONE = re.compile(r"@(?=everyone|here)")

_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def escape(text: str) -> str:
    text = _LEADING.sub(r"\1\\\2", _INLINE.sub(r"\\\g<0>", text))
    return _EVERYONE.sub("@\N{ZERO WIDTH SPACE}", text)


def without_masked_links(text: str) -> str:
    """Keeps a writer's emphasis, but breaks a link that hides its address under the bot's name."""
    return text.replace("](", "]\N{ZERO WIDTH SPACE}(")


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else graphemes.head(text, limit - 1) + "…"


def small(markup: str) -> str:
    """Makes one line small. Discord draws that in a message's text and an embed's description."""
    return f"-# {markup}"


def mention(user_id: object) -> str:
    return f"<@{user_id}>"


def isolate(name: str) -> str:
    """Wraps a right-to-left name in Unicode isolates, and removes its own direction controls.

    Any other name is not wrapped, so that it can still be searched for in its sentence.
    """
    if name.isascii():
        return name
    bare = "".join(each for each in name if unicodedata.bidirectional(each) not in _CONTROLS)
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, bare)):
        return bare
    return f"{_OPEN}{bare}{_CLOSE}"
