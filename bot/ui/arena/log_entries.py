"""The message in the staff's log channel when a post is made, edited or deleted."""

import discord

from bot.model.owed_posts import LogAction, LogEntry, OwedPost
from bot.text.language import N_, _
from bot.text.markup import clip, escape, mention
from bot.text.prose import inline_rolls
from bot.ui.message import BLUE, GOLD, GREY, RED, Message, Upload

# An embed's description holds this many characters of a post, besides the headings of an edit.
_ROOM = 4_000
_FIELD = 1_024
_TITLES_AND_COLOURS = {
    LogAction.POSTED: (N_("Posted in character"), BLUE),
    LogAction.EDITED: (N_("Post edited"), GOLD),
    LogAction.DELETED: (N_("Post deleted"), GREY),
    LogAction.CUT: (N_("Part of a post deleted"), GREY),
    LogAction.LEFT_AS_TYPED: (N_("Message with dice left as typed"), GREY),
}


def entry(post: OwedPost[LogEntry], message_id: int | None) -> Message:
    payload = post.payload
    title, colour = _TITLES_AND_COLOURS[payload.deed]
    words, uploads = _words(payload)
    embed = discord.Embed(
        title=_(title),
        description=words,
        colour=RED if payload.flagged else colour,
        timestamp=post.created_at,
    )
    for name, value in _facts(post, message_id).items():
        embed.add_field(name=name, value=value)
    if dice := "\n".join(map(inline_rolls.plain, payload.rolls)):
        embed.add_field(name=_("Dice"), value=clip(escape(dice), _FIELD), inline=False)
        if len(escape(dice)) > _FIELD:
            uploads.append(Upload("dice.txt", dice.encode()))
    # No two entries have the same footer, so a retry can tell whether this one was already sent.
    embed.set_footer(
        text=_("Post {post} · entry {entry}", post=str(payload.prose_id), entry=str(post.id))
    )
    return Message(_notes(payload), embed, uploads=uploads)


def _notes(payload: LogEntry) -> str:
    lines = []
    if payload.flagged:
        lines.append(
            "⚠️ " + _("**Flagged:** this is the name of someone else's fighter in that channel.")
        )
    if payload.borrowed:
        lines.append(_("Another bot posted this. The member below chose it as their move."))
    if payload.has_files and payload.deed == LogAction.POSTED:
        lines.append("📎 " + _("This post has files. Follow its link to see them."))
    return "\n".join(lines)


def _words(payload: LogEntry) -> tuple[str, list[Upload]]:
    """Returns the post's text for the embed, and a file for each text that does not fit.

    The text is escaped, so that nothing can hide in a spoiler or a link.
    """
    texts = {"post.txt": ("", payload.text)}
    if payload.deed == LogAction.EDITED:
        texts = {
            "before.txt": (f"**{_('Before')}**\n", payload.before),
            "after.txt": (f"**{_('After')}**\n", payload.text),
        }
    room = _ROOM // len(texts)
    shown = "\n\n".join(heading + clip(escape(text), room) for heading, text in texts.values())
    files = [
        Upload(name, text.encode())
        for name, (_heading, text) in texts.items()
        if len(escape(text)) > room
    ]
    return shown or f"*{_('No text')}*", files


def _facts(post: OwedPost[LogEntry], message_id: int | None) -> dict[str, str]:
    payload = post.payload
    places = (payload.parent_id, payload.channel_id)
    facts = {
        _("Author"): _member(payload.user_id),
        _("Character"): escape(payload.name),
        _("Channel"): " / ".join(f"<#{each}>" for each in places if each),
    }
    if message_id:
        path = f"{post.guild_id}/{payload.channel_id}/{message_id}"
        facts[_("Link")] = f"https://discord.com/channels/{path}"
    if payload.deed in (LogAction.DELETED, LogAction.CUT):
        unknown = _("Someone in Discord; see the server's Audit Log")
        facts[_("Deleted by")] = _member(payload.deleter_id) if payload.deleter_id else unknown
    return facts


def _member(user_id: int) -> str:
    """Returns a mention with the user's id beside it.

    Discord shows no name for someone who has left, but staff can still search for the id.
    """
    return f"{mention(user_id)} `{user_id}`"
