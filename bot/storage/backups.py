"""Copies a whole database to a SQLite file, and back."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from sqlalchemy import Connection, MetaData, NullPool, StaticPool, create_engine, inspect, text
from sqlalchemy.exc import DBAPIError

from bot.storage import leases, postgres, schema, sqlite
from bot.storage.database import Database, cause_of
from rules.errors import Refusal

T = TypeVar("T")

_SIDE_FILES = ("-wal", "-shm", "-journal")
_FAILURES = (OSError, sqlite3.Error, DBAPIError)
_BATCH = 500


async def read(database: Database, work: Callable[[Connection], T]) -> T:
    """Runs `work` on a snapshot of the database, without creating, migrating or changing it."""

    def checked(conn: Connection) -> T:
        if conn.dialect.name == "postgresql":
            conn.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        if not _is_ours(conn):
            raise Refusal("database-absent", path=database.location)
        return work(conn)

    if database.url.get_backend_name() != "sqlite":
        return await _on_server(database, checked)
    try:
        if not (database.path and database.path.is_file()):
            raise Refusal("database-absent", path=database.location)
        with closing(_reader(database.path)) as raw, _wrapped(raw) as conn:
            return checked(conn)
    except _FAILURES as error:
        raise Refusal(
            "database-unreadable", path=database.location, cause=cause_of(error)
        ) from error


async def back_up(database: Database, file: Path, *, force: bool) -> None:
    # The backup of a PostgreSQL database is a SQLite file too.
    sqlite.check_version()
    with _writing(file):
        _check_destination(database, file, force)
        with _replacing(file) as partial:
            await read(database, lambda conn: _export(conn, database.path, partial, file))


async def restore(database: Database, file: Path, *, force: bool) -> None:
    sqlite.check_version()
    _check_apart(database, file)
    with TemporaryDirectory(prefix="riposte-") as folder:
        staged = Path(folder, "staged")
        _stage(file, staged)
        if database.path:
            _restore_file(staged, database.path, force)
        elif database.url.get_backend_name() == "sqlite":
            raise Refusal("database-absent", path=database.location)
        else:
            await database.open(
                lambda conn: _restore_server(staged, conn, database.location, force)
            )
            await database.close()


# Backing up


def _check_destination(database: Database, file: Path, force: bool) -> None:
    _check_apart(database, file)
    if file.exists() and not file.is_file():
        raise Refusal("backup-unwritten", path=str(file), cause="it is not a file")
    if file.exists() and not force:
        raise Refusal("backup-exists", path=str(file))


def _check_apart(database: Database, file: Path) -> None:
    if not database.path:
        return
    parts = [f"{os.path.realpath(database.path)}{suffix}" for suffix in ("", *_SIDE_FILES)]
    same = False
    with suppress(OSError):
        same = file.samefile(database.path)
    if same or os.path.realpath(file) in parts:
        raise Refusal("database-itself", path=str(file))


@contextmanager
def _writing(file: Path) -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        raise Refusal("backup-unwritten", path=str(file), cause=cause_of(error)) from error


@contextmanager
def _replacing(file: Path) -> Iterator[Path]:
    with TemporaryDirectory(dir=file.parent, prefix=".riposte-") as folder:
        partial = Path(folder, "backup")
        partial.touch(0o600)
        yield partial
        # SQLite would replay an earlier file's log into this one.
        for suffix in _SIDE_FILES:
            Path(f"{file}{suffix}").unlink(missing_ok=True)
        partial.replace(file)


def _export(source: Connection, path: Path | None, partial: Path, file: Path) -> None:
    with _writing(file):
        if path:
            with closing(_reader(path)) as raw:
                schema.copy_pages(raw, partial)
            return
        with _opened(partial) as copy:
            schema.upgrade(copy, schema.known_revision(source) or "head")
            _copy_rows(source, copy)
            _raise_counters(copy, _counters(source))


# Restoring


def _stage(file: Path, staged: Path) -> None:
    """Checks and migrates a copy, so that neither the file nor the database is at risk."""
    try:
        if not file.is_file():
            raise Refusal("backup-invalid", path=str(file), cause="there is no such file")
        with closing(_reader(file)) as raw:
            schema.copy_pages(raw, staged)
        with _opened(staged) as conn:
            if flaw := _flaw(conn):
                raise Refusal("backup-invalid", path=str(file), cause=flaw)
            schema.known_revision(conn)
            schema.upgrade(conn)
            leases.forget(conn)
    except _FAILURES as error:
        raise Refusal("backup-invalid", path=str(file), cause=cause_of(error)) from error


def _flaw(conn: Connection) -> str | None:
    if not _is_ours(conn):
        return "it lacks Riposte's tables"
    return None if conn.scalar(text("PRAGMA integrity_check")) == "ok" else "it is damaged"


def _restore_file(staged: Path, path: Path, force: bool) -> None:
    """Writes through SQLite, since a file swapped in would meet the old one's -wal."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
        with closing(sqlite3.connect(path, timeout=1)) as target:
            # Only a lone connection gets this lock in WAL mode, and it is kept until closing.
            target.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            with _wrapped(target) as old, _opened(staged) as new:
                if inspect(old).get_table_names() and not _is_ours(old):
                    raise Refusal("restore-blocked", path=str(path), cause="it is not Riposte's")
                _check_vacant(old, str(path), force)
                _raise_counters(new, _counters(old))
            with closing(sqlite3.connect(staged)) as source:
                source.backup(target)
    except _FAILURES as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
            raise Refusal("restore-running", path=str(path)) from error
        raise Refusal("restore-blocked", path=str(path), cause=cause_of(error)) from error


