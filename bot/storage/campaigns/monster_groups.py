"""Loads and saves the groups of monsters in campaigns' bestiaries."""

from sqlalchemy import ColumnElement, Connection, exists, select

from bot.model.bestiaries import MonsterCount, MonsterGroup
from bot.storage import rows
from bot.storage.campaigns.bestiary_tables import monster_group_members as members
from bot.storage.campaigns.bestiary_tables import monster_groups as groups
from bot.storage.campaigns.bestiary_tables import monsters


def get(conn: Connection, group_id: int) -> MonsterGroup | None:
    return next(iter(_load(conn, groups.c.id == group_id)), None)


def of_campaign(conn: Connection, campaign_id: int) -> list[MonsterGroup]:
    """Returns a campaign's groups, with the newest first."""
    return _load(conn, groups.c.campaign_id == campaign_id)


def save(conn: Connection, group: MonsterGroup) -> None:
    group.id = rows.put(conn, groups, group.id, rows.values(groups, group))
    conn.execute(members.delete().filter_by(group_id=group.id))
    placed = [
        rows.values(members, each, group_id=group.id, place=place)
        for place, each in enumerate(group.members)
    ]
    conn.execute(members.insert(), placed)


def delete(conn: Connection, group_id: int) -> None:
    conn.execute(groups.delete().filter_by(id=group_id))


def delete_empty(conn: Connection, campaign_id: int) -> None:
    is_empty = ~exists().where(members.c.group_id == groups.c.id)
    conn.execute(groups.delete().where(groups.c.campaign_id == campaign_id, is_empty))


def _load(conn: Connection, which: ColumnElement[bool]) -> list[MonsterGroup]:
    found = rows.fetch(conn, MonsterGroup, select(groups).where(which).order_by(groups.c.id.desc()))
    by_id = {each.id: each for each in found}
    counted = select(members.c.group_id, members.c.monster_id, monsters.c.name, members.c.copies)
    query = counted.select_from(
        members.join(monsters).join(groups, groups.c.id == members.c.group_id)
    )
    for group_id, *count in conn.execute(query.where(which).order_by(members.c.place)):
        by_id[group_id].members.append(MonsterCount(*count))
    return found
