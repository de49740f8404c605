"""The text of a secret roll as a game master reads it, and of who else sees one."""

from collections.abc import Sequence

from bot.model.dice import Check, RollSummary
from bot.text.dice.checks import mark, plain_check
from bot.text.dice.rolls import plain_summary
from bot.text.language import _, all_of, ngettext
from bot.text.markup import escape, mention


def line(made: Check | RollSummary) -> str:
    if isinstance(made, Check):
        return f"{mark(made)} {escape(plain_check(made))}"
    return f"🎲 {escape(plain_summary('', made))}"


def who_else_sees(game_masters: Sequence[int]) -> str:
    if not game_masters:
        return "🔒 " + _("Nobody else sees this roll.")
    words = ngettext(
        "Your game master, {names}, sees this roll too. Nobody else does.",
        "Your game masters, {names}, see this roll too. Nobody else does.",
        len(game_masters),
        names=all_of([mention(each) for each in game_masters]),
    )
    return f"🔒 {words}"
