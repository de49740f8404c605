"""Stores the bars that keep members from posting in character."""

from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from bot.model.arena import Bar
from bot.storage import rows
from bot.storage.arena.tables import bars

_IN_FORCE = select(bars).where(
    bars.c.guild_id == bindparam("guild_id"),
    bars.c.until.is_(None) | (bars.c.until > bindparam("now")),
)
_ON_MEMBER = _IN_FORCE.where(bars.c.member_id == bindparam("member_id"))


def on(conn: Connection, guild_id: int, member_id: int, now: datetime) -> Bar | None:
    return rows.first(conn, Bar, _ON_MEMBER, guild_id=guild_id, member_id=member_id, now=now)


def in_force(conn: Connection, guild_id: int, now: datetime) -> list[Bar]:
    return rows.fetch(conn, Bar, _IN_FORCE.order_by(bars.c.member_id), guild_id=guild_id, now=now)


def save(conn: Connection, bar: Bar) -> None:
    rows.replace(conn, bars, [bar], guild_id=bar.guild_id, member_id=bar.member_id)


def lift(conn: Connection, bar: Bar) -> None:
    conn.execute(bars.delete().filter_by(guild_id=bar.guild_id, member_id=bar.member_id))


def drop_expired(conn: Connection, member_id: int, now: datetime) -> None:
    conn.execute(bars.delete().filter_by(member_id=member_id).where(bars.c.until <= now))
