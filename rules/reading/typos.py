"""Tells a slip of the fingers from another word."""

from itertools import groupby

# In a short word, one changed letter often makes another: Steed, Amor, Skull.
_SHORTEST, _LONG = 5, 6


def is_slip(typed: str, word: str) -> bool:
    """Tells whether two letters are swapped, one is doubled, or any one is wrong in a long word."""
    if typed[:1] != word[0] or len(word) < _SHORTEST or abs(len(typed) - len(word)) > 1:
        return False
    same = next((at for at, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    same = min(len(typed), len(word)) if same is None else same
    left, right = typed[same:], word[same:]
    if left == right[1::-1] + right[2:] or _undoubled(typed) == _undoubled(word):
        return True
    return len(word) >= _LONG and (left[1:] in (right, right[1:]) or left == right[1:])


def _undoubled(word: str) -> list[str]:
    return [letter for letter, _ in groupby(word)]
