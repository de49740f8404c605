"""A story as a Markdown file."""

import re

from bot.ui.transcript.story import Block, Heading, Passage, Profile, Rolls, Row, Story

_MARKUP = re.compile(r"[\\`*_~|#\[\]]|^[-+>]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
_ENTITY = re.compile(r"&(?=#?\w+;)")
# Many viewers make a link of a bare address.
_ADDRESS = re.compile(r":(?=//)|(?<=www)\.|(?<=\w)@(?=\w)", re.IGNORECASE)
_END_OF_QUOTE = re.compile(r"^> .*\n(?=[^>\n])", re.MULTILINE)
_HEADING_OR_BRACKET = re.compile(r"(\\*)(\[|^#)")


def markdown(story: Story) -> str:
    ending, proof = story.ending, story.proof
    parts = [
        f"# {_text(story.title)}",
        _text(story.subtitle),
        f"## {_text(story.cast_heading)}",
        "\n".join(map(_profile, story.cast)),
        "---",
        *map(_block, story.blocks),
        f"## {_text(ending.verdict)}",
        f"**{_text(ending.heading)}**",
        "\n".join(f"- {_text(score)}" for score in ending.scores),
        f"## {_text(proof.heading)}",
        _text(proof.note),
        "\n".join(f"- {_text(label)}: `{code}`" for label, code in proof.codes),
    ]
    return "\n\n".join(parts) + "\n"


def _profile(profile: Profile) -> str:
    heading = " · ".join([f"**{_text(profile.face.name)}**", *map(_text, profile.about)])
    return f"- {heading}\n  - {_text(', '.join(profile.sheet))}"


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"## {_text(block.text)}"
        case Passage():
            return _passage(block)
        case Rolls():
            rows = "\n".join(_row(row, struck=bool(block.undone)) for row in block.rows)
            return f"*{_text(block.undone)}*\n\n{rows}" if block.undone else rows


def _passage(passage: Passage) -> str:
    byline = f"**{_text(passage.face.name)}**"
    if passage.undone:
        byline += f" · *{_text(passage.undone)}*"
    # Without a blank line, a quote of the writer's would swallow the line after it.
    text = _END_OF_QUOTE.sub("\\g<0>\n", passage.text)
    # Two spaces at its end keep a line from running into the next.
    lines = (f"> {_prose(line)}  " if line.strip() else ">" for line in text.splitlines())
    return "\n".join([f"> {byline}", ">", *lines])


def _row(row: Row, *, struck: bool) -> str:
    text = _text(row.line.text)
    if row.line.kind == "result":
        text = f"**{text}**"
    if struck:
        text = f"~~{text}~~"
    return " ".join(filter(None, ["-", row.line.icon, text]))


def _text(text: str) -> str:
    """One line in which nothing is markup."""
    return _inert(_MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def _prose(line: str) -> str:
    """Keeps the writer's emphasis."""
    return _inert(_HEADING_OR_BRACKET.sub(_escaped, line))


def _escaped(found: re.Match[str]) -> str:
    slashes, sign = found.groups()
    # One more backslash would undo the writer's own.
    return found[0] if len(slashes) % 2 else f"{slashes}\\{sign}"


def _inert(text: str) -> str:
    return _ADDRESS.sub(r"\\\g<0>", _ENTITY.sub("&amp;", text).replace("<", "&lt;"))
