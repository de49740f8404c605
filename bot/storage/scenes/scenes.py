"""Loads, finds and saves scenes with their roles."""

from datetime import datetime, timedelta
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, exists, false, func, select
from sqlalchemy.exc import IntegrityError

from bot.model.scenes import Role, Scene, SceneStatus
from bot.storage import activities, rows
from bot.storage.account.tables import people
from bot.storage.arena.tables import bars
from bot.storage.campaigns import campaigns
from bot.storage.characters.tables import characters
from bot.storage.scenes.tables import roles, scenes
from bot.storage.shards import Shards
from rules.errors import Refusal

_NEWEST = select(scenes).order_by(scenes.c.live_in.is_(None), scenes.c.id.desc())
# Scenes are locked as they are read, since `/away` or an erasure in another process may change
# them.
_LOCKED = _NEWEST.with_for_update()
_OPEN_HERE = select(scenes.c.id).filter_by(live_in=bindparam("channel_id"))
_LAST_HERE = select(func.max(scenes.c.id)).filter_by(channel_id=bindparam("channel_id"))
_HERE = _LOCKED.filter_by(
    id=func.coalesce(*(each.correlate(None).scalar_subquery() for each in (_OPEN_HERE, _LAST_HERE)))
)
_ROLES = (
    select(
        roles,
        people.c.away_until,
        characters.c.portrait_id,
        bars.c.member_id.is_not(None).label("barred"),
        bars.c.until.label("barred_until"),
    )
    .filter_by(scene_id=bindparam("scene_id"))
    .outerjoin(
        bars, (bars.c.guild_id == bindparam("guild_id")) & (bars.c.member_id == roles.c.user_id)
    )
    .outerjoin(people, people.c.user_id == roles.c.user_id)
    .outerjoin(characters, characters.c.id == roles.c.character_id)
    .order_by(roles.c.number)
)
_OPEN = scenes.c.live_in.is_not(None)


def get(conn: Connection, scene_id: int) -> Scene | None:
    return next(iter(_load(conn, _LOCKED.filter_by(id=scene_id))), None)


def latest_in(conn: Connection, channel_id: int) -> Scene | None:
    """Returns the scene that is open in the channel, or else the last one that was."""
    return next(iter(_load(conn, _HERE, channel_id=channel_id)), None)


def open_in(conn: Connection, channel_id: int) -> Scene | None:
    scene = latest_in(conn, channel_id)
    return scene if scene and scene.under_way else None


def open_under(conn: Connection, guild_id: int, channel_id: int | None = None) -> list[Scene]:
    """Returns the open scenes in a channel and its threads, or else in a whole server."""
    query = _LOCKED.where(_OPEN, scenes.c.guild_id == guild_id)
    here = (scenes.c.channel_id == channel_id) | (scenes.c.parent_id == channel_id)
    return _load(conn, query.where(here) if channel_id else query)


def open_chapters(conn: Connection, campaign_id: int) -> list[Scene]:
    """Returns a campaign's open chapters, with the newest first."""
    return _load(conn, _LOCKED.where(_OPEN).filter_by(campaign_id=campaign_id))


def unclosed_chapters(conn: Connection, campaign_id: int) -> list[Scene]:
    """Returns a campaign's chapters that are open or resting."""
    unclosed = scenes.c.status != SceneStatus.CLOSED
    return _load(conn, _LOCKED.where(unclosed).filter_by(campaign_id=campaign_id))


def chapters_involving(conn: Connection, campaign_id: int, user_id: int) -> set[int]:
    query = select(scenes.c.id).filter_by(campaign_id=campaign_id).where(involving(user_id))
    return set(conn.scalars(query))


def members_by_role(conn: Connection, scene_id: int) -> dict[int, int]:
    """Returns the id of the member whom each of a chapter's roles stands for."""
    query = select(roles.c.number, roles.c.member_id).filter_by(scene_id=scene_id)
    return {number: member_id for number, member_id in conn.execute(query) if member_id}


def open_channels(conn: Connection, shards: Shards) -> set[int]:
    query = select(scenes.c.live_in).where(_OPEN, shards.owning(scenes.c.guild_id))
    return set(conn.scalars(query))


