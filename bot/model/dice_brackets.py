"""Finds the double brackets that ask for a roll in a post, and the marks that show its result."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.model import markup
from rules.notation.advantage import WORDS
from rules.notation.stats import is_stat

# Riposte alone puts these brackets in a post, around the result of a roll.
OPEN, CLOSE = "⟦", "⟧"
MARK = re.compile(f"{OPEN}[^{OPEN}{CLOSE}]*{CLOSE}")

_IMITATIONS = str.maketrans(f"{OPEN}〚{CLOSE}〛", "[[]]")
_BRACKETS = re.compile(r"(?<!\\)(?:\[\[([^\[\]`\n]+)\]\]|\{\{([^{}`\n]+)\}\})")
# Dice come first or after a sign, so that `[[see room d6]]` is only words.
_DICE = re.compile(
    r"(?:^(?:\w*(?:adv|dis|vant)\w* )?|[-+*/(#] ?)(?:\d+d(?![^\W\df])|d(?:[\d%]|f\b| ?[+*]))",
    re.IGNORECASE,
)
# Dice that name no sides take no label without a `#`, so that `[[3d printing]]` is only words.
_NOT_DICE = re.compile(rf"\d+d (?!{WORDS}\b)[^\W\d_]+\b", re.IGNORECASE)
_CHECK = re.compile(r"(?P<name>.*?) ?(?:(?P<sign>[-+]) ?(?P<amount>[0-9]{1,9}))?")


class Bracketed(NamedTuple):
    start: int
    end: int
    # These are the words between the brackets, with single spaces.
    words: str

    @property
    def as_check(self) -> tuple[str, int]:
        """Reads the words as the name of a check, and its modifier."""
        found = _CHECK.fullmatch(self.words)
        assert found
        return found["name"], int(found["sign"] + found["amount"]) if found["sign"] else 0

    @property
    def is_plainly_a_roll(self) -> bool:
        """Tells whether the words are dice or a stat, whoever speaks them."""
        return has_dice(self.words) or is_stat(self.as_check[0])


def has_dice(words: str) -> bool:
    return bool(_DICE.search(words)) and not _NOT_DICE.match(words)


def find(text: str) -> Iterator[Bracketed]:
    """Yields the double brackets that are outside code and links."""
    if "[[" not in text and "{{" not in text:
        return
    verbatim = [each for each in markup.spans(text) if each.kind in ("code", "fence", "whole")]
    covered = {at for each in verbatim for at in range(each.start, each.end)}
    for found in _BRACKETS.finditer(text):
        if found.start() not in covered:
            yield Bracketed(*found.span(), " ".join((found[1] or found[2]).split()))


def disarm(text: str) -> str:
    """Turns the brackets of a result into plain ones, in words that a person supplied."""
    return text if text.isascii() else text.translate(_IMITATIONS)
