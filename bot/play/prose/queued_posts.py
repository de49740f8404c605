"""Posts in character that have been written, and are still waiting to reach their channel."""

from bot.model.activity import Activity, Participant
from bot.model.owed_posts import ProsePayload, RemoveOriginal, TypedCopy
from bot.model.prose import Prose
from bot.play.context import Context
from bot.storage import owed_posts
from bot.storage.prose import prose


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
