"""The plain text of the rolls in a post, for its story, the staff's log and its authorship."""

from bot.model.dice import Check
from bot.model.prose import InlineRoll
from bot.text.dice.checks import mark, plain_check
from bot.text.dice.rolls import plain_summary
from bot.text.fights.narration import NarratedLine


def line(roll: InlineRoll) -> NarratedLine:
    if isinstance(roll.made, Check):
        return NarratedLine(plain_check(roll.made), mark(roll.made), "roll")
    return NarratedLine(plain_summary("", roll.made), "🎲", "roll")


def plain(roll: InlineRoll) -> str:
    told = line(roll)
    return f"{told.icon} {told.text}"
