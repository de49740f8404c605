"""Loads and saves a server's settings, its rewards and the roles that Riposte has granted."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from bot.model.arena import Arena, Reward
from bot.storage import rows
from bot.storage.arena.tables import arenas, grants, rewards, tournaments
from bot.storage.characters.tables import characters
from bot.storage.fights.tables import matches
from bot.storage.scenes.tables import scenes

_BY_ID = select(arenas).filter_by(guild_id=bindparam("guild_id"))


def get(conn: Connection, guild_id: int) -> Arena:
    found = rows.first(conn, Arena, _BY_ID, guild_id=guild_id)
    return found or Arena(guild_id=guild_id)


def save(conn: Connection, arena: Arena) -> None:
    rows.replace(conn, arenas, [arena], guild_id=arena.guild_id)


def rewards_of(conn: Connection, guild_id: int) -> list[Reward]:
    query = select(rewards).filter_by(guild_id=guild_id).order_by(rewards.c.level)
    return rows.fetch(conn, Reward, query)


def save_reward(conn: Connection, reward: Reward) -> None:
    """Saves a reward, or removes it if it has neither a title nor a role."""
    kept = [reward] if reward.title or reward.role_id else []
    rows.replace(conn, rewards, kept, guild_id=reward.guild_id, level=reward.level)


def granted(conn: Connection, guild_id: int, user_ids: Collection[int]) -> dict[int, set[int]]:
    found: dict[int, set[int]] = {user_id: set() for user_id in user_ids}
    query = select(grants).filter_by(guild_id=guild_id).where(grants.c.user_id.in_(user_ids))
    for grant in conn.execute(query):
        found[grant.user_id].add(grant.role_id)
    return found


def reward_candidates(conn: Connection, guild_id: int, after: int, limit: int) -> list[int]:
    """Returns a page of the ids of people who have a character or a granted role, in order."""
    found: set[int] = set()
    for person in (characters.c.user_id, grants.c.user_id):
        query = select(person).distinct().filter_by(guild_id=guild_id).where(person > after)
        found.update(conn.scalars(query.order_by(person).limit(limit)))
    return sorted(found)[:limit]


def set_granted(conn: Connection, guild_id: int, user_id: int, role_id: int, held: bool) -> None:
    key = {"guild_id": guild_id, "user_id": user_id, "role_id": role_id}
    conn.execute(grants.delete().filter_by(**key))
    if held:
        conn.execute(grants.insert(), key)


def set_language(conn: Connection, guild_id: int, language: str) -> None:
    """Sets the language of the server's scenes, tournaments and unfinished matches.

    Finished matches are too many to change, so they take the server's language when they post.
    """
    unfinished = matches.update().filter_by(guild_id=guild_id, ended_at=None)
    conn.execute(unfinished.values(language=language))
    for table in (scenes, tournaments):
        conn.execute(table.update().filter_by(guild_id=guild_id).values(language=language))
