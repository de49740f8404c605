"""Stores checkpoints of a party's wounds, so that only the later happenings need to be read."""

from sqlalchemy import Connection, select

from bot.model.adventures import WoundCheckpoint
from bot.storage.tables import wound_checkpoints


def latest(conn: Connection, scene_id: int) -> tuple[int, WoundCheckpoint]:
    """Returns the id of the last entry that the latest checkpoint covers, and that checkpoint."""
    query = select(wound_checkpoints.c.entry_id, wound_checkpoints.c.toll).filter_by(
        scene_id=scene_id
    )
    found = conn.execute(query.order_by(wound_checkpoints.c.entry_id.desc()).limit(1)).first()
    return (found.entry_id, found.toll) if found else (0, WoundCheckpoint())


def add(conn: Connection, scene_id: int, entry_id: int, checkpoint: WoundCheckpoint) -> None:
    conn.execute(
        wound_checkpoints.insert(), {"scene_id": scene_id, "entry_id": entry_id, "toll": checkpoint}
    )


def drop_from(conn: Connection, scene_id: int, entry_id: int) -> None:
    """Drops the checkpoints that cover the given entry."""
    own = wound_checkpoints.delete().filter_by(scene_id=scene_id)
    conn.execute(own.where(wound_checkpoints.c.entry_id >= entry_id))
