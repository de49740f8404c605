"""Keeps a migration or a restore from changing a PostgreSQL database under a running bot.

The server cannot say which bots are running. A pooler hides its clients, and a bot that has lost
its connection looks like one that was killed. So each bot keeps renewing a row of its own among the
notes, its lease. A migration or a restore watches the leases that it finds, and goes ahead only if
none is renewed. It then deletes them, so a bot that was cut off for longer stops on its return.
"""

import logging
import time
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from sqlalchemy import Connection, inspect

from bot.storage import notes
from bot.storage.tables import notes as table

log = logging.getLogger(__name__)

RENEW_SECONDS = 5
# A bot may need one renewal to notice a dead connection, and a transaction may take ten seconds.
WATCH_SECONDS = 20
# Versions without leases show only a heartbeat, every 30 seconds, or 40 after an error.
HEARTBEAT_WATCH_SECONDS = 45
_RECENT = timedelta(seconds=90)

_PREFIX = "lease:"
# This note outlives the leases, to show that having none means that every bot has stopped.
_IN_USE = "leases-in-use"


class Lease:
    def __init__(self) -> None:
        self._key = f"{_PREFIX}{uuid4()}"
        self.renewed_at = 0.0

    @property
    def is_due(self) -> bool:
        # The wall clock counts the time for which a machine slept, but it can also be set back.
        return not 0 <= time.time() - self.renewed_at < RENEW_SECONDS

    def take(self, conn: Connection) -> None:
        notes.write(conn, _IN_USE, "yes")
        notes.write(conn, self._key, _now())

    def renew(self, conn: Connection) -> bool:
        """Returns whether the lease was still there."""
        own = table.update().where(table.c.key == self._key)
        return bool(conn.execute(own.values(value=_now())).rowcount)

    def release(self, conn: Connection) -> None:
        conn.execute(table.delete().where(table.c.key == self._key))


def claim_database(conn: Connection) -> bool:
    """Returns whether no bot is running, and then ends every lease. The caller holds the lock."""
    if not inspect(conn).has_table(table.name):
        return True
    first = _signs_of_life(conn)
    if seconds := _seconds_to_watch(conn):
        log.info("Making sure that no other bot uses the database, for up to %d seconds", seconds)
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        # Sleeping on the server leaves the event loop free, so that the process can be stopped.
        conn.exec_driver_sql("SELECT pg_sleep(0.2)")
        if _signs_of_life(conn) - first:
            return False
    # Deleting waits for a renewal that is under way, which the returned value then shows.
    ended = table.delete().where(table.c.key.startswith(_PREFIX))
    return {(key, value) for key, value in conn.execute(ended.returning(table))} <= first


def forget(conn: Connection) -> None:
    """Removes from a backup the leases of the bots that were running when it was made."""
    conn.execute(table.delete().where(table.c.key.startswith(_PREFIX)))


def _seconds_to_watch(conn: Connection) -> float:
    if notes.read(conn, _IN_USE):
        return WATCH_SECONDS if notes.starting_with(conn, _PREFIX) else 0
    beats = map(datetime.fromisoformat, _heartbeats(conn).values())
    recent = any(abs(datetime.now(UTC) - beat) < _RECENT for beat in beats)
    return HEARTBEAT_WATCH_SECONDS if recent else 0


def _signs_of_life(conn: Connection) -> set[tuple[str, str]]:
    return {*notes.starting_with(conn, _PREFIX).items(), *_heartbeats(conn).items()}


def _heartbeats(conn: Connection) -> dict[str, str]:
    return notes.starting_with(conn, "connected-")


def _now() -> str:
    return datetime.now(UTC).isoformat()
