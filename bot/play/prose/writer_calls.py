"""Notifies a post's writer of a reply, or of someone who rings the post's bell."""

from dataclasses import replace

from bot.model.post_follow_ups import WriterCall
from bot.model.prose import Prose
from bot.model.rations import Ration
from bot.play.context import Caller, Context
from bot.play.prose import post_editing, publishing, speakers
from bot.storage.account import people
from bot.storage.fights import matches
from bot.storage.prose import quotations
from rules.errors import Refusal

# Discord lets a message list at most this many people whom it may ping.
MOST_PINGS = 100


def set_reply_notices(ctx: Context, user_id: int, on: bool) -> None:
    person = people.get(ctx.conn, user_id)
    person.reply_notices = on
    people.save(ctx.conn, person)


def wants_reply_notices(ctx: Context, user_id: int) -> bool:
    return people.get(ctx.conn, user_id).reply_notices


def ping_quoted_writer(ctx: Context, reply: Prose) -> None:
    """Has a post that replies to a character ping that character's writer, in its quotation."""
    writer_id = reply.quoted_id
    if not (reply.quote and writer_id) or writer_id in (reply.user_id, *reply.manner.pings):
        return
    if quotations.is_post(ctx.conn, reply.quote.message_id) and wants_reply_notices(ctx, writer_id):
        pings = (writer_id, *reply.manner.pings)[:MOST_PINGS]
        reply.manner = replace(reply.manner, pings=pings)


def tell_of_reply(
    ctx: Context, caller: Caller, message_id: int, reply_id: int, mentioned: frozenset[int]
) -> None:
    """Pings the writer of a post that got an ordinary reply, which Discord tells nobody of."""
    written = post_editing.post_of_message(ctx, caller, message_id)
    writer_id = written.user_id
    if writer_id not in {caller.user_id, *mentioned} and wants_reply_notices(ctx, writer_id):
        _call(ctx, caller, written, reply_id, is_reply=True)


def ring(ctx: Context, caller: Caller, message_id: int) -> None:
    written = post_editing.post_of_message(ctx, caller, message_id)
    if written.user_id != caller.user_id:
        _call(ctx, caller, written, message_id, is_reply=False)


def _call(ctx: Context, caller: Caller, written: Prose, message_id: int, *, is_reply: bool) -> None:
    here = matches.live_in(ctx.conn, caller.channel_id)
    publishing.require_may_post(ctx, caller, speakers.Speaker(None, None, here))
    # Bells and replies are counted apart, so that neither uses up the other.
    by_one, by_all = ctx.tag_cache.calls_by_one, ctx.tag_cache.calls_by_all
    rations: list[tuple[Ration, tuple[int, ...]]] = [
        (by_one, (is_reply, written.user_id, caller.user_id)),
        (by_all, (is_reply, written.user_id)),
    ]
    if waits := [when for ration, key in rations if (when := ration.free_at(key, ctx.now))]:
        raise Refusal("called-lately", when=max(waits))
    for ration, key in rations:
        ration.use(key, ctx.now)
    call = WriterCall(
        prose_id=written.id, caller_id=caller.user_id, message_id=message_id, is_reply=is_reply
    )
    ctx.owe(ctx.destination(caller), call)
