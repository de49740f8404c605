"""Limits how much prose may wait to reach a channel, in all and from one writer."""

from datetime import timedelta

from bot.model.owed_posts import ProsePayload
from bot.play.context import Caller, Context
from bot.storage import owed_posts
from rules.errors import Refusal

# These limits count a post for each speaker. They hold back new prose, but never a move.
MOST_IN_A_CHANNEL, MOST_FROM_A_WRITER = 100, 20


def require_room(ctx: Context, caller: Caller) -> None:
    """Refuses a new post if too many are already waiting to reach the channel.

    Only the last day's posts count, since a channel that has long been failing is not tried again
    until somebody uses it.
    """
    since = ctx.now - timedelta(days=1)
    waiting = [
        post.payload
        for post in owed_posts.in_channel(ctx.conn, caller.channel_id)
        if isinstance(post.payload, ProsePayload) and post.created_at > since
    ]
    if sum(each.speakers for each in waiting) >= MOST_IN_A_CHANNEL:
        raise Refusal("channel-behind", limit=MOST_IN_A_CHANNEL)
    own = sum(each.speakers for each in waiting if each.writer_id == caller.user_id)
    if own >= MOST_FROM_A_WRITER:
        raise Refusal("writer-behind", limit=MOST_FROM_A_WRITER)
