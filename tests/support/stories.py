"""Makes pictures to post, and reads the story files that the bot sends back."""

import re
from base64 import b64decode
from io import BytesIO

from PIL import Image

from tests.support.world import answers


def picture(size=(60, 40), kind="PNG", **options):
    drawn = BytesIO()
    Image.new("RGB", size, "teal").save(drawn, kind, **options)
    return drawn.getvalue()


async def files(result):
    return {
        each.filename: await each.read()
        for message in answers(result)
        for each in message.attachments
    }


async def story(world, member=None, command="scene log", **options):
    """Runs the command, and returns the story's HTML page and its Markdown."""
    got = await files(await world.do(member or world.alice, command, **options))
    return [data.decode() for name, data in got.items() if name.endswith((".html", ".md"))]


def pictures_in(page):
    found = re.findall(r'<img src="data:image/webp;base64,([^"]+)"', page)
    return [Image.open(BytesIO(b64decode(each))) for each in found]


def assert_in_order_and_once(text, *phrases):
    assert {each: text.count(each) for each in phrases} == dict.fromkeys(phrases, 1)
    assert sorted(phrases, key=text.index) == list(phrases)
