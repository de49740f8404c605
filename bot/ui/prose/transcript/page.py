"""Writes a story as one self-contained web page."""

from base64 import b64encode
from collections.abc import Iterable, Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bot.text.language import _
from bot.text.markup import isolate
from bot.ui.prose.transcript.markup import Read, html
from bot.ui.prose.transcript.story import Block, Story, StoryPart

_TEMPLATES = Environment(
    loader=PackageLoader("bot.ui.prose.transcript"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
# This placeholder marks where the story's blocks go, so that they can be joined as bytes. As one
# string with an emoji in it, they would take four times the memory. Escaped text cannot contain the
# placeholder.
_BLOCKS = Markup("<blocks>")
# These luminances have a contrast ratio of 4.5 with the page's light and dark panels.
_MOST_ON_LIGHT = 0.14
_LEAST_ON_DARK = 0.27
_SHADES = 20


def _address(image: bytes) -> str:
    return f"data:image/webp;base64,{b64encode(image).decode()}"


_TEMPLATES.filters.update(prose=html.write, address=_address, isolate=isolate)


def block(story: Story, place: int, told: Block, read: Read) -> str:
    template = _TEMPLATES.get_template("block.html")
    facts = {"portraits": story.portraits, "read": read, "spoiler": _("Spoiler")}
    return template.render(facts, block=told, place=place)


def whole(part: StoryPart, blocks: Iterable[bytes]) -> bytes:
    faces = {*part.faces, *(each.face for each in part.cast)}
    shown = {face.portrait_id for face in faces}
    colours = sorted({face.colour for face in faces if face.colour is not None})
    frame = _TEMPLATES.get_template("page.html").render(
        part=part,
        story=part.story,
        blocks=_BLOCKS,
        portraits={key: image for key, image in part.story.portraits.items() if key in shown},
        tints={colour: (_on_light(colour), _on_dark(colour)) for colour in colours},
        language=_("en"),
        contents_heading=_("Contents"),
        later_part=_("in a later part"),
    )
    head, tail = frame.encode().split(_BLOCKS.encode())
    return b"\n".join([head, *blocks, tail])


def _on_light(colour: int) -> str:
    """Darkens a character's colour until it can be read in the page's light theme."""
    return _hex(next(each for each in _towards(colour, 0) if _luminance(each) <= _MOST_ON_LIGHT))


def _on_dark(colour: int) -> str:
    """Lightens a character's colour until it can be read in the page's dark theme."""
    return _hex(next(each for each in _towards(colour, 255) if _luminance(each) >= _LEAST_ON_DARK))


def _towards(colour: int, end: int) -> list[list[int]]:
    return [
        [each + (end - each) * step // _SHADES for each in colour.to_bytes(3)]
        for step in range(_SHADES + 1)
    ]


def _luminance(rgb: Sequence[int]) -> float:
    red, green, blue = (float(((each / 255 + 0.055) / 1.055) ** 2.4) for each in rgb)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _hex(rgb: Sequence[int]) -> str:
    return f"#{bytes(rgb).hex()}"
