"""Finds and counts a server's characters by where they stand with its staff."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, func, select

from bot.model.applications import Review, ReviewStatus
from bot.storage.characters.characters import HIDDEN
from bot.storage.characters.tables import characters, group_members


def _with(guild_id: int, standing: ReviewStatus) -> ColumnElement[bool]:
    return (characters.c.guild_id == guild_id) & (characters.c.standing == standing)


def waiting(conn: Connection, guild_id: int, but_for: int) -> list[int]:
    """Returns the ids of those who wait, except hidden characters and those of `but_for`."""
    query = select(characters.c.id).where(_with(guild_id, ReviewStatus.WAITING), ~HIDDEN)
    theirs = query.where(characters.c.user_id != but_for)
    return list(conn.scalars(theirs.order_by(characters.c.id)))


def count_owned(conn: Connection, guild_id: int, user_id: int, standing: ReviewStatus) -> int:
    query = select(func.count()).where(_with(guild_id, standing), characters.c.user_id == user_id)
    return conn.scalar(query) or 0


def reopen_members(conn: Connection, group_ids: Collection[int]) -> list[int]:
    """Puts these groups' approved members back in the queue, and returns their ids."""
    members = select(group_members.c.character_id).where(group_members.c.group_id.in_(group_ids))
    approved = characters.update().filter_by(standing=ReviewStatus.APPROVED)
    waiting_again = approved.values(standing=ReviewStatus.WAITING, review=Review())
    query = waiting_again.where(characters.c.id.in_(members))
    return sorted(conn.scalars(query.returning(characters.c.id)))


def unreviewed(conn: Connection, guild_id: int) -> tuple[int, int]:
    """Returns how many characters have never been reviewed, and the id of the newest."""
    query = select(func.count(), func.max(characters.c.id))
    count, newest = conn.execute(query.where(_with(guild_id, ReviewStatus.UNREVIEWED))).one()
    return count, newest or 0


def approve_unreviewed(conn: Connection, guild_id: int, up_to: int, most: int) -> int:
    """Approves some of those who were never reviewed, and returns how many."""
    query = select(characters.c.id).where(_with(guild_id, ReviewStatus.UNREVIEWED))
    ids = list(conn.scalars(query.where(characters.c.id <= up_to).limit(most)))
    conn.execute(
        characters.update().where(characters.c.id.in_(ids)).values(standing=ReviewStatus.APPROVED)
    )
    return len(ids)
