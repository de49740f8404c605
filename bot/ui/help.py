"""`/help`, with a menu to turn its pages."""

from collections.abc import Iterable

import discord

from bot.text.help import PAGES
from bot.text.language import N_, _
from bot.ui import controls
from bot.ui.ids import Act
from bot.ui.message import BLUE, Message

TOPICS = {key: title for key, (title, _body) in PAGES.items()} | {"commands": N_("All commands")}


def page(topic: str, commands: Iterable[tuple[str, str]]) -> Message:
    """`commands` are the real ones' names and descriptions."""
    if topic in PAGES:
        body = _(PAGES[topic][1])
    else:
        body = "\n".join(f"`/{name}` {_(description)}" for name, description in commands)
    options = (controls.option(_(title), key, chosen=key == topic) for key, title in TOPICS.items())
    return Message(
        embed=discord.Embed(title=_(TOPICS[topic]), description=body, colour=BLUE),
        view=controls.rows([controls.menu(_("Topic"), Act.HELP.id(), options)]),
    )
