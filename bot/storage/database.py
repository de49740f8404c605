"""The connection, and the one way to run a transaction on it."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.storage import notes, schema
from rules.errors import Refusal

T = TypeVar("T")

_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON")


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError) as error:
        raise Refusal("database-url") from error
    if url.get_backend_name() != "sqlite":
        raise Refusal("database-url")
    path = url.database and str(Path(url.database).expanduser())
    return url.set(drivername="sqlite+aiosqlite", database=path)


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self._engine = create_async_engine(self.url, hide_parameters=True)
        event.listen(self._engine.sync_engine, "connect", _configure)
        # SQLite has one writer at a time. Queueing here is fairer and quicker than its own retries.
        self._turn = asyncio.Lock()
        self._conn: AsyncConnection | None = None

    @property
    def path(self) -> Path | None:
        file = self.url.database
        return Path(file).absolute() if file and file != ":memory:" else None

    @property
    def location(self) -> str:
        return str(self.path or self.url)

    async def open(self) -> None:
        if self._conn:
            return
        try:
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            self._conn = await self._engine.connect()
            await self.transact(schema.upgrade)
            await self.transact(lambda conn: notes.write(conn, "writable", "yes"))
        except (OSError, DBAPIError) as error:
            await self.close()
            cause = error.orig if isinstance(error, DBAPIError) else error.strerror
            raise Refusal("database-unusable", path=self.location, cause=str(cause)) from error

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """Commits all that `work` does, or none of it."""
        async with self._turn:
            assert self._conn, "the database is not open"
            return await self._conn.run_sync(_in_transaction, work)

    async def close(self) -> None:
        async with self._turn:
            if self._conn:
                await self._conn.close()
                self._conn = None
            await self._engine.dispose()


def _in_transaction(conn: Connection, work: Callable[[Connection], T]) -> T:
    with conn.begin():
        return work(conn)


def _configure(driver: Any, _record: object) -> None:
    cursor = driver.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
