"""Cleans up the posts in a channel or thread that has been deleted.

Posts that are in no story are erased. A story stays for its cast and the staff, and each writer
can erase their own part of it.
"""

from collections.abc import Sequence

from bot.model.activity import Destination
from bot.model.matches import Seat
from bot.model.owed_posts import ChannelCleanup, Illustrate, quotation_queue
from bot.model.prose import Prose
from bot.model.scenes import Scene
from bot.model.stories import StoryId
from bot.play import authority, letters
from bot.play.context import Caller, Context
from bot.play.prose import quotation_updates
from bot.storage import owed_posts as outbox
from bot.storage.characters import portraits
from bot.storage.prose import deleted_channels as stored
from bot.storage.prose import prose, quotations
from rules.errors import Refusal

# One transaction erases this many posts.
BATCH = 50


def note(ctx: Context, guild_id: int, channel_id: int) -> None:
    """Records a channel's deletion, and returns unsent posts to their writers before erasing."""
    # Discord does not report the deletion of threads that go with their channel.
    for place in (channel_id, *stored.threads_with_posts(ctx.conn, guild_id, channel_id)):
        # A story outlives its channel, so it still gets its pictures.
        owed = outbox.in_channel(ctx.conn, place)
        letters.call_off(ctx, [each for each in owed if not isinstance(each.payload, Illustrate)])
    if stored.add(ctx.conn, guild_id, channel_id):
        clean_up(ctx, guild_id, channel_id)


def clean_up(ctx: Context, guild_id: int, channel_id: int) -> None:
    """Erases a batch of what no story needs, and owes the rest, so that a restart goes on with it.

    The ordinary messages that the stories quote went with the channel, so their words go too.
    """
    posts = stored.posts_in_no_story(ctx.conn, guild_id, channel_id, BATCH)
    _erase(ctx, posts)
    replies = stored.replies_to_nothing(ctx.conn, guild_id, channel_id, BATCH - len(posts))
    for reply in replies:
        quotations.save(ctx.conn, reply.id, quotation_updates.emptied(reply))
    if len(posts) + len(replies) == BATCH:
        destination = Destination(guild_id=guild_id, channel_id=quotation_queue(channel_id))
        ctx.owe(destination, ChannelCleanup(channel_id))


def has_posts(ctx: Context, story: StoryId) -> bool:
    """Tells whether any of this story's posts were in a channel that has been deleted."""
    return bool(stored.posts_of(ctx.conn, story, 1))


def was_in(ctx: Context, caller: Caller, scene: Scene) -> bool:
    """Tells whether the caller has posts of this scene in a deleted channel.

    Someone who left a scene could ask for its story in its channel, until that was deleted.
    """
    story = StoryId("scene", scene.id)
    return bool(stored.posts_of(ctx.conn, story, 1, user_id=caller.user_id))


def scene_titles(ctx: Context, caller: Caller) -> dict[int, str]:
    return stored.scene_titles(ctx.conn, caller.guild_id, _whose(ctx, caller))


def match_seats(ctx: Context, caller: Caller) -> dict[int, list[Seat]]:
    return stored.match_seats(ctx.conn, caller.guild_id, _whose(ctx, caller))


def to_erase(ctx: Context, caller: Caller, story: StoryId, whole: bool) -> list[Prose]:
    """Returns a batch of the caller's own posts, or for a moderator of the `whole` story's."""
    if whole:
        authority.require_moderator(ctx, caller)
    posts = stored.posts_of(ctx.conn, story, BATCH, user_id=None if whole else caller.user_id)
    return [each for each in posts if each.guild_id == caller.guild_id]


def require_erasable(ctx: Context, caller: Caller, story: StoryId, whole: bool) -> None:
    if not to_erase(ctx, caller, story, whole):
        raise Refusal("nothing-to-erase")


def erase_some(ctx: Context, caller: Caller, story: StoryId, whole: bool) -> bool:
    """Erases a batch of posts, and tells whether there may be more."""
    posts = to_erase(ctx, caller, story, whole)
    _erase(ctx, posts)
    return len(posts) == BATCH


def _erase(ctx: Context, posts: Sequence[Prose]) -> None:
    """Erases posts without telling the staff's log or editing replies, as the channel is gone."""
    for written in posts:
        for reply in quotations.replies_to(ctx.conn, quotation_updates.messages_of(ctx, written)):
            quotations.save(ctx.conn, reply.id, quotation_updates.emptied(reply))
        prose.delete(ctx.conn, written.id)
    portraits.drop_if_unused(ctx.conn, *{each.portrait_id for each in posts})


def _whose(ctx: Context, caller: Caller) -> int | None:
    """Returns whose stories to offer: the caller's own, or None for a moderator, who sees all."""
    return None if authority.is_moderator(ctx, caller) else caller.user_id
