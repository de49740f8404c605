"""A random table as it was read, and the result of a roll on it."""

import discord
from discord import ButtonStyle

from bot.model.random_tables import TableEntry
from bot.play.campaigns.screen import table_reader
from bot.play.campaigns.screen.rolling import TableRoll
from bot.text.language import _
from bot.text.markup import clip, escape, small
from bot.ui import controls
from bot.ui.campaigns.screen.screen_ids import ScreenIds
from bot.ui.message import CONTENT, GOLD, Message, fit

_LONGEST_TITLE = 40


def as_read(pasted: str) -> str:
    """Returns a table's dice, and each entry with the totals that bring it up."""
    table = table_reader.read(pasted)
    lines = [f"`{_totals(each)}` {escape(each.text)}" for each in table.entries]
    return fit([f"🎲 **{escape(table.dice)}**", *lines])


def roll_button(label: str, campaign_id: int, note_id: int) -> controls.Item:
    custom_id = ScreenIds.ROLL_TABLE.id(campaign_id, note_id)
    return controls.button(label, custom_id, ButtonStyle.primary, "🎲")


def result(rolled: TableRoll, note_id: int) -> Message:
    roll, made, untold = rolled.roll, rolled.result, rolled.untold
    dice = " · ".join(f"{each.dice} → {', '.join(each.totals)}" for each in made.rolls)
    text = escape(clip(made.text, CONTENT))
    embed = discord.Embed(title=escape(made.title), description=text, colour=GOLD)
    embed.set_footer(text=clip(dice, CONTENT // 2))
    several = len(untold) > 1 or roll.told_in
    tell = [
        controls.button(
            _("Tell {chapter}", chapter=clip(each.title, _LONGEST_TITLE))
            if several
            else _("Tell the chapter"),
            ScreenIds.TELL_RESULT.id(roll.campaign_id, note_id, roll.id, each.id),
        )
        for each in untold
    ]
    buttons = [
        roll_button(_("Roll again"), roll.campaign_id, note_id),
        controls.button(_("Go back"), ScreenIds.NOTES.id(roll.campaign_id, True)),
    ]
    if roll.told_in:
        state = "📣 " + _("The chapter has been told, and this is in its story.")
    else:
        state = "🔒 " + _("Nobody else sees this roll.")
    return Message(small(state), embed, controls.rows(tell, buttons))


def _totals(entry: TableEntry) -> str:
    return "\N{EN DASH}".join(map(str, dict.fromkeys((entry.low, entry.high))))
