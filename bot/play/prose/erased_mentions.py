"""Keeps an erased person's id from coming back with the words of a message in Discord."""

from bot.play.context import Context
from bot.storage.account import mention_erasure
from bot.storage.prose import prose, quotations


def kept_out(ctx: Context, message_id: int, text: str) -> str:
    """Returns a message's new text without the mentions that were erased from the stored text.

    Riposte cannot edit other people's messages, so they still mention whoever was erased.
    """
    written = prose.shown_by(ctx.conn, message_id)
    replies = quotations.replies_to(ctx.conn, [message_id])
    stored = [written.text] if written else [each.quote.text for each in replies if each.quote]
    return mention_erasure.keep_anonymous("\n".join(stored), text)
