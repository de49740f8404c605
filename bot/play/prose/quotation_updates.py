"""Keeps each reply's quotation in step with the message that it quotes."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime, timedelta

from bot.model.activity import Destination
from bot.model.owed_posts import Requote, quotation_queue
from bot.model.prose import Prose, Quote
from bot.play.context import Context
from bot.storage.account import people, personal_data
from bot.storage.prose import prose, quotations

# A quotation in a thread that refuses edits waits this long for it to open again.
PATIENCE = timedelta(days=30)
# A quotation's link and markup take at most this many characters, in any language.
_FRAME = 160


def with_room(quote: Quote) -> Quote:
    return replace(quote, room=_FRAME + len(quote.name) + len(quote.text))


def destination_of(ctx: Context, written: Prose) -> Destination:
    """Returns the post's channel. Everyone reads it, so the server's language comes first."""
    language = ctx.arena(written.guild_id).language
    return Destination(
        guild_id=written.guild_id,
        channel_id=written.channel_id,
        parent_id=written.parent_id,
        language=language or people.get(ctx.conn, written.user_id).language or "en",
    )


def follow_post(ctx: Context, written: Prose) -> None:
    """Redraws the replies to a post whose words have changed. They read them from the post."""
    for reply in quotations.replies_to(ctx.conn, messages_of(ctx, written)):
        _change(ctx, reply, reply.quote)


def follow_message(ctx: Context, message_id: int, edited_at: datetime, text: str | None) -> None:
    """Updates the replies to an edited ordinary message. `text` is None if Discord withheld it."""
    if quotations.is_post(ctx.conn, message_id):
        return
    quotations.reword_pending(ctx.conn, message_id, text or "")
    for reply in quotations.replies_to(ctx.conn, [message_id]):
        # A reply that was written after the edit has the new words already.
        is_newer = text is not None or edited_at > reply.created_at
        if is_newer and reply.quote and reply.quote.text != (text or ""):
            _change(ctx, reply, replace(reply.quote, text=text or ""))


def follow_original(ctx: Context, original_id: int, name: str = "", text: str = "") -> None:
    """Updates the replies to a typed message whose copy has been given up or made anew.

    They quote the new copy if there is one, and otherwise these words, which may be unknown.
    """
    for reply in quotations.replies_to(ctx.conn, [original_id]):
        assert reply.quote
        quote = replace(reply.quote, name=name, text=text)
        _change(ctx, reply, quotations.to_store(ctx.conn, quote))


def forget_post(ctx: Context, written: Prose) -> None:
    """Empties the quotations of a post.

    Call it before the post is deleted, while its messages are still known.
    """
    forget_messages(ctx, messages_of(ctx, written))


def forget_messages(ctx: Context, message_ids: Collection[int]) -> None:
    quotations.drop_pending(ctx.conn, message_ids)
    for reply in quotations.replies_to(ctx.conn, message_ids):
        _change(ctx, reply, emptied(reply))


def empty_batch_of(ctx: Context, user_id: int) -> bool:
    """Empties one batch of the quotations of someone's words, or returns False if few are left."""
    replies = quotations.quoting_person(ctx.conn, user_id, personal_data.ROWS + 1)
    if len(replies) <= personal_data.ROWS:
        return False
    for reply in replies[1:]:
        _change(ctx, reply, emptied(reply))
    return True


def forget_person(ctx: Context, user_id: int) -> None:
    for reply in quotations.quoting_person(ctx.conn, user_id):
        _change(ctx, reply, emptied(reply))


def emptied(reply: Prose) -> Quote:
    assert reply.quote
    return replace(reply.quote, name="", text="", deleted=True)


def catch_up(ctx: Context, reply: Prose) -> None:
    """Redraws a newly posted reply, if the quoted words changed while it was queued."""
    quote = quotations.stored(ctx.conn, reply.id)
    if quote and quote.outdated:
        _change(ctx, reply, quote)


def owe_requote(ctx: Context, reply: Prose) -> None:
    queue = quotation_queue(reply.channel_id)
    ctx.owe(destination_of(ctx, reply), Requote(reply.id), channel_id=queue)


def _change(ctx: Context, reply: Prose, quote: Quote | None) -> None:
    assert quote
    is_out = bool(prose.post_messages_of(ctx.conn, reply.id))
    quotations.save(ctx.conn, reply.id, replace(quote, outdated=not is_out))
    if is_out:
        owe_requote(ctx, reply)


def messages_of(ctx: Context, written: Prose) -> list[int]:
    """Returns the ids of the messages through which a reply can quote this post.

    Someone may have replied to a typed message before its copy took its place. Such a reply quotes
    the message's first speaker.
    """
    shown = [each.message_id for each in prose.post_messages_of(ctx.conn, written.id)]
    if written.original_id and prose.typed_in(ctx.conn, written.original_id)[0].id == written.id:
        return [*shown, written.original_id]
    return shown
