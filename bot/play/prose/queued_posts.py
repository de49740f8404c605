"""Finds the prose that is still waiting to reach a channel, and limits how much may wait."""

from datetime import timedelta

from bot.model.activity import Activity, Participant
from bot.model.owed_posts import ProsePayload, RemoveOriginal, TypedCopy
from bot.model.prose import Prose
from bot.play.context import Caller, Context
from bot.storage import owed_posts
from bot.storage.prose import prose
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


def written_in_time(ctx: Context, activity: Activity[Participant]) -> bool:
    """Tells whether the awaited player wrote a post before their deadline that is still queued."""
    if not (activity.awaited and activity.schedule.due_at):
        return False
    owed = [each.payload for each in owed_posts.in_channel(ctx.conn, activity.channel_id)]
    return any(
        each.user_id == activity.awaited.user_id and each.created_at <= activity.schedule.due_at
        for each in prose.of_payloads(ctx.conn, owed)
    )


def is_going_out(ctx: Context, written: Prose) -> bool:
    """Tells whether the post itself is still owed to its channel."""
    owed = owed_posts.in_channel(ctx.conn, written.channel_id)
    unsent = [each.payload for each in owed if isinstance(each.payload, ProsePayload)]
    return any(each.id == written.id for each in prose.of_payloads(ctx.conn, unsent))


def awaits_removal(ctx: Context, written: Prose) -> bool:
    """Tells whether Riposte has yet to delete the message that this post was typed in."""
    return any(
        isinstance(each.payload, TypedCopy | RemoveOriginal)
        and each.payload.original_id == written.original_id
        for each in owed_posts.in_channel(ctx.conn, written.channel_id)
    )
