"""A server's settings and rewards."""

from sqlalchemy import Connection, select

from bot.storage import rows
from bot.storage.arena.records import Arena, Reward
from bot.storage.arena.tables import arenas, grants, rewards, tournaments
from bot.storage.tables import matches


def get(conn: Connection, guild_id: int) -> Arena:
    found = rows.first(conn, Arena, select(arenas).filter_by(guild_id=guild_id))
    return found or Arena(guild_id=guild_id)


def save(conn: Connection, arena: Arena) -> None:
    rows.replace(conn, arenas, [arena], guild_id=arena.guild_id)


def rewards_of(conn: Connection, guild_id: int) -> list[Reward]:
    query = select(rewards).filter_by(guild_id=guild_id).order_by(rewards.c.level)
    return rows.fetch(conn, Reward, query)


def save_reward(conn: Connection, reward: Reward) -> None:
    """One with neither title nor role is removed."""
    kept = [reward] if reward.title or reward.role_id else []
    rows.replace(conn, rewards, kept, guild_id=reward.guild_id, level=reward.level)


def granted(conn: Connection, guild_id: int, user_id: int) -> set[int]:
    return set(conn.scalars(select(grants.c.role_id).filter_by(guild_id=guild_id, user_id=user_id)))


def grantees(conn: Connection, guild_id: int) -> set[int]:
    return set(conn.scalars(select(grants.c.user_id).filter_by(guild_id=guild_id)))


def set_granted(conn: Connection, guild_id: int, user_id: int, role_id: int, held: bool) -> None:
    key = {"guild_id": guild_id, "user_id": user_id, "role_id": role_id}
    conn.execute(grants.delete().filter_by(**key))
    if held:
        conn.execute(grants.insert(), key)


def set_language(conn: Connection, guild_id: int, language: str) -> None:
    """For the matches and tournaments that the server already has."""
    for table in (matches, tournaments):
        conn.execute(table.update().filter_by(guild_id=guild_id).values(language=language))
