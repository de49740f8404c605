"""Turns an upload into a portrait."""

from io import BytesIO
from math import ceil

from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngImageFile

from bot.play import pictures
from rules.errors import Refusal

MAX_BYTES = 10 * 2**20
_SIDE = 256
# A long picture is decoded at up to this length, so that the square cut from it is sharp.
_LONGEST = 16 * _SIDE
# A finished portrait is smaller than this many bytes even when it is pure noise.
_LARGEST_FINISHED = 300_000
# Pillow reads all of a PNG but its last checksum.
_CHECKSUM_BYTES = 4


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("portrait-too-big", limit=MAX_BYTES // 2**20)


def make_portrait(upload: bytes) -> bytes:
    """Returns a small square PNG. Redrawing also drops the camera's data, such as its location."""
    short, long = sorted(pictures.measure(upload))
    return squared(pictures.decode(upload, min(_LONGEST, ceil(_SIDE * long / short))))


def is_finished(picture: bytes) -> bool:
    """Tells whether a picture is already what `make_portrait` gives, as an exported one is."""
    if len(picture) > _LARGEST_FINISHED:
        return False
    try:
        with BytesIO(picture) as file, PngImageFile(file) as image:
            if (image.size, image.mode) != ((_SIDE, _SIDE), "RGBA"):
                return False
            # Loading proves that the pixels are sound, and reads any metadata that follows them.
            image.load()
            has_trailer = len(file.read()) > _CHECKSUM_BYTES
            return not (image.info or image.private_chunks or has_trailer)
    except (OSError, ValueError, SyntaxError):
        return False


def squared(picture: Image.Image) -> bytes:
    # Faces tend to be near the top of a tall picture.
    square = ImageOps.fit(picture.convert("RGBA"), (_SIDE, _SIDE), centering=(0.5, 0.2))
    portrait = BytesIO()
    square.save(portrait, "PNG")
    return portrait.getvalue()
