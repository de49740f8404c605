"""The answer to `/lookup`, which describes an entry in 3D&T's catalogue."""

import discord

from bot.text.markup import clip
from bot.text.systems.defenders import lookup
from bot.ui.message import BLUE, DESCRIPTION, Message
from rules.house import HouseRules


def page(name: str, house: HouseRules) -> Message:
    entries = lookup.entries(name, house)
    room = DESCRIPTION // len(entries) - 1
    text = "\n".join(clip("\n".join(lines), room) for lines in entries)
    embed = discord.Embed(description=text, colour=BLUE)
    return Message(embed=embed.set_footer(text=lookup.credit(name, house)))
