"""Reads what everyone may know of all of a server's characters, for `/sheet find`."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from bot.model.characters import Secret
from bot.storage import full_text
from bot.storage.characters.characters import HIDDEN, PUBLIC_NAME, has_secret
from bot.storage.characters.tables import characters, group_members, groups


class DirectoryEntry(NamedTuple):
    id: int
    user_id: int
    name: str
    post_name: str
    group: str


def entries(conn: Connection, guild_id: int, most: int) -> list[DirectoryEntry]:
    """Returns the newest characters that are not hidden, under their public names."""
    is_public = (groups.c.id == group_members.c.group_id) & ~groups.c.private
    query = select(
        characters.c.id,
        characters.c.user_id,
        PUBLIC_NAME,
        characters.c.post_name,
        func.coalesce(groups.c.name, ""),
    ).select_from(characters.outerjoin(group_members).outerjoin(groups, is_public))
    query = query.where(characters.c.guild_id == guild_id, ~HIDDEN)
    found = conn.execute(query.order_by(characters.c.id.desc()).limit(most))
    return [DirectoryEntry(*row) for row in found.all()]


def profiles(conn: Connection, ids: Sequence[int]) -> dict[int, dict[str, str]]:
    """Returns each character's answers, including those to fields that have since been removed."""
    query = select(characters.c.id, characters.c.profile).where(characters.c.id.in_(ids))
    return {row.id: row.profile for row in conn.execute(query)}


def described_with(conn: Connection, guild_id: int, words: Sequence[str]) -> set[int]:
    """Returns the ids of the characters whose public description has all the words."""
    query = select(characters.c.id).filter_by(guild_id=guild_id)
    public = ~has_secret(Secret.DESCRIPTION)
    return set(conn.scalars(query.where(public, full_text.described_with(conn, words))))