def _restore_server(staged: Path, conn: Connection, location: str, force: bool) -> None:
    schema.lock(conn)
    _check_alone(conn, location)
    schema.known_revision(conn)
    schema.upgrade(conn)
    _check_vacant(conn, location, force)
    # Unlike TRUNCATE, this leaves the rows in sight of a backup that has already begun.
    for table in reversed(schema.METADATA.sorted_tables):
        conn.execute(table.delete())
    with _opened(staged) as source:
        _copy_rows(source, conn)
        _raise_counters(conn, _counters(source))


def _check_alone(conn: Connection, location: str) -> None:
    others = (
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
        "AND usename = session_user AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
    )
    # A pooler's sessions say nothing of who is connected to it.
    connected = not postgres.is_pooled(conn) and conn.scalar(text(others))
    if connected or not leases.claim_database(conn):
        raise Refusal("restore-running", path=location)


def _check_vacant(conn: Connection, location: str, force: bool) -> None:
    # A bot that has only been started leaves notes, and nothing worth keeping.
    tables = (table for table in _tables(conn).sorted_tables if table.name != "notes")
    if not force and any(conn.execute(table.select().limit(1)).first() for table in tables):
        raise Refusal("restore-occupied", path=location)


# Rows and ids


def _is_ours(conn: Connection) -> bool:
    names = set(inspect(conn).get_table_names())
    return {"notes", "matches", "steps"} <= names and bool(schema.revision_of(conn))


def _tables(conn: Connection) -> MetaData:
    """Returns the tables as that database has them, in its own revision and with JSON as text."""
    found = MetaData()
    found.reflect(conn, only=lambda name, _: name in schema.METADATA.tables)
    return found


def _copy_rows(source: Connection, target: Connection) -> None:
    originals = _tables(source).tables
    for table in _tables(target).sorted_tables:
        query = originals[table.name].select().execution_options(yield_per=_BATCH)
        with source.execute(query) as rows:
            for batch in rows.mappings().partitions():
                target.execute(table.insert(), [dict(row) for row in batch])


def _counters(conn: Connection) -> dict[str, int]:
    """Returns the last id that each table gave out, which may belong to no row any more."""
    tables = _tables(conn).tables
    if conn.dialect.name == "sqlite":
        rows = conn.execute(text("SELECT name, seq FROM sqlite_sequence")) if tables else ()
        return {name: last for name, last in rows if name in tables}
    query = text("SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, 'id'))")
    numbered = [name for name, table in tables.items() if "id" in table.c]
    return {name: conn.scalar(query, {"name": name}) or 0 for name in numbered}


def _raise_counters(conn: Connection, wanted: dict[str, int]) -> None:
    current = _counters(conn)
    for name, last in wanted.items():
        if last <= current.get(name, 0):
            continue
        values = {"name": name, "last": last}
        if conn.dialect.name == "sqlite":
            conn.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
            conn.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), values)
        else:
            conn.execute(text("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)"), values)


# Connections


async def _on_server(database: Database, work: Callable[[Connection], T]) -> T:
    results: list[T] = []
    try:
        await database.open(lambda conn: results.append(work(conn)))
    except Refusal as refusal:
        if refusal.code != "database-unusable":
            raise
        cause = cause_of(refusal.__cause__ or refusal)
        raise Refusal("database-unreadable", path=database.location, cause=cause) from refusal
    await database.close()
    return results[0]


def _reader(file: Path) -> sqlite3.Connection:
    file = file.resolve()
    if Path(f"{file}-wal").exists():
        # A writable connection would fold the log into the file on closing.
        options = "mode=ro"
    elif os.access(file.parent, os.W_OK):
        # A read-only one would leave -wal and -shm files behind.
        options = "mode=rw"
    else:
        options = "immutable=1"
    return sqlite3.connect(f"{file.as_uri()}?{options}", uri=True)


@contextmanager
def _wrapped(raw: sqlite3.Connection) -> Iterator[Connection]:
    """Wraps `raw` in a SQLAlchemy connection, and leaves it open afterwards."""
    with create_engine("sqlite://", creator=lambda: raw, poolclass=StaticPool).connect() as conn:
        yield conn


@contextmanager
def _opened(file: Path) -> Iterator[Connection]:
    engine = create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(file), poolclass=NullPool, hide_parameters=True
    )
    with engine.begin() as conn:
        yield conn
