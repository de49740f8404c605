"""Spells people's names with the letters that the font has, or gives a stand-in."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence

from PIL import features

from bot.text.language import _
from bot.ui.pictures.canvas import has_glyph

# Unicode classes letters such as 🅡 and 🇷 as symbols, and gives them no plain form.
_FANCY_LETTER = re.compile(r"(?:LATIN (?:CAPITAL|SMALL) LETTER|SYMBOL LETTER|SMALL CAPITAL) (\w)$")
_EMOJI = range(0x1F000, 0x1FB00)
_LOST = "\0"
# In R🔥ven and 🔥aven, the symbol stands for a letter.
_LOST_IN_WORD = re.compile(rf"\w{_LOST}+\w|{_LOST}[a-z]")


def spell(name: str) -> str | None:
    """Returns the name or its spelling without ornaments, or None if a letter would be lost."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    # Without raqm, Pillow would draw Arabic and Hebrew backwards.
    if any(map(_runs_leftwards, name)) and not features.check("raqm"):
        return None
    if all(map(has_glyph, name)):
        return name or None
    plain = [_plain(each) for each in unicodedata.normalize("NFKC", name)]
    spelt = "".join(filter(None, plain))
    if None in plain or _LOST_IN_WORD.search(spelt) or not any(map(str.isalpha, spelt)):
        return None
    return " ".join(spelt.replace(_LOST, " ").split())


def fighters(names: Sequence[str]) -> list[str]:
    return _labels(names, lambda number: _("Fighter {number}", number=number))


def entrants(names: Sequence[str]) -> list[str]:
    return _labels(names, lambda number: _("Entrant {number}", number=number))


def _labels(names: Sequence[str], stand_in: Callable[[int], str]) -> list[str]:
    """Returns a drawable label for each name.

    A name gets a stand-in if it cannot be spelt, or if its plain spelling could be someone else's.
    """
    spellings = [spell(name) for name in names]
    uses = Counter(spellings)
    return [
        spelt if spelt and (uses[spelt] == 1 or spelt == name) else stand_in(number)
        for number, (name, spelt) in enumerate(zip(names, spellings, strict=True), 1)
    ]


def _plain(character: str) -> str | None:
    if has_glyph(character):
        return character
    if fancy := _FANCY_LETTER.search(unicodedata.name(character, "")):
        return fancy[1]
    category = unicodedata.category(character)
    if category[0] == "M" or category in ("Cc", "Cf"):
        return ""
    if category[0] == "P":
        return " "
    # An emoji may be newer than Python's tables.
    return _LOST if category[0] == "S" or ord(character) in _EMOJI else None


def _runs_leftwards(character: str) -> bool:
    return character.isalpha() and unicodedata.bidirectional(character) in ("R", "AL")
