"""Tells a trailing label from a mistake in the dice."""

import re

from rules.errors import Refusal
from rules.notation.limits import MAX_LABEL
from rules.notation.scanning import Scanner

# A number, a stray sign, or another bot's modifier such as `r1`, `x 2` or `>= 5`.
_NOT_WORDS = re.compile(
    r"[\d.,;!%^=>)]|<(?![@#]|a?:)|\(\s*[-+\d]|(?:[a-z]|r[aor]|m[ai]|k[a-z]|c[sf]) ?[<>=]*\d", re.I
)
# As in `1d8 slashing + 1d6 fire`, where a label would swallow the second die.
_MORE_DICE = re.compile(r"\+|[-*/] ?\(?\d|\b(?:\d+d\d*|d\d+)(?:\b|k|d[hl])|\bd%", re.I)
# Words that ask for another roll than the one before them, in both languages.
_MODIFIERS = re.compile(
    r"(?:(?:dis)?adv(?:antage)?|dis|(?:des)?vantagem|reroll|x)\b"
    r"|(?:drop|keep) (?:the |\d|low|high)|(?:plus|minus|times|mais|menos|vezes) \d",
    re.I,
)


def read_label(scanner: Scanner) -> str:
    if not scanner.next:
        return ""
    if not scanner.take_sign("#"):
        if scanner.text[scanner.place : scanner.place + 2] in (", ", ": "):
            scanner.take_sign(",:")
        if scanner.peek(_MODIFIERS) or scanner.place == scanner.end or scanner.peek(_NOT_WORDS):
            raise scanner.unreadable()
        if more := _MORE_DICE.search(scanner.text, scanner.place):
            place = more.start()
            raise Refusal("roll-label-dice", typed=scanner.typed[place:], place=place + 1)
    if len(scanner.rest) > MAX_LABEL:
        raise Refusal("roll-label-long", limit=MAX_LABEL)
    return scanner.rest
