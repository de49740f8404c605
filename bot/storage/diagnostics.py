"""The read-only queries behind `riposte doctor` and `riposte health`."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime

from sqlalchemy import Connection, func, select, text

from bot.model.arena import Arena, Reward
from bot.storage import notes, rows
from bot.storage.arena.tables import arenas, rewards
from bot.storage.characters.tables import portrait_downloads
from bot.storage.fights.tables import matches
from bot.storage.scenes.tables import scenes
from bot.storage.shards import Shards
from bot.storage.tables import posts


@dataclass(frozen=True)
class Backlog:
    """The posts that wait in one queue."""

    guild_id: int
    channel_id: int
    posts: int
    since: datetime


@dataclass
class ServerUsage:
    """The settings and channels that one server uses, which the doctor checks."""

    arena: Arena = field(default_factory=lambda: Arena(guild_id=0))
    rewards: list[Reward] = field(default_factory=list)
    # These channels have a live match or scene, in themselves or in a thread.
    live_in: set[int] = field(default_factory=set)


def seconds_since_connected(conn: Connection, shards: Shards) -> int | None:
    """Returns the seconds since these shards were last known to be connected."""
    last = notes.read(conn, shards.pulse)
    return int((datetime.now(UTC) - datetime.fromisoformat(last)).total_seconds()) if last else None


def is_sound(conn: Connection) -> bool:
    """Checks a SQLite file's integrity. It reads the whole file, but keeps no writer waiting."""
    return conn.scalar(text("PRAGMA integrity_check(1)")) == "ok"


def is_damage(error: BaseException | None) -> bool:
    code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def takes_writes(conn: Connection) -> bool:
    """Tells whether a PostgreSQL database lets this user write."""
    query = """
        SELECT NOT pg_is_in_recovery()
            AND current_setting('default_transaction_read_only') = 'off'
            AND bool_and(has_table_privilege('steps', wanted))
        FROM unnest(ARRAY['INSERT', 'UPDATE', 'DELETE']) AS wanted
    """
    return bool(conn.scalar(text(query)))


def backlogs(conn: Connection, shards: Shards, before: datetime) -> list[Backlog]:
    """Returns the queues whose oldest post is from before `before`, the oldest first."""
    queue, since = (posts.c.guild_id, posts.c.channel_id), func.min(posts.c.created_at)
    query = select(*queue, func.count(), since).where(shards.owning(posts.c.guild_id))
    found = conn.execute(query.group_by(*queue).having(since < before).order_by(since))
    return [Backlog(*row) for row in found]


def waiting_pictures(conn: Connection, shards: Shards) -> Iterator[str]:
    """Yields the address of each imported picture that has yet to be downloaded."""
    column = portrait_downloads.c
    yield from conn.scalars(select(column.address).where(shards.owning(column.guild_id)))


def server_usage(conn: Connection) -> dict[int, ServerUsage]:
    found: dict[int, ServerUsage] = defaultdict(ServerUsage)
    for arena in rows.fetch(conn, Arena, select(arenas)):
        found[arena.guild_id].arena = arena
    for reward in rows.fetch(conn, Reward, select(rewards).order_by(rewards.c.level)):
        found[reward.guild_id].rewards.append(reward)
    for activities in (matches, scenes):
        channel = func.coalesce(activities.c.parent_id, activities.c.channel_id)
        query = select(activities.c.guild_id, channel).where(activities.c.live_in.is_not(None))
        for guild_id, channel_id in conn.execute(query.distinct()):
            found[guild_id].live_in.add(channel_id)
    return dict(found)
