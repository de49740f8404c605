"""The owed post that shows foes whom a game master has revealed. See `model.owed_posts`."""

from dataclasses import dataclass

from bot.model.owed_posts import Payload


@dataclass(frozen=True)
class FoesRevealed(Payload, kind="foes-revealed"):
    seats: tuple[int, ...]
