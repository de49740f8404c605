"""Stores the bytes of portraits, because Discord's links to attachments expire."""

from collections.abc import Collection

from sqlalchemy import BigInteger, Connection, bindparam, exists, func, literal, select

from bot.model.characters import Portrait
from bot.storage import rows
from bot.storage.arena.tables import entrants
from bot.storage.campaigns.bestiary_tables import monsters
from bot.storage.characters.tables import characters, portraits
from bot.storage.fights.tables import seats
from bot.storage.prose.tables import prose

_BY_ID = select(portraits).filter_by(id=bindparam("portrait_id"))


def add(
    conn: Connection, guild_id: int, user_id: int, image: bytes, *, downloaded: bool = False
) -> int:
    row = {"guild_id": guild_id, "user_id": user_id, "image": image, "downloaded": downloaded}
    return rows.add(conn, portraits, row)


def is_downloaded(conn: Connection, portrait_id: int) -> bool:
    return bool(conn.scalar(select(portraits.c.downloaded).filter_by(id=portrait_id)))


def get(conn: Connection, portrait_id: int | None) -> Portrait | None:
    if portrait_id is None:
        return None
    return rows.first(conn, Portrait, _BY_ID, portrait_id=portrait_id)


def all_exist(conn: Connection, ids: Collection[int]) -> bool:
    return conn.scalar(select(func.count()).where(portraits.c.id.in_(ids))) == len(ids)


def save(conn: Connection, portrait: Portrait) -> None:
    conn.execute(portraits.update().filter_by(id=portrait.id), rows.values(portraits, portrait))


def copy(conn: Connection, ids: Collection[int], guild_id: int) -> dict[int, int]:
    """Copies portraits to a server within the database, and maps each id to that of its copy."""
    same = ("user_id", "image", "downloaded")
    source = select(literal(guild_id, BigInteger), *portraits.c[same])
    # The rows are locked, so that no other process can drop one and put the two lists out of step.
    held = select(portraits.c.id).where(portraits.c.id.in_(ids)).with_for_update(read=True)
    originals = sorted(conn.scalars(held))
    insert = portraits.insert().from_select(
        ["guild_id", *same],
        source.where(portraits.c.id.in_(originals)).order_by(portraits.c.id),
    )
    copies = sorted(conn.scalars(insert.returning(portraits.c.id)))
    return dict(zip(originals, copies, strict=True))


def drop_if_unused(conn: Connection, *portrait_ids: int | None) -> None:
    if ids := [each for each in portrait_ids if each is not None]:
        users = (characters, seats, prose, entrants, monsters)
        unused = (~exists().where(user.c.portrait_id == portraits.c.id) for user in users)
        conn.execute(portraits.delete().where(portraits.c.id.in_(ids), *unused))
