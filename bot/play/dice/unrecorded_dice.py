"""Dice for rolls outside a match, which have no record to be checked against."""

import secrets
from array import array

_DRAWS = 2**64


class UnrecordedDice:
    """The operating system's randomness, fetched in batches. Unlike `random`, it has no pattern."""

    def __init__(self) -> None:
        self._draws = array("Q")

    def roll(self, sides: int) -> int:
        while True:
            if not self._draws:
                self._draws.frombytes(secrets.token_bytes(2_048))
            draw = self._draws.pop()
            # The lowest few draws are what would make some faces likelier than others.
            if draw >= _DRAWS % sides:
                return draw % sides + 1
