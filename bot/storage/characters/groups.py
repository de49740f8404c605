"""Loads and saves people's groups of characters, and who is in each."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, exists, select

from bot.model.characters import Character, Group
from bot.storage import rows
from bot.storage.characters.tables import group_members, groups
from bot.storage.characters.tags_and_autoproxy import Member


def of(conn: Connection, member: Member) -> list[Group]:
    return rows.fetch(conn, Group, select(groups).filter_by(**_owner(member)))


def owner_of(conn: Connection, guild_id: int, group_id: int) -> int | None:
    return conn.scalar(select(groups.c.user_id).filter_by(id=group_id, guild_id=guild_id))


def update(conn: Connection, group: Group) -> None:
    rows.put(conn, groups, group.id, _values(group))


def save_members(conn: Connection, member: Member, changed: Sequence[Character]) -> None:
    """Puts each character in their `group`, which is found by its name and saved, or is added."""
    if not changed:
        return
    _save(conn, member, {each.group for each in changed if each.group})
    ids = {each.name: each.id for each in of(conn, member)}
    leaving = group_members.delete().filter_by(character_id=bindparam("member_id"))
    conn.execute(leaving, [{"member_id": each.id} for each in changed])
    if joining := [
        {"character_id": e.id, "group_id": ids[e.group.name]} for e in changed if e.group
    ]:
        conn.execute(group_members.insert(), joining)
    drop_empty(conn, member)


def drop_empty(conn: Connection, member: Member) -> None:
    has_members = exists().where(group_members.c.group_id == groups.c.id)
    conn.execute(groups.delete().filter_by(**_owner(member)).where(~has_members))


def _save(conn: Connection, member: Member, wanted: set[Group]) -> None:
    stored = {each.name: each for each in of(conn, member)}
    if new := [_values(each) | _owner(member) for each in wanted if each.name not in stored]:
        conn.execute(groups.insert(), new)
    if edited := [each for each in wanted if stored.get(each.name, each) != each]:
        values = [_values(each) | {"row_id": stored[each.name].id} for each in edited]
        conn.execute(groups.update().filter_by(id=bindparam("row_id")), values)


def _values(group: Group) -> dict[str, Any]:
    return {"name": group.name, "tag": group.tag, "private": group.private}


def _owner(member: Member) -> dict[str, int]:
    return {"guild_id": member[0], "user_id": member[1]}
