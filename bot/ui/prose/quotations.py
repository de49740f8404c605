"""The quotation that stands in for a reply, which a webhook cannot make."""

import re

import discord

from bot.model.dice_brackets import disarm
from bot.model.prose import Prose, Quote
from bot.play import limits
from bot.play.prose.publishing import Reply
from bot.text.language import _
from bot.text.markup import bold, mention
from bot.text.prose.splitting import split
from bot.ui.message import CONTENT
from bot.ui.prose.excerpts import LENGTH, excerpt

_OWN_HEADING = re.compile(r"\A> -# \[[^\]]*\]\(<https://discord\.com/channels/.*\n?")


def to(message: discord.Message) -> Reply:
    name = limits.visible_name(message.author.display_name)
    quote = Quote(message_id=message.id, name=name, text=quoted_words(message))
    return Reply(quote, None if message.author.bot or message.webhook_id else message.author.id)


def quoted_words(message: discord.Message) -> str:
    # `clean_content` would put the names of hidden channels in place of their ids.
    embed = next(iter(message.embeds), None)
    return excerpt(_OWN_HEADING.sub("", message.content) or (embed and embed.description) or "")


def own_words(prose: Prose, room: int) -> list[str]:
    """Shares a post's text out among its messages, leaving room in the first for its quotation."""
    reserved = "x" * (prose.quote.room - 1) + "\n" if prose.quote else ""
    first, *rest = split((reserved + prose.text).strip(), room)
    return [first[len(reserved) :], *rest]


def heading(prose: Prose, room: int) -> str:
    """Returns the line that opens a reply, within `room`. Any other post has none."""
    if not prose.quote:
        return ""
    start = f"> -# [{_('Reply to')}]{_link(prose, prose.quote)}"
    return f"{start}{_caption(prose, prose.quote, room - len(start) - 1)}\n"


def requoted(prose: Prose, content: str) -> str:
    """Returns the content of a reply's first message with its quotation brought up to date."""
    assert prose.quote
    before, link, after = content.partition(_link(prose, prose.quote))
    if not link:
        return content
    _old, line_break, words = after.partition("\n")
    room = CONTENT - len(before + link + line_break + words)
    return before + link + _caption(prose, prose.quote, room) + line_break + words


def _link(prose: Prose, quote: Quote) -> str:
    path = f"{prose.guild_id}/{prose.channel_id}/{quote.message_id}"
    return f"(<https://discord.com/channels/{path}>)"


def _caption(prose: Prose, quote: Quote, room: int) -> str:
    """Says who and what is quoted, with as many of the words as there is room for."""
    pinged = mention(prose.quoted_id) if prose.quoted_id in prose.manner.pings else ""
    # The name may be a character's, so it stays beside the ping, which the text may have already.
    named = (quote.name and bold(disarm(quote.name)), "" if pinged in prose.text else pinged)
    who = " ".join(filter(None, named))
    if quote.deleted:
        who = _("a deleted message")
    for length in (LENGTH, LENGTH // 4):
        caption = "".join(f" {each}" for each in (who, excerpt(quote.text, length)) if each)
        if len(caption) <= room:
            return caption
    return ""
