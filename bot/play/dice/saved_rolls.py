"""Rolls that a character keeps under a name, which then stands for the dice."""

import re

from bot.model.characters import Character
from rules.names import key

# A name is words, so it ends at a sign, at a label's # or with the text.
_NAMED = re.compile(r"\s*(?P<repeats>\d+\s*#\s*)?(?P<words>[^-+*/#]+)")


def expand(character: Character | None, text: str) -> str:
    """Replaces the name of a saved roll at the start of the text with its dice."""
    if not character or not character.saved_rolls or not (found := _NAMED.match(text)):
        return text
    saved = {key(name): dice for name, dice in character.saved_rolls.items()}
    if not (dice := saved.get(key(found["words"]))):
        return text
    return f"{found['repeats'] or ''}{dice}{text[found.end() :]}"
