"""Makes a character's colour dark or light enough to read on a story's web page."""

from collections.abc import Sequence

# These luminances have a contrast ratio of 4.5 with the page's light and dark panels.
_MOST_ON_LIGHT = 0.14
_LEAST_ON_DARK = 0.27
_STEPS = 20


def on_light(colour: int) -> str:
    return _hex(next(each for each in _towards(colour, 0) if _luminance(each) <= _MOST_ON_LIGHT))


def on_dark(colour: int) -> str:
    return _hex(next(each for each in _towards(colour, 255) if _luminance(each) >= _LEAST_ON_DARK))


def _towards(colour: int, end: int) -> list[list[int]]:
    return [
        [each + (end - each) * step // _STEPS for each in colour.to_bytes(3)]
        for step in range(_STEPS + 1)
    ]


def _luminance(rgb: Sequence[int]) -> float:
    red, green, blue = (float(((each / 255 + 0.055) / 1.055) ** 2.4) for each in rgb)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _hex(rgb: Sequence[int]) -> str:
    return f"#{bytes(rgb).hex()}"
