"""Finds and rolls the dice in a random table's entry, as in `2d6 goblins`."""

import re

from bot.model.dice import RollSummary, summary
from bot.model.dice_brackets import has_dice
from rules import notation
from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.formula import Formula

MOST_ROLLS = 10

# A capital D needs a number on both sides, so that `Room D4` and `3D&T` are only words.
_DIE = r"(?:[0-9]+[dD](?:[0-9]+|%)|d(?:[0-9]+|%))(?:k[hl][0-9]*)?|[0-9]+d(?![^\W\dx]|&)"
# Signs are spaced evenly, so that `1d4 +1 arrows` rolls 1d4. A spaced hyphen is a dash.
_SIGN = r"[-+x×*]| [+x×*] "
_NUMBER = r"[0-9]{1,3}(?:[.,][0-9]{3})+(?![0-9])|[0-9]+"
_FOUND = re.compile(
    r"`[^`]*`|https?://\S+|\[\[(?P<square>[^\[\]]+)\]\]|\{\{(?P<curly>[^{}]+)\}\}"
    rf"|(?<!\w)(?P<bare>(?:{_DIE})(?:(?:{_SIGN})(?:{_DIE}|{_NUMBER}))*)"
)
_AS_NOTATION = str.maketrans({"x": "*", ".": None, ",": None})


def require_rollable(text: str) -> None:
    if len([each for each in map(_formula, _FOUND.finditer(text)) if each]) > MOST_ROLLS:
        raise Refusal("table-entry-rolls", limit=MOST_ROLLS)


def roll(text: str, dice: Dice) -> tuple[str, list[RollSummary]]:
    """Returns the text with each total in place of its dice, and the rolls."""
    rolls: list[RollSummary] = []

    def total(found: re.Match[str]) -> str:
        if not (formula := _formula(found)):
            return found[0].strip("`")
        rolls.append(summary(notation.evaluate(formula, dice, None), ""))
        return ", ".join(rolls[-1].totals)

    return _FOUND.sub(total, text), rolls


def _formula(found: re.Match[str]) -> Formula | None:
    if found["bare"]:
        return notation.parse(found["bare"].translate(_AS_NOTATION))
    if not has_dice(words := (found["square"] or found["curly"] or "").strip()):
        return None
    formula = notation.parse(words)
    if formula.stat_names:
        raise Refusal("table-entry-stat", typed=formula.stat_names[0])
    return formula
