"""The one way to open a person's picture: measured first, and shrunk as it is decoded.

libvips streams most pictures, where Pillow would hold all their pixels, some of them four times.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING

from PIL import Image, JpegImagePlugin

from rules.errors import Refusal

if TYPE_CHECKING:
    import pyvips

MEGAPIXEL = 1_000_000
_HIGHEST = 65_535
_FORMATS = ("Jpeg", "Png", "Webp", "Nsgif")
# Each scan of a progressive JPEG goes over all its pixels. Editors write about ten.
_SCAN, _MOST_SCANS = b"\xff\xda", 300
# Pillow reports 4:2:0 chroma subsampling as this number.
_QUARTER_COLOUR = 2


@dataclass(frozen=True)
class _Limit:
    """The size that keeps decoding within 150 MB. Width counts, as hundreds of rows are held."""

    format: str
    megapixels: int
    width: int
    # An interlaced picture is held in memory whole, so saving it without that option helps.
    interlaced: bool = False


def measure(upload: bytes) -> tuple[int, int]:
    """Returns a picture's width and height from its header, or refuses one it could not decode."""
    with _libvips() as images:
        header = images.new_from_buffer(upload, "", access="sequential")
        limit, width, height = _limit(header, upload), header.width, header.height
    if width * height > limit.megapixels * MEGAPIXEL or width > limit.width or height > _HIGHEST:
        raise Refusal(
            "picture-interlaced" if limit.interlaced else "picture-pixels",
            width=width,
            height=height,
            format=limit.format,
            limit=limit.megapixels,
            widest=limit.width,
            highest=_HIGHEST,
        )
    return width, height


def decode(upload: bytes, side: int) -> Image.Image:
    """Returns the first frame, upright, at most `side` pixels each way, and without metadata."""
    measure(upload)
    with _libvips() as images:
        small = images.thumbnail_buffer(upload, side, size="down", option_string="fail_on=error")
        small = small.colourspace("srgb")
        mode = "RGBA" if small.hasalpha() else "RGB"
        return Image.frombytes(mode, (small.width, small.height), small.write_to_memory())


def _limit(header: "pyvips.Image", upload: bytes) -> _Limit:
    is_interlaced, is_deep = "interlaced" in header.get_fields(), header.format == "ushort"
    match header.get("vips-loader"):
        case "jpegload_buffer" if is_interlaced:
            return _Limit("JPEG", _progressive_megapixels(upload), 10_000, interlaced=True)
        case "jpegload_buffer":
            return _Limit("JPEG", 210, 65_535)
        case "pngload_buffer" if is_interlaced:
            megapixels = (24 if is_deep else 72) // header.bands
            return _Limit("PNG", megapixels, 10_000, interlaced=True)
        case "pngload_buffer":
            return _Limit("PNG", 72, 10_000 if is_deep else 16_384)
        case "webpload_buffer":
            return _Limit("WebP", 25, 16_384)
        case _:
            return _Limit("GIF", 9, 10_000)


def _progressive_megapixels(jpeg: bytes) -> int:
    """Returns the most megapixels that this progressive JPEG may have.

    Its decoder holds two bytes for every sample. Pillow reads the sampling, since libvips does not
    tell 4:2:2 from 4:2:0.
    """
    if jpeg.count(_SCAN) > _MOST_SCANS:
        raise Refusal("portrait-unreadable")
    header = JpegImagePlugin.JpegImageFile(BytesIO(jpeg))
    if header.mode == "L" or JpegImagePlugin.get_sampling(header) == _QUARTER_COLOUR:
        return 37
    return 9 if header.mode == "CMYK" else 19


@contextmanager
def _libvips() -> Iterator[type["pyvips.Image"]]:
    import pyvips  # It takes 9 MB, which a bot that is sent no pictures can do without.

    _set_up()
    try:
        yield pyvips.Image
    except (pyvips.Error, OSError, SyntaxError) as error:
        raise Refusal("portrait-unreadable") from error


@cache
def _set_up() -> None:
    import pyvips

    # libvips logs all its work, and warns of every flaw in people's files.
    logging.getLogger("pyvips").setLevel(logging.ERROR)
    pyvips.cache_set_max(0)
    pyvips.concurrency_set(1)
    pyvips.operation_block_set("VipsForeignLoad", True)
    for name in _FORMATS:
        pyvips.operation_block_set(f"VipsForeignLoad{name}Buffer", False)
