"""The patterns for the tokens of dice notation, and a scanner that takes them one at a time."""

import re
import unicodedata

from rules.errors import Refusal
from rules.notation.formula import Hint

_LOOKALIKES = {"-": "‐‑‒–—−－➖", "+": "＋➕", "*": "×✕✖⨯∗＊", "/": "÷∕／➗"}
_SIGNS = {ord(each): sign for sign, others in _LOOKALIKES.items() for each in others}

LETTER = r"[^\W\d_]"
REPEATS = re.compile(r"([0-9]+)\s*#")
NUMBER = re.compile(r"[0-9]*\.[0-9]+|[0-9]+")
# The longest phrase is tried first, since a stat's name may have three words (Poder de Fogo).
PHRASES = [re.compile(rf"{LETTER}+(?: {LETTER}+){{{more}}}") for more in (2, 1, 0)]


class Scanner:
    def __init__(self, typed: str) -> None:
        self.typed = " ".join(unicodedata.normalize("NFC", typed).split())
        self.text = self.typed if typed.isascii() else self.typed.translate(_SIGNS)
        # `place` is where the next token starts, and `end` is where the last one ended.
        self.place = 0
        self.end = 0
        # This holds the next character, and is empty at the end of the text.
        self.next = self.text[:1]
        self.hints: list[Hint] = []

    @property
    def rest(self) -> str:
        return self.typed[self.place :]

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.place)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.place):
            self._advance(found.end())
        return found

    def take_sign(self, signs: str) -> str:
        sign = self.next
        if sign and sign in signs:
            self._advance(self.place + 1)
            return sign
        return ""

    def hint(self, hint: Hint) -> None:
        if hint not in self.hints:
            self.hints.append(hint)

    def unreadable(self) -> Refusal:
        if not self.rest:
            return Refusal("roll-unfinished", typed=self.typed[-30:])
        return Refusal("roll-unreadable", typed=self.rest, place=self.place + 1)

    def _advance(self, end: int) -> None:
        self.end = self.place = end
        self.next = self.text[end : end + 1]
        if self.next == " ":
            self.place = end + 1
            self.next = self.text[end + 1]
