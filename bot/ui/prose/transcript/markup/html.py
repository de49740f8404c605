"""Writes a parsed post as HTML, for the styles in templates/markup.css."""

from markupsafe import Markup, escape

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
    holds_blocks,
)

_TAGS = {Style.BOLD: "strong", Style.ITALIC: "em", Style.UNDERLINE: "u", Style.STRIKE: "s"}
_REL = "noopener noreferrer nofollow"


def write(parts: Parts) -> Markup:
    return Markup(_tag("div", _all(parts), class_="markup"))


def _all(parts: Parts) -> str:
    return "".join(_block(part) if isinstance(part, Block) else _inline(part) for part in parts)


def _inline(part: Part) -> str:
    match part:
        case Styled(Style.SPOILER, parts):
            tag = "div" if holds_blocks(parts) else "span"
            return _tag(tag, _all(parts), class_="spoiler", tabindex=0)
        case Styled(style, parts):
            return _tag(_TAGS[style], _all(parts))
        case Code(text):
            return _tag("code", _text(text))
        case Link(url, ()):
            return _tag("a", _text(url), href=url, rel=_REL)
        case Link(url, parts):
            return _tag("a", _all(parts), href=url, rel=_REL, title=url)
        case Chip(kind, text):
            return _tag("bdi", _text(text), class_=kind)
    return _text(str(part))


def _block(block: Block) -> str:
    match block:
        case CodeBlock(text):
            return _tag("pre", _tag("code", escape(text)))
        case QuoteBlock(parts):
            return _tag("blockquote", _all(parts))
        case HeadingBlock(level, parts):
            # The story's own headings rank above any writer's.
            return _tag(f"h{level + 3}", _all(parts))
        case Small(parts):
            return _tag("div", _all(parts), class_="subtext")
        case ListBlock(start, items):
            inside = "".join(_tag("li", _all(item)) for item in items)
            return _tag("ol", inside, start=start) if start else _tag("ul", inside)


def _text(text: str) -> str:
    return str(escape(text)).replace("\n", "<br>")


def _tag(name: str, html: str, **attributes: object) -> str:
    written = "".join(f' {key.rstrip("_")}="{escape(value)}"' for key, value in attributes.items())
    return f"<{name}{written}>{html}</{name}>"
