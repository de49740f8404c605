"""Makes time pass for a bot that is dead, by moving what it has stored into the past.

The bot has no switch for this. It finds the database as it would after such a time.
"""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from bot.storage import notes, tables
from bot.storage.fights import matches
from bot.storage.fights import tables as fight_tables
from bot.storage.scenes import scenes
from bot.storage.scenes import tables as scene_tables

_STAGES = {"match": (fight_tables.matches, matches), "scene": (scene_tables.scenes, scenes)}


@dataclass(frozen=True)
class Turn:
    """One decision of one match or scene."""

    kind: str
    id: int
    decision: int


def running(conn, channel_ids):
    """The deadline of each turn in those channels whose clock runs and whose posts are all out."""
    owing = set(conn.scalars(select(tables.posts.c.channel_id)))
    found = {}
    for kind, (table, storage) in _STAGES.items():
        ids = select(table.c.id).where(table.c.live_in.in_(set(channel_ids) - owing))
        for stage in (storage.get(conn, key) for key in conn.scalars(ids).all()):
            if stage.schedule.due_at and not stage.clock.overdue:
                found[Turn(kind, stage.id, stage.decision)] = stage.schedule.due_at
    return found


def overdue(conn, shards):
    """Returns the turns of those shards' live matches that are marked as overdue."""
    table = fight_tables.matches
    ids = select(table.c.id).where(table.c.live_in.is_not(None), shards.owning(table.c.guild_id))
    live = (matches.get(conn, key) for key in conn.scalars(ids).all())
    return {Turn("match", each.id, each.decision) for each in live if each.clock.overdue}


def unserved(conn, turns):
    """Those of the turns that are still awaited, and not marked as overdue."""
    stages = {turn: _STAGES[turn.kind][1].get(conn, turn.id) for turn in turns}
    return [
        turn
        for turn, stage in stages.items()
        if stage.under_way and stage.decision == turn.decision and not stage.clock.overdue
    ]


def leave(conn, shards, turns, time_left):
    """As if those turns had begun so long ago that this much was left at the last heartbeat."""
    due = datetime.fromisoformat(notes.read(conn, shards.heartbeat)) + time_left
    for turn in turns:
        table = _STAGES[turn.kind][0]
        conn.execute(table.update().filter_by(id=turn.id).values(due_at=due, wake_at=due))


def sleep(conn, shards, length):
    """As if the bot had died that much earlier."""
    beat = datetime.fromisoformat(notes.read(conn, shards.heartbeat))
    notes.write(conn, shards.heartbeat, (beat - length).isoformat())
    for table, _storage in _STAGES.values():
        times = (table.c.due_at, table.c.wake_at, table.c.active_at)
        live = table.c.live_in.is_not(None) & shards.owning(table.c.guild_id)
        for key, *row in conn.execute(
            select(table.c.id, *times).where(live).with_for_update()
        ).all():
            moved = {time.name: at and at - length for time, at in zip(times, row, strict=True)}
            conn.execute(table.update().filter_by(id=key).values(moved))
