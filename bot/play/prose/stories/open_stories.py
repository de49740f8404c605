"""Lists the channels and messages to check for deletions that the bot missed while offline."""

from datetime import datetime

from bot.model.stories import OpenStory
from bot.play.context import Context
from bot.play.prose import chosen_messages
from bot.storage.prose import deleted_channels, story_messages

# One batch has this many posts, which is as many messages as Discord gives in one request.
BATCH = 100


def open_stories(ctx: Context, guild_id: int) -> list[OpenStory]:
    return story_messages.open_stories(ctx.conn, guild_id)


def channels_with_posts(ctx: Context, guild_id: int) -> list[int]:
    return deleted_channels.thought_to_exist(ctx.conn, guild_id)


def next_batch(ctx: Context, story: OpenStory, before: int | None) -> tuple[set[int], int | None]:
    """Returns the messages of the newest posts before one, and the post to go on before, if any.

    A match's first batch also has the messages that are chosen for its next move.
    """
    posts = story_messages.posts_before(ctx.conn, story, before, BATCH)
    messages = story_messages.messages_of(ctx.conn, posts)
    if before is None and story.id.kind == "match":
        messages |= chosen_messages.ids_in(ctx, story.channel_id)
    return messages, _last_of_full_batch(posts)


def older_batch(
    ctx: Context, channel_id: int, until: datetime, before: int | None
) -> tuple[set[int], int | None]:
    """Does what `next_batch` does, for all of a channel's posts from before a moment."""
    posts = story_messages.channel_posts_before(ctx.conn, channel_id, until, before, BATCH)
    return story_messages.messages_of(ctx.conn, posts), _last_of_full_batch(posts)


def _last_of_full_batch(posts: list[int]) -> int | None:
    return posts[-1] if len(posts) == BATCH else None
