"""`/help`, with a menu to turn its pages."""

from collections.abc import Sequence

import discord

from bot.text.examples import worked_round
from bot.text.help import PAGES
from bot.text.language import N_, _, command_name
from bot.ui import board, controls, rulebook
from bot.ui.ids import Act
from bot.ui.message import BLUE, Message
from rules.house import HouseRules
from rules.registry import SYSTEMS

TOPICS = {key: title for key, (title, _body) in PAGES.items()} | {
    "house": N_("This server's house rules"),
    "commands": N_("Players' commands"),
    "staff": N_("Moderators' commands"),
}
_STAFF = ("mod", "arena", "tournament")


def page(topic: str, commands: Sequence[tuple[str, str]], house: HouseRules) -> Message:
    """`commands` are the real ones' names and descriptions."""
    embed = discord.Embed(title=_(TOPICS[topic]), colour=BLUE)
    if topic == "house":
        embed = rulebook.embed(house)
    elif topic in PAGES:
        embed.description = _(PAGES[topic][1])
    else:
        embed.description = "\n".join(
            f"`/{command_name(name)}` {_(description)}"
            for name, description in commands
            if name.startswith(_STAFF) == (topic == "staff")
        )
    if topic in SYSTEMS:
        embed.add_field(
            name=_("A worked round"), value="\n".join(map(board.line, worked_round(topic)))
        )
    options = (controls.option(_(title), key, chosen=key == topic) for key, title in TOPICS.items())
    return Message(
        embed=embed, view=controls.rows([controls.menu(_("Topic"), Act.HELP.id(), options)])
    )
