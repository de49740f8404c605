"""A story as one web page that needs nothing else."""

from base64 import b64encode
from collections.abc import Mapping

from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.ui.transcript.prose import to_html
from bot.ui.transcript.story import Story

_TEMPLATES = Environment(
    loader=PackageLoader("bot.ui.transcript"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["prose"] = to_html


def page(story: Story, portraits: Mapping[int, bytes]) -> str:
    encoded = {key: b64encode(image).decode() for key, image in portraits.items()}
    return _TEMPLATES.get_template("page.html").render(story=story, portraits=encoded)
