"""The staff's messages about posting in character: settings, barred members and deletions."""

from collections.abc import Sequence

import discord

from bot.model.arena import NOWHERE, Arena, Bar
from bot.model.prose import Prose
from bot.text.arena.settings import OPEN_LOG
from bot.text.language import _, all_of
from bot.text.markup import bold, mention
from bot.text.permissions import permission_name
from bot.text.times import moment
from bot.ui import controls, message
from bot.ui.control_ids import Controls
from bot.ui.message import BLUE, Message


def settings(arena: Arena, lacking: Sequence[str], *, log_is_open: bool) -> Message:
    """Shows the settings. `lacking` holds the permissions that the bot lacks in the log channel."""
    log = f"<#{arena.log_channel_id}>" if arena.log_channel_id else _("none")
    lines = [f"**{_('Log channel')}:** {log}"]
    if lacking:
        names = all_of([permission_name(key) for key in lacking])
        lines.append(
            "⚠️ "
            + _(
                "I lack {permissions} there, so the log is incomplete. "
                "Give me that, then use this command again.",
                permissions=names,
            )
        )
    if log_is_open:
        lines.append(f"⚠️ {_(OPEN_LOG)}")
    embed = discord.Embed(
        title=_("Where posting in character is allowed"), description=_places(arena), colour=BLUE
    )
    embed.set_footer(
        text=_("Threads follow their channel. A match's channel is always open to those in it.")
    )
    return Message("\n".join(lines), embed)


def _places(arena: Arena) -> str:
    if arena.posting_channels == NOWHERE:
        return "⚠️ " + _(
            "Nowhere: the last allowed channel was deleted. Choose another with `channel`, "
            "or allow them all with `clear`."
        )
    listed = message.fit([f"<#{each}>" for each in arena.posting_channels])
    return listed or _("In any channel. Choose a `channel` to allow it only there.")


def bars(barred: Sequence[Bar]) -> Message:
    lines = [
        f"{mention(each.member_id)} · "
        + (
            _("until {when}", when=moment(each.until, "f"))
            if each.until
            else _("until it is lifted")
        )
        for each in barred
    ]
    text = message.fit(lines) or _("Nobody. Give a `member` to bar them.")
    title = _("Barred from posting in character")
    return Message(embed=discord.Embed(title=title, description=text, colour=BLUE))


def ask_delete(message_id: int, written: Prose) -> Message:
    question = _(
        "Delete the post that {player} wrote as {name}? They get their words back, "
        "`/mod audit` records it, and any rolls stay.",
        player=mention(written.user_id),
        name=bold(written.name),
    )
    return controls.confirmation(question, _("Delete"), Controls.DELETE_POST.id(message_id))


def deleted(*, adopted: bool) -> str:
    if adopted:
        return _(
            "It is out of the match's log. I did not post that message, so delete it as usual."
        )
    return _("The post has been deleted, and its writer will be told.")
