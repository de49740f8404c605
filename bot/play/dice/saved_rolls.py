"""Rolls that a character keeps under a name, which then stands for the dice."""

import re
from collections.abc import Collection
from contextlib import suppress

from bot.model.characters import Character
from bot.play.characters import roster
from bot.play.characters.roll_names import ADVANTAGE, NAME
from bot.play.context import Caller, Context
from rules import names, notation
from rules.errors import Refusal

# A name ends at a sign, at a label's #, at a word for advantage, or with the text.
_NAMED = re.compile(
    rf"(?P<repeats>[0-9]+ ?# ?)?(?P<name>{NAME.pattern}?)"
    rf"(?P<rest> ?[-−+*×/#].*|{ADVANTAGE.pattern}.*|)",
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


def remove(ctx: Context, caller: Caller, character_id: int, gone: Collection[str]) -> Character:
    character = roster.own(ctx, caller, character_id)
    character.saved_rolls = {n: dice for n, dice in character.saved_rolls.items() if n not in gone}
    roster.save(ctx, character)
    return character
