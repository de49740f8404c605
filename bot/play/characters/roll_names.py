"""Holds a character's saved rolls to their limits, wherever they come from."""

import re
from collections.abc import Mapping
from itertools import islice

from bot.play import limits
from rules import names, notation
from rules.errors import Refusal
from rules.notation.advantage import WORDS

NAME = re.compile(r"[^\W\d_][\w '’]*")
# After a name, these words ask for advantage or disadvantage, so no name may hold them.
ADVANTAGE = re.compile(rf" {WORDS}\b", re.IGNORECASE)
# A name such as `ld20` would pass for dice in a post.
_LIKE_DICE = re.compile(r"d\d")


def with_roll(saved: Mapping[str, str], typed_name: str, dice: str) -> dict[str, str]:
    """Returns the saved rolls with one more, which replaces any of the same name."""
    name = limits.visible_name(typed_name)
    if len(name) > limits.ROLL_NAME or not NAME.fullmatch(name):
        raise Refusal("roll-name-unusable", limit=limits.ROLL_NAME)
    # A stat is no roll by itself, but it is one once a die is added.
    if ADVANTAGE.search(name) or any(_is_roll(names.key(name) + more) for more in ("", "+1d6")):
        raise Refusal("roll-name-reserved", typed=name)
    if _LIKE_DICE.search(names.key(name)):
        raise Refusal("roll-name-like-dice", typed=name)
    notation.parse(dice)
    others = {key: each for key, each in saved.items() if names.key(key) != names.key(name)}
    if len(others) >= limits.SAVED_ROLLS:
        raise Refusal("too-many-saved-rolls", limit=limits.SAVED_ROLLS)
    return others | {name: " ".join(dice.replace("\0", "").split())}


def merged(old: Mapping[str, str], given: Mapping[str, str]) -> dict[str, str]:
    """Adds rolls from a file or another server while there is room, and replaces namesakes."""
    by_key = {names.key(name): (name, dice) for name, dice in (*old.items(), *given.items())}
    return dict(islice(by_key.values(), limits.SAVED_ROLLS))


def _is_roll(text: str) -> bool:
    try:
        notation.parse(text)
    except Refusal:
        return False
    return True
