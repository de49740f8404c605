"""The pages of `/help`, with a menu to choose among them."""

from collections.abc import Sequence

import discord

from bot.text.fights.examples import worked_round
from bot.text.help import PAGES, UNMODERATED
from bot.text.language import N_, _, command_name
from bot.text.systems import WORDINGS
from bot.ui import controls
from bot.ui.arena import house_rules
from bot.ui.control_ids import Controls
from bot.ui.fights import post_parts
from bot.ui.message import BLUE, Message
from rules.house import HouseRules

_STAFF = ("mod", "arena", "tournament")


def _pages() -> dict[str, tuple[str, str]]:
    return PAGES | {key: wording.help for key, wording in WORDINGS.items()}


def topics() -> dict[str, str]:
    return {key: title for key, (title, _body) in _pages().items()} | {
        "house": N_("This server's house rules"),
        "commands": N_("Players' commands"),
        "staff": N_("Moderators' commands"),
    }


def page(topic: str, commands: Sequence[tuple[str, str]], house: HouseRules) -> Message:
    """Builds one topic's page. `commands` holds each registered command's name and description."""
    embed = discord.Embed(title=_(topics()[topic]), colour=BLUE)
    if topic == "house":
        embed = house_rules.embed(house)
    elif topic in _pages():
        embed.description = _(_pages()[topic][1])
    else:
        embed.description = "\n".join(
            f"`/{command_name(name)}` {_(description)}"
            for name, description in commands
            if name.startswith(_STAFF) == (topic == "staff")
        )
    if topic == "moderating":
        embed.add_field(name=_("What Discord leaves to you"), value=_(UNMODERATED))
    if topic in WORDINGS and WORDINGS[topic].example:
        embed.add_field(
            name=_("A worked round"), value="\n".join(map(post_parts.line, worked_round(topic)))
        )
    options = (
        controls.option(_(title), key, chosen=key == topic) for key, title in topics().items()
    )
    return Message(
        embed=embed, view=controls.rows([controls.menu(_("Topic"), Controls.HELP.id(), options)])
    )
