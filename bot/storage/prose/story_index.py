"""Light queries that list what a story holds, so that the rest can be read in batches."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, case, func, select

from bot.model.scenes import Fight
from bot.model.stories import Cue, PostStub
from bot.storage.characters.tables import characters
from bot.storage.fights.tables import steps
from bot.storage.prose.tables import post_messages, prose
from bot.storage.scenes.tables import happenings, roles, scenes

_LISTED = 100


def stubs_after(conn: Connection, prose_id: int, limit: int, **story: int) -> list[PostStub]:
    """Returns stubs of the posts after `prose_id` that have the given `match_id` or `scene_id`."""
    post = prose.c
    shown = select(func.min(post_messages.c.message_id)).where(post_messages.c.prose_id == post.id)
    query = select(
        post.id,
        post.created_at,
        post.step,
        shown.scalar_subquery(),
        post.character_id,
        post.portrait_id,
    )
    query = query.filter_by(**story).where(post.id > prose_id).order_by(post.id).limit(limit)
    return [PostStub(*row) for row in conn.execute(query)]


def happenings_after(conn: Connection, scene_id: int, entry_id: int, limit: int) -> list[Cue]:
    entry = happenings.c
    fight = case((entry.kind == Fight.kind, entry.match_id))
    query = select(entry.created_at, entry.after_prose, entry.id, fight).filter_by(
        scene_id=scene_id
    )
    found = conn.execute(query.where(entry.id > entry_id).order_by(entry.id).limit(limit))
    return [Cue(at, post, key, "entry", match_id or 0) for at, post, key, match_id in found]


def posts_shown_by(conn: Connection, message_ids: Sequence[int]) -> list[tuple[int, int]]:
    query = select(post_messages).where(post_messages.c.message_id.in_(message_ids))
    return [(row.message_id, row.prose_id) for row in conn.execute(query)]


def step_times(conn: Connection, match_id: int, first: int, last: int) -> list[datetime]:
    query = select(steps.c.taken_at).filter_by(match_id=match_id)
    query = query.where(steps.c.number.between(first, last))
    return list(conn.scalars(query.order_by(steps.c.number)))


def colours(conn: Connection, character_ids: Sequence[int]) -> list[tuple[int, int]]:
    chosen = (characters.c.id.in_(character_ids), characters.c.colour.is_not(None))
    query = select(characters.c.id, characters.c.colour).where(*chosen)
    return [(row.id, row.colour) for row in conn.execute(query)]


def scene_titles(
    conn: Connection, guild_id: int, channel_id: int | None, user_id: int
) -> dict[int, str]:
    """Returns the titles of a channel's scenes and of those that a person runs or is in.

    The newest scene comes first.
    """
    played = select(roles.c.scene_id).filter_by(user_id=user_id, left=False)
    theirs = scenes.c.id.in_(played) | (scenes.c.host_id == user_id)
    query = select(scenes.c.id, scenes.c.title).filter_by(guild_id=guild_id)
    query = query.where(theirs | (scenes.c.channel_id == channel_id)).order_by(scenes.c.id.desc())
    return {row.id: row.title for row in conn.execute(query.limit(_LISTED))}
