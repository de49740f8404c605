"""Cuts text between whole characters as people see them, so that no flag or accent is halved.

Limits still count code points, as Discord's do.
"""

import regex

# `\X` alone counts back through a row of flags at each one, which takes quadratic time.
_GRAPHEME = regex.compile(r"\p{Regional_Indicator}{2}(?=\p{Regional_Indicator})|\X")


def head(text: str, limit: int) -> str:
    """Returns the longest beginning of `text` that is within `limit`."""
    if len(text) <= limit:
        return text
    # The last character of this slice is the first one that does not fit.
    return "".join(_GRAPHEME.findall(text[: max(limit, 0) + 1])[:-1])


def tail(text: str, limit: int) -> str:
    """Returns the longest ending of `text` that is within `limit`."""
    starts = (each.start() for each in _GRAPHEME.finditer(text))
    return next((text[start:] for start in starts if len(text) - start <= limit), "")


def first(text: str) -> str:
    found = _GRAPHEME.match(text)
    return found[0] if found else ""


def is_boundary(text: str, at: int) -> bool:
    """Tells whether a cut here leaves every character whole, be it a flag or a joined emoji."""
    if not 0 < at < len(text):
        return True
    # The pattern looks at the text before its starting point, as it must to pair up flags.
    found = _GRAPHEME.match(text, at - 1, at + 1)
    return found is not None and found.end() == at
