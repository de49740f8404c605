"""The connection, and the one way to run a transaction on it."""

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

from bot.storage import leases, postgres, schema, sqlite
from bot.storage.urls import parse_url
from rules.errors import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

_SQLITE_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_SQLITE_UNWRITABLE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_RELEASE_SECONDS = 1


class Unavailable(Refusal):
    """The database took nothing, for a reason that will pass or that the host can mend."""


class _LeaseEnded(Unavailable):
    """A migration or a restore has taken this bot for stopped."""


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self._store = (
            sqlite.SqliteBackend
            if self.url.get_backend_name() == "sqlite"
            else postgres.PostgresBackend
        )(self.url)
        # One transaction at a time: SQLite has one writer anyway, and on PostgreSQL it means that
        # only processes can race, never two use cases of the same server.
        self._turn = asyncio.Lock()
        self._is_open = False
        self._locked_at = float("-inf")
        self._lease: leases.Lease | None = None

    @property
    def path(self) -> Path | None:
        file = self.url.database if self.url.get_backend_name() == "sqlite" else None
        return Path(file).absolute() if file and file != ":memory:" else None

    @property
    def location(self) -> str:
        """Never with the password."""
        return str(self.path or self.url.set(query={}))

    async def open(
        self, prepare: Callable[[Connection], object] = schema.prepare, *, lease: bool = False
    ) -> None:
        """A bot asks for a `lease`, and then runs `keep_lease`. A file's own locks need none."""
        if self._is_open:
            return
        taken = (
            leases.Lease() if lease and isinstance(self._store, postgres.PostgresBackend) else None
        )

        def begin(conn: Connection) -> None:
            prepare(conn)
            if taken:
                taken.take(conn)

        try:
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            await self._store.transact(begin)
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
        """Commits all that `work` does, or none of it."""
        asked_at = time.monotonic()
        async with self._turn:
            assert self._is_open, "the database is not open"
            if asked_at < self._locked_at:
                # It was locked while this waited, and waiting again would miss Discord's deadline.
                raise Unavailable("database-busy")
            try:
                async with asyncio.timeout(self._store.patience):
                    await self._renew_lease()
                    return await self._store.transact(work)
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
            if not await self._store.transact(self._lease.renew):
                raise _LeaseEnded("database-busy")
            self._lease.renewed_at = began

    async def close(self) -> None:
        async with self._turn:
            self._is_open = False
            lease, self._lease = self._lease, None
            if lease:
                # A lease that is left behind only makes the next upgrade or restore wait a little.
                with suppress(Exception):
                    await asyncio.wait_for(self._store.transact(lease.release), _RELEASE_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._store.patience):
                    await self._store.close()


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