def of_person(conn: Connection, user_id: int, *, only_open: bool = True) -> list[Scene]:
    """Returns the scenes that a person runs, or has or had a role in."""
    return _load(conn, _of_person(only_open), user_id=user_id)


@cache
def _of_person(only_open: bool) -> Select[Any]:
    query = _LOCKED.where(involving(bindparam("user_id")))
    return query.where(_OPEN) if only_open else query


def open_with(conn: Connection, guild_id: int, character_id: int) -> list[Scene]:
    """Returns the open scenes in which a character has or had a role."""
    # Adding 0 keeps the planner on the open scenes, which do not grow with the years as roles do.
    role = exists().where(roles.c.scene_id == scenes.c.id, roles.c.character_id + 0 == character_id)
    return _load(conn, _LOCKED.where(_OPEN, scenes.c.guild_id == guild_id, role))


def ended_of(conn: Connection, user_id: int, limit: int) -> list[Scene]:
    """Returns some of the ended scenes that a person ran or had a role in."""
    # Each part stops at the limit, so that a batch does not begin by reading all of their scenes.
    ended = select(scenes.c.id).where(~_OPEN).distinct().limit(limit).correlate(None)
    ran, played = ended.filter_by(host_id=user_id), ended.join(roles).filter_by(user_id=user_id)
    return _load(conn, _LOCKED.where(scenes.c.id.in_(ran) | scenes.c.id.in_(played)).limit(limit))


def involving(user_id: int | ColumnElement[int]) -> ColumnElement[bool]:
    played = select(roles.c.scene_id).filter_by(user_id=user_id).correlate(None)
    return scenes.c.id.in_(played) | (scenes.c.host_id == user_id)


def rename(conn: Connection, character_id: int, name: str) -> None:
    stale = roles.update().filter_by(character_id=character_id).where(roles.c.name != name)
    conn.execute(stale.values(name=name))


def save(conn: Connection, scene: Scene) -> None:
    live_in = scene.channel_id if scene.status == SceneStatus.OPEN else None
    row = rows.values(scenes, scene, **activities.columns(scene), live_in=live_in)
    try:
        scene.id = rows.put(conn, scenes, scene.id, row)
    except IntegrityError as error:
        raise Refusal("scene-here-already") from error


def save_roles(conn: Connection, scene: Scene) -> None:
    rows.replace(conn, roles, scene.seats, scene_id=scene.id)


def due(conn: Connection, shards: Shards, now: datetime, limit: int) -> list[int]:
    query = select(scenes.c.id).where(scenes.c.wake_at <= now, shards.owning(scenes.c.guild_id))
    return list(conn.scalars(query.order_by(scenes.c.wake_at).limit(limit)))


def next_wake(conn: Connection, shards: Shards) -> datetime | None:
    wake_at = scenes.c.wake_at
    query = select(wake_at).where(wake_at.is_not(None), shards.owning(scenes.c.guild_id))
    return conn.scalar(query.order_by(wake_at).limit(1))


def require_writable(conn: Connection) -> None:
    """Changes no row, but fails as saving would if the database is locked or read-only."""
    conn.execute(scenes.update().where(false()).values(title=scenes.c.title))


def set_wake(conn: Connection, scene_id: int, when: datetime) -> None:
    conn.execute(scenes.update().filter_by(id=scene_id).values(wake_at=when))


def postpone_open(conn: Connection, shards: Shards, by: timedelta) -> None:
    rows.postpone(conn, scenes, _OPEN & shards.owning(scenes.c.guild_id), by)


def _load(conn: Connection, query: Select[Any], **parameters: int) -> list[Scene]:
    found = []
    for row in conn.execute(query, parameters).all():
        scene = rows.maker(Scene, row._fields)(row)
        activities.read_into(scene, row)
        scene.seats = rows.fetch(conn, Role, _ROLES, scene_id=scene.id, guild_id=scene.guild_id)
        scene.campaign_masters = campaigns.game_masters_of(conn, scene.campaign_id)
        found.append(scene)
    return found
