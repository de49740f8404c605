"""What Riposte says in answer to a reaction on a post, and the ping that calls a post's writer."""

from discord import ButtonStyle

from bot.model.post_follow_ups import WriterCall
from bot.model.prose import Prose
from bot.text.language import _
from bot.text.markup import bold, mention
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.message import Message

DELETE, EDIT, WHO, BELL = "❌", "📝", "❓", "🔔"


def link(written: Prose, message_id: int) -> str:
    return f"https://discord.com/channels/{written.guild_id}/{written.channel_id}/{message_id}"


def writer_call(call: WriterCall, written: Prose) -> Message:
    facts = {
        "writer": mention(written.user_id),
        "caller": mention(call.caller_id),
        "name": bold(written.name),
        "link": link(written, call.message_id),
    }
    if call.is_reply:
        text = "-# ↩️ " + _("{writer}, {caller} has replied to {name}: {link}", **facts)
    else:
        text = f"{BELL} " + _("{writer}, {caller} is calling you about {name}: {link}", **facts)
    return Message(text, ping=[written.user_id])


def offer_to_edit(written: Prose, message_id: int) -> Message:
    text = _(
        "Press the button to edit your post as {name}: {link}",
        name=bold(written.name),
        link=link(written, message_id),
    )
    button = controls.button(_("Edit post"), Controls.EDIT_POST.id(message_id), ButtonStyle.primary)
    return Message(text, view=controls.rows([button]))


def instead_of_direct_message(user_id: int, emoji: str, message_id: int) -> Message:
    """Builds the channel's stand-in for a direct message. Its button answers privately."""
    label, act = {
        DELETE: (_("Delete post"), Controls.DELETE_POST),
        EDIT: (_("Edit post"), Controls.EDIT_POST),
        WHO: (_("Who wrote this?"), Controls.WHO_WROTE),
    }[emoji]
    text = _(
        "{user}, I can't send you a direct message, so use this button. It goes in a minute.",
        user=mention(user_id),
    )
    button = controls.button(label, act.id(message_id), emoji=emoji)
    return Message(f"-# {text}", view=controls.rows([button]), ping=[user_id])
