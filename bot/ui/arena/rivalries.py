"""A head-to-head record, as `/stats` answers with it, and the menu that asks for one."""

from collections.abc import Sequence

import discord

from bot.model.matches import StoredMatch
from bot.model.rivalries import HeadToHead
from bot.text.characters import careers
from bot.text.language import _
from bot.text.markup import clip, escape
from bot.text.systems import system_name
from bot.ui import controls
from bot.ui.control_ids import Control
from bot.ui.fights.post_parts import link
from bot.ui.message import GOLD, Message


def _plain() -> None: ...


class RivalryIds:
    CHOOSE = Control("head-to-head", _plain)


def menu() -> controls.Item:
    return controls.member_menu(_("Your record against…"), RivalryIds.CHOOSE.id())


def head_to_head(
    name: str,
    rival: str,
    record: HeadToHead,
    recent: Sequence[tuple[str, StoredMatch]],
    system: str | None,
) -> Message:
    embed = discord.Embed(
        title=clip(_("{name} against {rival}", name=escape(name), rival=escape(rival)), 256),
        description=careers.score(*record.score) if record.meetings else _("No matches yet."),
        colour=GOLD,
    )
    heading = _("Head to head")
    embed.set_author(name=f"{heading} · {system_name(system)}" if system else heading)
    for outcome, stored_match in recent:
        embed.add_field(name=_(careers.OUTCOMES[outcome]), value=link(stored_match), inline=False)
    embed.set_footer(text=_("Counts finished matches, rated or not, that everyone here can see."))
    return Message(embed=embed)
