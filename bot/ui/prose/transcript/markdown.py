"""Writes a story as a Markdown file."""

import re
from collections.abc import Iterable, Iterator

from bot.model.stories import Illustration
from bot.text.language import _
from bot.text.markup import isolate
from bot.ui.prose.transcript.markup import Read, commonmark
from bot.ui.prose.transcript.story import (
    Aside,
    Block,
    ContentsEntry,
    Ending,
    Heading,
    Introduction,
    Passage,
    RollBlock,
    RollLine,
    StoryPart,
)

_MARKUP = re.compile(r"[\\`*_~|#\[\]]|^[-+>]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
_ENTITY = re.compile(r"&(?=#?\w+;)")
# Many viewers make a link of a bare address.
_ADDRESS = re.compile(r":(?=//)|(?<=www)\.|(?<=\w)@(?=\w)", re.IGNORECASE)


def whole(part: StoryPart, blocks: Iterable[bytes]) -> bytes:
    opening, close = map(str.encode, [*_opening(part), "---"]), map(str.encode, _close(part))
    return b"\n\n".join(filter(None, [*opening, *blocks, *close])) + b"\n"


def block(told: Block, read: Read) -> str:
    match told:
        case Heading(rank="day"):
            return f"*— {_text(told.text)} —*"
        case Heading(rank="chapter"):
            return f"# {_text(told.text)}\n\n*{_text(told.note)}*"
        case Heading():
            return f"## {_text(told.text)}\n\n{_text(told.note)}".rstrip()
        case Passage():
            return _passage(told, read)
        case Aside():
            return f"*{_text(told.text)}*"
        case RollBlock():
            rows = "\n".join(_row(row, struck=bool(told.undone)) for row in told.rows)
            return f"*{_text(told.undone)}*\n\n{rows}" if told.undone else rows
        case Ending():
            scores = f"**{_text(told.heading)}**\n\n{_list(told.scores)}" if told.scores else ""
            return f"## {_text(told.verdict)}\n\n{scores}".rstrip()


def _opening(part: StoryPart) -> Iterator[str]:
    story = part.story
    yield f"# {_text(story.title)}"
    yield _text(" · ".join(filter(None, (story.subtitle, part.label))))
    if part.cast:
        yield f"## {_text(story.cast_heading)}"
        yield "\n".join(map(_profile, part.cast))
    if part.contents:
        yield f"## {_('Contents')}"
        yield "\n".join(_contents(part.contents))


def _contents(entries: Iterable[ContentsEntry]) -> Iterator[str]:
    """Yields the lines of the contents, in which what follows a chapter is indented under it."""
    indent = ""
    for entry in entries:
        if entry.rank == "chapter":
            yield f"- {_text(entry.text)}"
            indent = "  "
        else:
            yield f"{indent}- {_text(entry.text)}"


def _close(part: StoryPart) -> Iterator[str]:
    yield _text(part.onward)
    if proof := part.proof:
        yield f"## {_text(proof.heading)}"
        yield _text(proof.note)
        yield "\n".join(f"- {_text(label)}: `{code}`" for label, code in proof.codes)


def _profile(profile: Introduction) -> str:
    heading = " · ".join([_name(profile.face.name), *map(_text, profile.about)])
    sheet = f"\n  - {_text(', '.join(profile.sheet))}" if profile.sheet else ""
    return f"- {heading}{sheet}"


def _passage(passage: Passage, read: Read) -> str:
    """Writes a post as a block quote, so that no prose can pass for a roll line."""
    labels = (f"*{_text(each)}*" for each in (passage.undone, *passage.remarks) if each)
    name = _name(passage.face.name)
    parts = [" · ".join([f"*{name}*" if passage.narration else name, *labels])]
    if quote := passage.answers:
        parts.append(_quoted(f"↩ *{_text(quote.label)}*: {commonmark.write(read(quote.text))}"))
    parts += [commonmark.write(read(passage.text)), *map(_picture, passage.pictures)]
    return _quoted("\n\n".join(filter(None, parts)))


def _picture(picture: Illustration) -> str:
    words = _("Spoiler") if picture.spoiler else picture.alt
    return f"{'🖼️' if picture.image else '📎'} *{_text(words)}*"


def _row(row: RollLine, *, struck: bool) -> str:
    text = _text(row.line.text)
    if row.line.kind == "result":
        text = f"**{text}**"
    if struck:
        text = f"~~{text}~~"
    return " ".join(filter(None, ["-", row.line.icon, text]))


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" if line.strip() else ">" for line in text.splitlines())


def _list(items: Iterable[str]) -> str:
    return "\n".join(f"- {_text(each)}" for each in items)


def _name(name: str) -> str:
    return f"**{_text(isolate(name))}**"


def _text(text: str) -> str:
    """Returns the text on one line, escaped so that none of it is read as markup."""
    text = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _ADDRESS.sub(r"\\\g<0>", _ENTITY.sub("&amp;", text).replace("<", "&lt;"))
