"""An aiosqlite connection that runs each statement in one trip to its thread.

SQLAlchemy opens a cursor, executes, fetches and closes, and aiosqlite makes each of those a trip.
The trips cost more than the queries of a turn do.
"""

import asyncio
import sqlite3
from collections.abc import Iterable
from typing import Any

import aiosqlite

_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
# Short enough for a refusal to reach Discord within its three seconds.
_BUSY_SECONDS = 1.0


class _Cursor:
    """Holds a statement's whole result, as SQLAlchemy's own adapter would anyway."""

    arraysize = 1

    def __init__(self, conn: "_Connection") -> None:
        self._conn = conn
        self._rows: list[Any] = []
        self.description: Any = None
        self.rowcount, self.lastrowid = -1, None

    async def __aenter__(self) -> "_Cursor":
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> None:
        await self._conn.in_thread(self._run, sqlite3.Connection.execute, sql, parameters)

    async def executemany(self, sql: str, parameters: Iterable[Any]) -> None:
        await self._conn.in_thread(self._run, sqlite3.Connection.executemany, sql, parameters)

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        self._rows = []

    def _run(self, raw: sqlite3.Connection, method: Any, sql: str, parameters: Any) -> None:
        cursor = method(raw, sql, parameters)
        self._rows, self.description = cursor.fetchall(), cursor.description
        self.rowcount, self.lastrowid = cursor.rowcount, cursor.lastrowid


class _Connection(aiosqlite.Connection):
    def cursor(self) -> Any:
        return _Cursor(self)

    async def in_thread(self, work: Any, *arguments: Any) -> None:
        await self._execute(work, self._conn, *arguments)  # type: ignore[no-untyped-call]


async def connect(file: str) -> aiosqlite.Connection:
    # Opened here: if aiosqlite's own thread fails to, it can outlive the event loop and complain.
    raw = await asyncio.to_thread(_open, file)
    conn = _Connection(lambda: raw, iter_chunk_size=64)
    # As SQLAlchemy does, so that a bot which was never closed does not keep Python from exiting.
    conn._thread.daemon = True
    return await conn


def _open(file: str) -> sqlite3.Connection:
    raw = sqlite3.connect(file, timeout=_BUSY_SECONDS, check_same_thread=False)
    try:
        for pragma in _PRAGMAS:
            raw.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        raw.close()
        raise
    return raw
