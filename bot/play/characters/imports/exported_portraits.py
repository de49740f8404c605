"""Recognises an exported portrait, which an import then need not draw again."""

from functools import cache
from io import BytesIO

from PIL import Image

from bot.play.characters.portraits import squared

# In a PNG: the signature with the chunk that gives size and colours, and what surrounds a chunk.
_HEADER, _CHUNK = 33, 12
# A portrait of pure noise is a little smaller.
_LARGEST = 300_000


def is_ready(picture: bytes) -> bool:
    """Whether it is a sound PNG of a portrait's size, with nothing in it but pixels."""
    if picture[:_HEADER] != _sample()[:_HEADER] or not _has_only_pixels(picture):
        return False
    try:
        with Image.open(BytesIO(picture), formats=["PNG"]) as image:
            image.load()
    except (OSError, ValueError, SyntaxError):
        return False
    return True


def _has_only_pixels(png: bytes) -> bool:
    at = _HEADER
    while png[at + 4 : at + 8] == b"IDAT":
        at += _CHUNK + int.from_bytes(png[at : at + 4])
    return len(png) <= _LARGEST and png[at:] == _sample()[-_CHUNK:]


@cache
def _sample() -> bytes:
    return squared(Image.new("RGB", (1, 1)))
