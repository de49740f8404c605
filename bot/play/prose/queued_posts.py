"""Posts in character that have been written, and are still waiting to reach their channel."""

from bot.model.activity import Activity, Participant
from bot.model.owed_posts import InCharacter, RemoveOriginal, TypedCopy
from bot.model.prose import Prose
from bot.play.context import Context
from bot.storage import owed_posts
from bot.storage.prose import prose


def written_in_time(ctx: Context, activity: Activity[Participant]) -> bool:
    """Tells whether the awaited player wrote a post before their deadline that is still queued."""
    if not (activity.awaited and activity.schedule.due_at):
        return False
    return any(
        each.user_id == activity.awaited.user_id and each.created_at <= activity.schedule.due_at
        for each in _waiting_in(ctx, activity.channel_id)
    )


def awaits_removal(ctx: Context, written: Prose) -> bool:
    """Tells whether Riposte has yet to delete the message that this post was typed in."""
    return any(
        isinstance(each.payload, TypedCopy | RemoveOriginal)
        and each.payload.original_id == written.original_id
        for each in owed_posts.in_channel(ctx.conn, written.channel_id)
    )


def _waiting_in(ctx: Context, channel_id: int) -> list[Prose]:
    owed = [each.payload for each in owed_posts.in_channel(ctx.conn, channel_id)]
    said = [each.prose_id for each in owed if isinstance(each, InCharacter)]
    typed = [each.original_id for each in owed if isinstance(each, TypedCopy | RemoveOriginal)]
    copies = (written for each in typed for written in prose.typed_in(ctx.conn, each))
    return [*prose.among(ctx.conn, said), *copies]
