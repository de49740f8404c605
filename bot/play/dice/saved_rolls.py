"""Rolls that a character keeps under a name, which then stands for the dice."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import islice

from bot.model.characters import Character
from bot.play import limits
from bot.play.characters import roster
from bot.play.context import Caller, Context
from rules import names, notation
from rules.errors import Refusal
from rules.notation.advantage import WORDS

_NAME = re.compile(r"[^\W\d_][\w '’]*")
# A name ends at a sign, at a label's #, at a word for advantage, or with the text.
_NAMED = re.compile(
    rf"(?P<repeats>[0-9]+ ?# ?)?(?P<name>{_NAME.pattern}?)(?P<rest> ?[-−+*×/#].*| {WORDS}\b.*|)",
    re.IGNORECASE,
)


def expand(character: Character | None, text: str) -> str:
    """Replaces the name of a saved roll at the start of the text with its dice."""
    if not character or not character.saved_rolls:
        return text
    found = _NAMED.fullmatch(" ".join(text.split()))
    if not found or not (name := names.find(found["name"], character.saved_rolls, str)):
        return text
    saved, rest = notation.parse(character.saved_rolls[name]), found["rest"]
    # In `sword*2`, all of the sword's sum is doubled.
    dice = f"({saved.notation})" if rest.lstrip().startswith(("*", "×", "/")) else saved.notation
    expanded = f"{found['repeats'] or ''}{dice}{rest}"
    with suppress(Refusal):
        if saved.label and not notation.parse(expanded).label:
            return f"{expanded} # {saved.label}"
    return expanded


def with_roll(saved: Mapping[str, str], typed_name: str, dice: str) -> dict[str, str]:
    """Returns the saved rolls with one more, which replaces any of the same name."""
    name = limits.visible_name(typed_name)
    found = _NAMED.fullmatch(name) if len(name) <= limits.ROLL_NAME else None
    if not (found and _NAME.fullmatch(name)):
        raise Refusal("roll-name-unusable", limit=limits.ROLL_NAME)
    # A stat is no roll by itself, but it is one once a die is added.
    if found["rest"] or any(_is_roll(names.key(name) + more) for more in ("", "+1d6")):
        raise Refusal("roll-name-reserved", typed=name)
    notation.parse(dice)
    others = {key: each for key, each in saved.items() if names.key(key) != names.key(name)}
    if len(others) >= limits.SAVED_ROLLS:
        raise Refusal("too-many-saved-rolls", limit=limits.SAVED_ROLLS)
    return others | {name: " ".join(dice.replace("\0", "").split())}


def merged(old: Mapping[str, str], given: Mapping[str, str]) -> dict[str, str]:
    """Adds rolls from a file or another server while there is room, and replaces namesakes."""
    by_key = {names.key(name): (name, dice) for name, dice in (*old.items(), *given.items())}
    return dict(islice(by_key.values(), limits.SAVED_ROLLS))


def remove(ctx: Context, caller: Caller, character_id: int, gone: Collection[str]) -> Character:
    character = roster.own(ctx, caller, character_id)
    character.saved_rolls = {n: dice for n, dice in character.saved_rolls.items() if n not in gone}
    roster.save(ctx, character)
    return character


def _is_roll(text: str) -> bool:
    try:
        notation.parse(text)
    except Refusal:
        return False
    return True
