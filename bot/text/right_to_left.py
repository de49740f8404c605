"""Keeps a name in a right-to-left script from reordering the words and numbers around it."""

import unicodedata

_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def isolate(name: str) -> str:
    """Wraps a right-to-left name in Unicode isolates, and removes its own direction controls.

    Any other name is not wrapped, so that it can still be searched for in its sentence.
    """
    if name.isascii():
        return name
    bare = "".join(each for each in name if unicodedata.bidirectional(each) not in _CONTROLS)
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, bare)):
        return bare
    return f"{_OPEN}{bare}{_CLOSE}"
