"""The sources of dice rolls: scripted ones, and ones that anyone can check afterwards."""

import hashlib
import hmac
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import Protocol

from rules.errors import Refusal

_DRAWS = 2**64


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """Returns a face from 1 to `sides`."""


@dataclass(frozen=True, slots=True)
class Die:
    sides: int
    face: int


class ScriptedDice:
    """Dice whose faces are fixed in advance."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.faces = deque(faces)

    def roll(self, sides: int) -> int:
        if not self.faces:
            raise Refusal("faces-used-up")
        face = self.faces.popleft()
        if not 1 <= face <= sides:
            raise Refusal("face-impossible", face=face, sides=sides)
        return face


class CheckableDice:
    """The dice of one step, which anyone who learns the secret can roll again.

    `cause` is the id of the interaction behind the step. Nobody knows it beforehand, so even
    whoever holds the secret cannot tell what a player is about to roll.
    """

    def __init__(self, secret: bytes, step: int, cause: int | None) -> None:
        self._secret = secret
        self._prefix = f"{step}:{cause or ''}"
        self._places = count()

    def roll(self, sides: int) -> int:
        place = next(self._places)
        # Draws past the last whole multiple of `sides` would favour the low faces.
        fair = _DRAWS - _DRAWS % sides
        draws = (self._draw(place, attempt) for attempt in count())
        return next(draw for draw in draws if draw < fair) % sides + 1

    def _draw(self, place: int, attempt: int) -> int:
        message = f"{self._prefix}:{place}:{attempt}".encode()
        return int.from_bytes(hmac.digest(self._secret, message, "sha256")[:8])


def commitment(secret: bytes) -> str:
    """Returns the hash that a match shows at its start, so that the secret cannot be swapped."""
    return hashlib.sha256(secret).hexdigest()
