"""Counts the words of a post, also in scripts that put no spaces between them."""

import re
from fractions import Fraction
from functools import lru_cache
from math import ceil

from bot.model.dice_brackets import CLOSE, OPEN
from rules import notation
from rules.errors import Refusal

_HAN = "\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_KANA = "\u3041-\u3096\u30a1-\u30fa\u30fc\uff66-\uff9d"
# These are the Thai, Lao, Tibetan, Burmese and Khmer letters, with their vowel and tone marks.
_ABUGIDAS = (
    "\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ecd\u0f40-\u0fbc\u1000-\u103f\u1050-\u108f\u1780-\u17d3"
)
# A character counts as this share of a word, so that a text and its English translation count about
# the same.
_SHARES = (
    (re.compile(f"[{_HAN}]"), Fraction(2, 3)),
    (re.compile(f"[{_KANA}]"), Fraction(1, 3)),
    (re.compile(f"[{_ABUGIDAS}]"), Fraction(1, 5)),
)
# This matches once in each run of characters that holds a letter or a digit.
_WORD = re.compile(r"[^\W_]\S*")
_UNSPACED = re.compile(f"[{_HAN}{_KANA}{_ABUGIDAS}]+")
# This matches `InlineRoll.mark`. Anyone can type its brackets, so it lets no other words through.
_RESULT = re.compile(
    rf"{OPEN}`(?P<typed>[^`]+)`(?: \(`(?P<dice>[^`]+)`\))? → \*\*[-+e0-9.·…✓✗]+\*\*{CLOSE}"
)


def count_words(*texts: str) -> int:
    """Counts the words in the texts. Punctuation and emoji are not words."""
    return ceil(sum(map(_words_in, texts)))


# A turn's posts are all counted again whenever one is added.
@lru_cache(maxsize=128)
def _words_in(text: str) -> Fraction:
    text = _RESULT.sub(_as_typed, text)
    spaced = Fraction(len(_WORD.findall(_UNSPACED.sub(" ", text))))
    return sum((share * len(script.findall(text)) for script, share in _SHARES), spaced)


def _as_typed(result: re.Match[str]) -> str:
    """Turns a roll's result back into its dice, so that rolling makes a post no longer."""
    try:
        is_result = not (result["dice"] and notation.parse(result["dice"]).label)
    except Refusal:
        is_result = False
    return f"[[{result['typed']}]]" if is_result else result[0]
