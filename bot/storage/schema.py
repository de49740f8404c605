"""Brings a database's schema up to date."""

import logging
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.storage import leases, notes, places, sqlite, tables
from bot.storage.account import tables as account_tables
from bot.storage.arena import belt_tables, dispute_tables
from bot.storage.arena import tables as arena_tables
from bot.storage.campaigns import bestiary_tables, item_tables, screen_tables, sheet_tables
from bot.storage.campaigns import tables as campaign_tables
from bot.storage.characters import tables as character_tables
from bot.storage.fights import tables as fight_tables
from bot.storage.prose import count_tables
from bot.storage.prose import tables as prose_tables
from bot.storage.scenes import summary_tables
from bot.storage.scenes import tables as scene_tables
from rules.errors import Refusal

log = logging.getLogger(__name__)

# Importing a module of tables is what adds them to the metadata, so each one is named here.
# A change to any of them needs a new revision in `migrations/`.
TABLE_MODULES = (
    tables,
    account_tables,
    arena_tables,
    belt_tables,
    bestiary_tables,
    campaign_tables,
    character_tables,
    count_tables,
    dispute_tables,
    fight_tables,
    item_tables,
    places,
    prose_tables,
    scene_tables,
    screen_tables,
    sheet_tables,
    summary_tables,
)
METADATA = tables.notes.metadata

_LOCK = int.from_bytes(b"Riposte")
_PACKAGE = Path(__file__).parent.parent


class InUse(Exception):
    """The database needs an upgrade, which would break a process that is still using it."""


def alembic_config(conn: Connection | None = None) -> Config:
    packaged = _PACKAGE / "_migrations"
    folder = packaged if packaged.is_dir() else _PACKAGE.parent / "migrations"
    config = Config(attributes={"connection": conn})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


@cache
def revisions() -> tuple[str, ...]:
    """Returns the revisions that this version knows, the newest first."""
    scripts = ScriptDirectory.from_config(alembic_config())
    return tuple(script.revision for script in scripts.walk_revisions())


def revision_of(conn: Connection) -> str | None:
    return MigrationContext.configure(conn).get_current_revision()


def known_revision(conn: Connection) -> str | None:
    revision = revision_of(conn)
    if revision and revision not in revisions():
        raise Refusal("database-newer", revision=revision)
    return revision


def prepare(conn: Connection) -> None:
    """Migrates the database at each start, if need be. Processes starting together take turns."""
    is_file = conn.dialect.name == "sqlite"
    # SQLite can be asked who else has the file open only outside a transaction.
    if is_file and _is_older(known_revision(conn)) and not sqlite.is_alone(conn):
        raise InUse
    lock(conn)
    revision = known_revision(conn)
    if revision and _is_older(revision):
        if is_file:
            _keep_copy(conn, revision)
        elif not leases.claim_database(conn):
            raise InUse
    if revision != revisions()[0]:
        command.upgrade(alembic_config(conn), "head")
    # A write shows at once whether the database will take any.
    notes.write(conn, "writable", "yes")


def _is_older(revision: str | None) -> bool:
    return revision in revisions()[1:]


def lock(conn: Connection) -> None:
    """Keeps everyone else from migrating until this transaction ends."""
    if conn.dialect.name == "sqlite":
        # Python's driver opens no transaction for DDL, and half a migration is worse than none.
        conn.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        conn.exec_driver_sql("SET LOCAL lock_timeout = 0")
        conn.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")


def upgrade(conn: Connection, revision: str = "head") -> None:
    lock(conn)
    command.upgrade(alembic_config(conn), revision)


def _keep_copy(conn: Connection, revision: str) -> None:
    file = conn.exec_driver_sql("PRAGMA database_list").all()[0].file
    copy, partial = Path(f"{file}.{revision}.backup"), Path(f"{file}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600)
        # SQLite copies nothing from a connection that is writing, as this one is.
        with closing(sqlite3.connect(file)) as source:
            copy_pages(source, partial)
        partial.replace(copy)
    except (OSError, sqlite3.Error) as error:
        partial.unlink(missing_ok=True)
        raise Refusal("upgrade-unsaved", path=str(copy), cause=str(error)) from error
    log.info("Saved the database as %s before upgrading it", copy)


def copy_pages(source: sqlite3.Connection, file: Path) -> None:
    # Reading first makes a lock an error, where the copy itself would wait for ever.
    source.execute("BEGIN")
    source.execute("SELECT count(*) FROM sqlite_master")
    with closing(sqlite3.connect(file)) as copy:
        source.backup(copy)
        # Out of WAL mode the copy is a single file, which opens even from a read-only disk.
        copy.execute("PRAGMA journal_mode=DELETE")
