"""A SQLite file, on a thread of its own.

A whole transaction is one trip to that thread. An asynchronous driver makes several for each
statement, and those cost more than the queries of a turn do.
"""

import sqlite3
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import OperationalError

from bot.workers import Worker
from rules.errors import Refusal

T = TypeVar("T")

_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
# Short enough for a refusal to reach Discord within its three seconds.
_BUSY_SECONDS = 1.0
# RETURNING and DROP COLUMN came with this version.
_OLDEST_VERSION = (3, 35)


class SqliteBackend:
    # A file cannot fall silent.
    patience = None

    def __init__(self, url: URL) -> None:
        check_version()
        opener = partial(_open, url.database or ":memory:")
        self._engine = create_engine(url, hide_parameters=True, creator=opener, poolclass=NullPool)
        self._thread = Worker("database")
        self._conn: Connection | None = None

    async def transact(self, work: Callable[[Connection], T]) -> T:
        return await self._thread.run(self._transact, work)

    async def close(self) -> None:
        conn, self._conn = self._conn, None
        if conn:
            await self._thread.run(conn.close)

    def _transact(self, work: Callable[[Connection], T]) -> T:
        self._conn = self._conn or self._engine.connect()
        with self._conn.begin():
            return work(self._conn)


def check_version() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_VERSION:
        raise Refusal("sqlite-old", version=sqlite3.sqlite_version)


def is_alone(conn: Connection) -> bool:
    """Tries a lock that, in WAL mode, SQLite gives only to a file's one and only connection."""
    conn.exec_driver_sql("PRAGMA locking_mode=EXCLUSIVE")
    try:
        conn.exec_driver_sql("BEGIN EXCLUSIVE")
    except OperationalError as error:
        if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY:
            raise
        return False
    finally:
        conn.exec_driver_sql("PRAGMA locking_mode=NORMAL")
    conn.exec_driver_sql("COMMIT")
    return True


def _open(file: str) -> sqlite3.Connection:
    raw = sqlite3.connect(file, timeout=_BUSY_SECONDS)
    try:
        for pragma in _PRAGMAS:
            raw.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        raw.close()
        raise
    return raw
