"""The plain text of the rolls in a post, for its story, the staff's log and its authorship."""

from bot.model.dice import Check
from bot.model.prose import InlineRoll
from bot.text.dice.checks import mark, plain_check
from bot.text.dice.rolls import plain_summary
from bot.text.fights.narration import NarratedLine
from bot.text.markup import clip

# This length leaves room in a button for the longest result.
_LONGEST_DICE = 35
# A saved roll's name gives way to its dice, down to this length.
_SHORTEST_NAME = 10


def label(roll: InlineRoll) -> str:
    """Gives the dice that were rolled and their result, in few enough characters for a button."""
    if not roll.saved_dice:
        return f"{_clip_middle(roll.typed, _LONGEST_DICE)} → {roll.result}"
    room = _LONGEST_DICE - len(" ()")
    dice = _clip_middle(roll.saved_dice, room - min(len(roll.typed), _SHORTEST_NAME))
    return f"{clip(roll.typed, room - len(dice))} ({dice}) → {roll.result}"


def line(roll: InlineRoll) -> NarratedLine:
    if isinstance(roll.made, Check):
        return NarratedLine(plain_check(roll.made), mark(roll.made), "roll")
    return NarratedLine(plain_summary("", roll.made), "🎲", "roll")


def plain(roll: InlineRoll) -> str:
    told = line(roll)
    return f"{told.icon} {told.text}"


def _clip_middle(dice: str, limit: int) -> str:
    """Shortens dice but keeps their end, where a modifier usually stands."""
    if len(dice) <= limit:
        return dice
    end = limit // 2
    return clip(dice, limit - end) + dice[-end:]
