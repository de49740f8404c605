"""Stores the suspensions that keep members out of rated play."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from bot.model.disputes import Suspension
from bot.storage import rows
from bot.storage.arena.dispute_tables import suspensions

_IN_FORCE = select(suspensions).where(
    suspensions.c.guild_id == bindparam("guild_id"),
    suspensions.c.until.is_(None) | (suspensions.c.until > bindparam("now")),
)
_ON_MEMBERS = _IN_FORCE.where(suspensions.c.member_id.in_(bindparam("members", expanding=True)))


def on_any(
    conn: Connection, guild_id: int, members: Collection[int], now: datetime
) -> Suspension | None:
    return rows.first(
        conn, Suspension, _ON_MEMBERS, guild_id=guild_id, members=list(members), now=now
    )


def in_force(conn: Connection, guild_id: int, now: datetime) -> list[Suspension]:
    query = _IN_FORCE.order_by(suspensions.c.member_id)
    return rows.fetch(conn, Suspension, query, guild_id=guild_id, now=now)


def save(conn: Connection, suspension: Suspension) -> None:
    key = {"guild_id": suspension.guild_id, "member_id": suspension.member_id}
    rows.replace(conn, suspensions, [suspension], **key)


def lift(conn: Connection, guild_id: int, member_id: int) -> None:
    conn.execute(suspensions.delete().filter_by(guild_id=guild_id, member_id=member_id))


def drop_expired(conn: Connection, member_id: int, now: datetime) -> None:
    theirs = suspensions.delete().filter_by(member_id=member_id)
    conn.execute(theirs.where(suspensions.c.until <= now))
