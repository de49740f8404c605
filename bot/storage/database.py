"""Owns the process's one database connection, and runs transactions on it in turn."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot import workers
from bot.storage import leases, postgres, schema, sqlite
from bot.storage.urls import parse_url
from rules.errors import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

_SQLITE_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_SQLITE_UNWRITABLE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_RELEASE_SECONDS = 1


class Unavailable(Refusal):
    """The database saved nothing, for a reason that will pass or that the host can mend."""


class _LeaseEnded(Unavailable):
    """A migration or a restore has ended this bot's lease, believing that the bot had stopped."""


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self._is_server = self.url.get_backend_name() == "postgresql"
        backend = postgres if self._is_server else sqlite
        self._engine = backend.create_engine(self.url)
        self._timeout: float | None = backend.TIMEOUT_SECONDS
        self._conn: AsyncConnection | None = None
        # Transactions run one at a time. SQLite has one writer anyway, and on PostgreSQL this
        # means that only processes can race, never two use cases of the same Discord server.
        self._turn = asyncio.Lock()
        self._is_open = False
        self._locked_at = float("-inf")
        self._lease: leases.Lease | None = None

    @property
    def path(self) -> Path | None:
        file = None if self._is_server else self.url.database
        return Path(file).absolute() if file and file != ":memory:" else None

    @property
    def location(self) -> str:
        """Names the database for messages and logs, without its password."""
        return str(self.path or self.url.set(query={}))

    async def open(
        self, prepare: Callable[[Connection], object] = schema.prepare, *, lease: bool = False
    ) -> None:
        """Connects, and runs `prepare` in a first transaction.

        A bot asks for a `lease`, and then runs `keep_lease`. SQLite takes no lease, since the
        file's own locks show who is using it.
        """
        if self._is_open:
            return
        taken = leases.Lease() if lease and self._is_server else None

        def begin(conn: Connection) -> None:
            prepare(conn)
            if taken:
                taken.take(conn)

        try:
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            await self._run(begin)
            self._is_open, self._lease = True, taken
        except Exception as error:
            await self.close()
            if isinstance(error, schema.InUse):
                raise Refusal("upgrade-running", path=self.location) from None
            if (
                not isinstance(error, OSError | OverflowError | UnicodeError | DBAPIError)
                and "asyncpg" not in type(error).__module__
            ):
                raise
            raise postgres.explain(error, self.url, self.location) or Refusal(
                "database-unusable", path=self.location, cause=cause_of(error)
            ) from error

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """Commits all that `work` does, or none of it.

        `work` runs on the event loop, which serves others only while a statement is under way.
        Anything slow to compute therefore belongs on a worker.
        """
        asked_at = time.monotonic()
        async with self._turn:
            assert self._is_open, "the database is not open"
            if asked_at < self._locked_at:
                # The database was found locked while this call waited for its turn, and a second
                # wait would miss Discord's deadline.
                raise Unavailable("database-busy")
            try:
                async with asyncio.timeout(self._timeout):
                    await self._renew_lease()
                    return await self._run(work)
            except (DBAPIError, OSError) as error:
                if not (refusal := _explain(error)):
                    raise
                log.warning("The database is unavailable: %s", getattr(error, "orig", error))
                self._locked_at = (
                    time.monotonic() if refusal.code == "database-busy" else self._locked_at
                )
                raise refusal from error

    async def keep_lease(self) -> None:
        """Runs for as long as the bot does, and raises a refusal if the lease has been ended."""
        while True:
            await asyncio.sleep(leases.RENEW_SECONDS)
            try:
                if self._lease and self._is_open:
                    await self.transact(lambda conn: None)
            except _LeaseEnded:
                raise Refusal("database-replaced", path=self.location) from None
            except Unavailable:
                continue
            except Exception as error:
                # A server that is starting up refuses connections with errors of the driver's own.
                log.warning("Could not renew the lease on the database: %s", cause_of(error))

    async def _renew_lease(self) -> None:
        """Runs before each transaction, so that a bot writes nothing once its lease has ended."""
        if self._lease and self._lease.is_due:
            began = time.time()
            if not await self._run(self._lease.renew):
                raise _LeaseEnded("database-busy")
            self._lease.renewed_at = began

    async def close(self) -> None:
        async with self._turn:
            self._is_open = False
            lease, self._lease = self._lease, None
            if lease:
                # A lease that is left behind only makes the next upgrade or restore wait a little.
                with suppress(Exception):
                    await asyncio.wait_for(self._run(lease.release), _RELEASE_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._timeout):
                    await self._disconnect()

    async def _run(self, work: Callable[[Connection], T]) -> T:
        self._conn = self._conn or await self._engine.connect()
        with workers.right_of_way():
            return await self._conn.run_sync(_in_transaction, work)

    async def _disconnect(self) -> None:
        conn, self._conn = self._conn, None
        if conn:
            await conn.close()
        await self._engine.dispose()


def _in_transaction(conn: Connection, work: Callable[[Connection], T]) -> T:
    with conn.begin():
        return work(conn)


def cause_of(error: BaseException) -> str:
    said = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(said) or ("it did not answer" if isinstance(error, TimeoutError) else repr(error))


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
