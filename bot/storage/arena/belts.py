"""Loads and saves belts and their events."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import Connection, exists, func, select

from bot.model.belts import Belt, BeltCause, BeltEffect, BeltEvent, Holder, LineEntry
from bot.model.matches import Status
from bot.storage import rows
from bot.storage.arena.belt_tables import belt_events as events
from bot.storage.arena.belt_tables import belts
from bot.storage.characters.characters import HIDDEN, PUBLIC_NAME
from bot.storage.characters.tables import characters
from bot.storage.fights.tables import matches
from bot.storage.shards import Shards


def get(conn: Connection, belt_id: int | None) -> Belt | None:
    return rows.first(conn, Belt, select(belts).filter_by(id=belt_id)) if belt_id else None


def of_server(conn: Connection, guild_id: int) -> list[Belt]:
    return rows.fetch(conn, Belt, select(belts).filter_by(guild_id=guild_id).order_by(belts.c.id))


def without_character(conn: Connection) -> list[Belt]:
    """Returns the belts whose holders have been deleted."""
    is_there = exists().where(characters.c.id == belts.c.holder_id)
    return rows.fetch(conn, Belt, select(belts).where(belts.c.holder_id.is_not(None), ~is_there))


def save(conn: Connection, belt: Belt) -> None:
    belt.id = rows.put(conn, belts, belt.id, rows.values(belts, belt))


def delete(conn: Connection, belt_id: int) -> None:
    conn.execute(belts.delete().filter_by(id=belt_id))


def holder(conn: Connection, character_id: int | None) -> Holder:
    query = select(PUBLIC_NAME.label("name"), characters.c.user_id)
    query = query.where(characters.c.id == character_id, ~HIDDEN)
    return (rows.first(conn, Holder, query) if character_id else None) or Holder()


def roles_held(conn: Connection, guild_id: int, user_ids: Collection[int]) -> list[tuple[int, int]]:
    """Returns the roles that these people's belts bring, as (user id, role id)."""
    query = (
        select(characters.c.user_id, belts.c.role_id)
        .join_from(belts, characters, characters.c.id == belts.c.holder_id)
        .where(belts.c.guild_id == guild_id, belts.c.role_id.is_not(None))
        .where(characters.c.user_id.in_(user_ids))
    )
    return [(user_id, role_id) for user_id, role_id in conn.execute(query)]


def next_wake(conn: Connection, shards: Shards) -> datetime | None:
    query = select(belts.c.wake_at).where(
        belts.c.wake_at.is_not(None), shards.owning(belts.c.guild_id)
    )
    return conn.scalar(query.order_by(belts.c.wake_at).limit(1))


def due(conn: Connection, shards: Shards, now: datetime, limit: int) -> list[int]:
    query = select(belts.c.id).where(belts.c.wake_at <= now, shards.owning(belts.c.guild_id))
    return list(conn.scalars(query.order_by(belts.c.wake_at).limit(limit)))


def postpone_all(conn: Connection, shards: Shards, by: timedelta) -> None:
    query = select(belts.c.id, belts.c.wake_at).where(
        belts.c.wake_at.is_not(None), shards.owning(belts.c.guild_id)
    )
    for belt_id, wake_at in conn.execute(query.order_by(belts.c.id)).all():
        set_wake(conn, belt_id, wake_at + by)


def set_wake(conn: Connection, belt_id: int, when: datetime) -> None:
    conn.execute(belts.update().filter_by(id=belt_id).values(wake_at=when))


def save_event(conn: Connection, event: BeltEvent) -> None:
    event.id = rows.put(conn, events, event.id, rows.values(events, event))


def move_to_end(conn: Connection, event: BeltEvent) -> None:
    conn.execute(events.delete().filter_by(id=event.id))
    event.id = rows.add(conn, events, rows.values(events, event))


def event_of(conn: Connection, match_id: int) -> BeltEvent | None:
    return rows.first(conn, BeltEvent, select(events).filter_by(match_id=match_id))


def latest_event(conn: Connection, belt_id: int, before: int | None = None) -> BeltEvent | None:
    query = select(events).filter_by(belt_id=belt_id).order_by(events.c.id.desc()).limit(1)
    return rows.first(conn, BeltEvent, query.where(events.c.id < before) if before else query)


def events_after(conn: Connection, event: BeltEvent, limit: int) -> list[BeltEvent]:
    query = select(events).filter_by(belt_id=event.belt_id).where(events.c.id > event.id)
    return rows.fetch(conn, BeltEvent, query.order_by(events.c.id).limit(limit))


def winning_match(conn: Connection, belt_id: int) -> int | None:
    """Returns the id of the match in which the belt was last won."""
    query = select(events.c.match_id).filter_by(belt_id=belt_id, effect=BeltEffect.WON)
    return conn.scalar(query.order_by(events.c.id.desc()).limit(1))


def is_contested(conn: Connection, belt_id: int) -> bool:
    query = select(events.c.id).join(matches).where(matches.c.status == Status.LIVE)
    is_unsettled = events.c.cause.in_((BeltCause.LIVE, BeltCause.REOPENED))
    return conn.scalar(query.where(events.c.belt_id == belt_id, is_unsettled).limit(1)) is not None


def line(conn: Connection, belt_id: int, skip: int, limit: int) -> list[LineEntry]:
    """Returns a page of the line of holders, the latest first."""
    later = events.alias()
    defences = select(func.count()).where(
        later.c.reign_id == events.c.id, later.c.effect == BeltEffect.DEFENDED
    )
    name = select(PUBLIC_NAME).where(characters.c.id == events.c.winner_id, ~HIDDEN)
    query = (
        select(
            events,
            name.scalar_subquery().label("name"),
            defences.scalar_subquery().label("defences"),
        )
        .where(events.c.belt_id == belt_id)
        .where(events.c.effect.not_in((BeltEffect.NONE, BeltEffect.DEFENDED)))
    )
    return rows.fetch(conn, LineEntry, query.order_by(events.c.id.desc()).offset(skip).limit(limit))
