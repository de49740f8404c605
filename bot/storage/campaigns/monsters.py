"""Loads, finds and saves the monsters in campaigns' bestiaries."""

from collections.abc import Collection

from sqlalchemy import Connection, func, select

from bot.model.bestiaries import ListedMonster, Monster
from bot.storage import rows
from bot.storage.campaigns.bestiary_tables import monsters
from rules.names import key


def get(conn: Connection, monster_id: int) -> Monster | None:
    return rows.first(conn, Monster, select(monsters).filter_by(id=monster_id))


def named(conn: Connection, campaign_id: int, name: str) -> Monster | None:
    query = select(monsters).filter_by(campaign_id=campaign_id, name_key=_key(name))
    return rows.first(conn, Monster, query)


def several(conn: Connection, ids: Collection[int]) -> list[Monster]:
    query = select(monsters).where(monsters.c.id.in_(ids))
    return rows.fetch(conn, Monster, query.order_by(monsters.c.name_key))


def listed(conn: Connection, campaign_id: int) -> list[ListedMonster]:
    """Returns all of a bestiary in alphabetical order, without the sheets."""
    query = select(*monsters.c["id", "name", "system"]).filter_by(campaign_id=campaign_id)
    return rows.fetch(conn, ListedMonster, query.order_by(monsters.c.name_key))


def count(conn: Connection, campaign_id: int) -> int:
    return conn.scalar(select(func.count()).where(monsters.c.campaign_id == campaign_id)) or 0


def save(conn: Connection, monster: Monster) -> None:
    row = rows.values(monsters, monster, name_key=_key(monster.name))
    monster.id = rows.put(conn, monsters, monster.id, row)


def delete(conn: Connection, monster_id: int) -> None:
    conn.execute(monsters.delete().filter_by(id=monster_id))


def _key(name: str) -> str:
    # PostgreSQL refuses text with a NUL in it, even in a search.
    return key(name.replace("\0", ""))
