"""Makes the small copies of pictures that a story shows."""

from io import BytesIO

from PIL import Image

from bot.play import pictures
from rules.errors import Refusal

MOST_BYTES = 120 * 2**10
_QUALITY = 72


def shrink(upload: bytes, side: int = 1_024) -> bytes:
    """Returns a WebP without the camera's data, or no bytes for a non-picture or a huge one."""
    try:
        picture = pictures.decode(upload, side)
    except Refusal:
        return b""
    while len(copy := _encode(picture)) > MOST_BYTES:
        side = max(picture.size) * 3 // 4
        picture.thumbnail((side, side))
    return copy


def _encode(picture: Image.Image) -> bytes:
    copy = BytesIO()
    picture.save(copy, "WEBP", quality=_QUALITY, method=2)
    return copy.getvalue()
