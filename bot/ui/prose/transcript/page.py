"""Writes a story as one self-contained web page."""

from base64 import b64encode
from collections.abc import Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bot.text.language import _
from bot.text.right_to_left import isolate
from bot.ui.prose.transcript import colours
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
    used = sorted({face.colour for face in faces if face.colour is not None})
    frame = _TEMPLATES.get_template("page.html").render(
        part=part,
        story=part.story,
        blocks=_BLOCKS,
        portraits={key: image for key, image in part.story.portraits.items() if key in shown},
        tints={colour: (colours.on_light(colour), colours.on_dark(colour)) for colour in used},
        language=_("en"),
        contents_heading=_("Contents"),
    )
    head, tail = frame.encode().split(_BLOCKS.encode())
    return b"\n".join([head, *blocks, tail])
