"""Lists the Discord messages of stored posts, for checking them against their channels."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection, Select, select, union

from bot.model.matches import Status
from bot.model.stories import OpenStory, StoryId
from bot.storage.fights.tables import matches
from bot.storage.prose.deleted_channels import in_story
from bot.storage.prose.tables import post_messages, prose
from bot.storage.scenes.tables import scenes


def open_stories(conn: Connection, guild_id: int) -> list[OpenStory]:
    tables = {
        "scene": (scenes, scenes.c.live_in.is_not(None)),
        "match": (matches, matches.c.status == Status.LIVE),
    }
    found = []
    for kind, (table, is_open) in tables.items():
        query = select(table.c.id, table.c.channel_id, table.c.prompt_id)
        for row in conn.execute(query.where(is_open, table.c.guild_id == guild_id)):
            found.append(OpenStory(StoryId(kind, row.id), guild_id, row.channel_id, row.prompt_id))
    return found


def posts_before(conn: Connection, story: OpenStory, before: int | None, limit: int) -> list[int]:
    """Returns the ids of the story's posts in its own channel, the newest first."""
    query = select(prose.c.id).filter_by(channel_id=story.channel_id).where(in_story(story.id))
    return _newest(conn, query, before, limit)


def channel_posts_before(
    conn: Connection, channel_id: int, until: datetime, before: int | None, limit: int
) -> list[int]:
    """Returns the ids of the channel's posts that were written by some moment, the newest first."""
    query = select(prose.c.id).filter_by(channel_id=channel_id).where(prose.c.created_at <= until)
    return _newest(conn, query, before, limit)


def _newest(conn: Connection, query: Select[int], before: int | None, limit: int) -> list[int]:
    query = query if before is None else query.where(prose.c.id < before)
    return list(conn.scalars(query.order_by(prose.c.id.desc()).limit(limit)))


def messages_of(conn: Connection, prose_ids: Collection[int]) -> set[int]:
    """Returns the messages that show these posts, and the messages that they quote."""
    shown = select(post_messages.c.message_id).where(post_messages.c.prose_id.in_(prose_ids))
    # A thread has the id of the message that it began from, which is in the channel above it.
    quoted = select(prose.c.reply_to).where(
        prose.c.id.in_(prose_ids), prose.c.reply_to != prose.c.channel_id
    )
    found = set(conn.scalars(union(shown, quoted)))
    # Riposte itself deletes a typed message, and a reply to one then quotes its copy.
    typed = select(prose.c.original_id).where(prose.c.original_id.in_(found))
    return found - set(conn.scalars(typed))
