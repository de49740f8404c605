"""The connection, and the one way to run a transaction on it."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage import schema, sqlite
from rules.errors import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

_SERVER_SECONDS = 10
_SQLITE_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_SQLITE_UNWRITABLE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)


class Unavailable(Refusal):
    """The database took nothing, for a reason that will pass or that the host can mend."""


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError) as error:
        raise Refusal("database-url") from error
    if url.get_backend_name() == "sqlite":
        path = url.database and str(Path(url.database).expanduser())
        return url.set(drivername="sqlite+aiosqlite", database=path)
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise Refusal("database-url")
    if not find_spec("asyncpg"):
        raise Refusal("postgres-missing")
    query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
    return url.set(drivername="postgresql+asyncpg", query=query)


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self._engine = _engine(self.url)
        # One transaction at a time: SQLite has one writer anyway, and on PostgreSQL it means that
        # only processes can race, never two use cases of the same server.
        self._turn = asyncio.Lock()
        self._conn: AsyncConnection | None = None
        self._locked_at = float("-inf")
        # A server can fall silent without closing the connection. A file cannot.
        self._patience = None if self.url.get_backend_name() == "sqlite" else _SERVER_SECONDS

    @property
    def path(self) -> Path | None:
        file = self.url.database if self.url.get_backend_name() == "sqlite" else None
        return Path(file).absolute() if file and file != ":memory:" else None

    @property
    def location(self) -> str:
        """Never with the password."""
        return str(self.path or self.url.set(query={}))

    async def open(self, prepare: Callable[[Connection], object] = schema.prepare) -> None:
        if self._conn:
            return
        try:
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            self._conn = await self._engine.connect()
            await self._conn.run_sync(_in_transaction, prepare)
        except Exception as error:
            await self.close()
            if (
                not isinstance(error, OSError | DBAPIError | TypeError)
                and "asyncpg" not in type(error).__module__
            ):
                raise
            cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
            raise Refusal("database-unusable", path=self.location, cause=str(cause)) from error

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """Commits all that `work` does, or none of it."""
        asked_at = time.monotonic()
        async with self._turn:
            assert self._conn, "the database is not open"
            if asked_at < self._locked_at:
                # It was locked while this waited, and waiting again would miss Discord's deadline.
                raise Unavailable("database-busy")
            try:
                async with asyncio.timeout(self._patience):
                    return await self._conn.run_sync(_in_transaction, work)
            except (DBAPIError, OSError) as error:
                if not (refusal := _explain(error)):
                    raise
                log.warning("The database is unavailable: %s", getattr(error, "orig", error))
                self._locked_at = (
                    time.monotonic() if refusal.code == "database-busy" else self._locked_at
                )
                raise refusal from error

    async def close(self) -> None:
        async with self._turn:
            conn, self._conn = self._conn, None
            with suppress(TimeoutError):
                async with asyncio.timeout(self._patience):
                    if conn:
                        await conn.close()
                    await self._engine.dispose()


def _engine(url: URL) -> AsyncEngine:
    if url.get_backend_name() == "sqlite":
        file = url.database or ":memory:"
        return create_async_engine(
            url, hide_parameters=True, async_creator=lambda: sqlite.connect(file)
        )
    settings = {"server_settings": {"lock_timeout": "1500"}, "timeout": 10}
    return create_async_engine(url, hide_parameters=True, connect_args=settings)


def _in_transaction(conn: Connection, work: Callable[[Connection], T]) -> T:
    with conn.begin():
        return work(conn)


def _explain(error: DBAPIError | OSError) -> Unavailable | None:
    if not isinstance(error, DBAPIError) or error.connection_invalidated:
        return Unavailable("database-busy")
    code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
    state = getattr(error.orig, "sqlstate", None) or ""
    # PostgreSQL's classes: 53 is lack of room; 08, 40, 55 and 57 are connections and locks.
    if code in _SQLITE_UNWRITABLE or state.startswith("53"):
        return Unavailable("database-full")
    if code in _SQLITE_BUSY or state.startswith(("08", "40", "55", "57")):
        return Unavailable("database-busy")
    return None
