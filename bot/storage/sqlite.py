"""Connects to a SQLite file through aiosqlite."""

import sqlite3
from contextlib import closing

from sqlalchemy import URL, Connection, NullPool, event
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from rules.errors import Refusal

# A transaction needs no time limit, since a file cannot stop answering as a server can.
TIMEOUT_SECONDS = None

_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
# The wait for a lock is short enough for a refusal to reach Discord within its three seconds.
_BUSY_SECONDS = 1.0
# RETURNING and DROP COLUMN came with this version.
_OLDEST_VERSION = (3, 35)


def create_engine(url: URL) -> AsyncEngine:
    check_version()
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=url.database),
        hide_parameters=True,
        connect_args={"timeout": _BUSY_SECONDS},
        poolclass=NullPool,
    )
    event.listen(engine.sync_engine, "connect", _set_pragmas)
    return engine


def _set_pragmas(connection: DBAPIConnection, _record: object) -> None:
    with closing(connection.cursor()) as cursor:
        for pragma in _PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")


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
