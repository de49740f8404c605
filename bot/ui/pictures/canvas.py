"""What every picture shares: colours, lettering, shapes and saving."""

import math
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.ui.message import Upload
from rules import graphemes

BACKGROUND = "#1b1e27"
GRID = "#363b4a"
INK = "#f2f3f7"
MUTED = "#aab1c2"
SERIES = ("#56b4e9", "#ff9f43", "#3ed6a0", "#f78fc1", "#f0e442", "#a996ff", "#ff6b62", "#dfe4ee")
# Each colour has its own symbol, for people who cannot tell the colours apart.
SYMBOLS = "●■▲◆▼★✚✖"
ALT_LIMIT = 1024

Point = tuple[float, float]

_FONT = Path(__file__).parent / "fonts" / "DejaVuSans.ttf"
# Pillow does not smooth lines, so pictures are drawn larger and then reduced.
_OVERSAMPLING = 2


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size)


def fit(text: str, size: int, width: float) -> str:
    """Shortens text to a width by cutting its middle, so that numbered names stay distinct."""
    if font(size).getlength(text) <= width:
        return text
    low, high = 0, len(text)
    while high - low > 1:
        middle = (low + high) // 2
        if font(size).getlength(shorten(text, middle)) <= width:
            low = middle
        else:
            high = middle
    return shorten(text, low)


def shorten(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    if length < 1:
        return ""
    tail = min(3, length // 4)
    return f"{graphemes.head(text, length - tail - 1).rstrip()}…{graphemes.tail(text, tail)}"


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    if unicodedata.category(character).startswith("C") or "\ufe00" <= character <= "\ufe0f":
        return False
    return _glyph(character) != _glyph("\U0010ffff")


def _glyph(character: str) -> bytes:
    image = Image.new("L", (32, 32))
    ImageDraw.Draw(image).text((8, 4), character, fill=255, font=font(16))
    return image.tobytes()


class Canvas:
    """A picture with its own background, so that it suits either of Discord's themes."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGB", (width * _OVERSAMPLING, height * _OVERSAMPLING), BACKGROUND)
        self._draw = ImageDraw.Draw(self._image)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        scaled = [_scaled(point) for point in points]
        thickness = math.ceil(width * _OVERSAMPLING)
        self._draw.line(scaled, colour, thickness, "curve" if len(points) < 100 else None)

    def box(self, corner: Point, width: float, height: float, colour: str) -> None:
        opposite = (corner[0] + width, corner[1] + height)
        bounds = (*_scaled(corner), *_scaled(opposite))
        self._draw.rounded_rectangle(bounds, 6 * _OVERSAMPLING, colour)

    def text(self, at: Point, text: str, size: int, colour: str = INK, anchor: str = "lm") -> None:
        self._draw.text(_scaled(at), text, colour, font(size * _OVERSAMPLING), anchor)

    def symbol(self, at: Point, series: int, size: int = 26) -> None:
        """Draws the series' symbol in its colour, centred on a point."""
        shape, face = symbol_of(series), font(size * _OVERSAMPLING)
        left, top, right, bottom = face.getbbox(shape)
        x, y = _scaled(at)
        corner = (x - (left + right) / 2, y - (top + bottom) / 2)
        self._draw.text(corner, shape, colour_of(series), face)

    def upload(self, name: str, alt: str) -> Upload:
        file = BytesIO()
        self._image.reduce(_OVERSAMPLING).save(file, "PNG", compress_level=2)
        return Upload(name, file.getvalue(), shorten(alt, ALT_LIMIT))


def colour_of(series: int) -> str:
    return SERIES[series % len(SERIES)]


def symbol_of(series: int) -> str:
    """Returns a series' symbol. When the colours repeat, each is paired with another symbol."""
    return SYMBOLS[(series + series // len(SERIES)) % len(SYMBOLS)]


def _scaled(point: Point) -> Point:
    return point[0] * _OVERSAMPLING, point[1] * _OVERSAMPLING
