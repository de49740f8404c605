"""Brings a database's schema up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from bot.storage import notes, tables
from bot.storage.arena import tables as arena_tables

# Importing a module of tables is what adds them to the metadata.
METADATA = tables.notes.metadata
assert arena_tables.arenas.metadata is METADATA

_LOCK = int.from_bytes(b"Riposte")
_PACKAGE = Path(__file__).parent.parent


def alembic_config(conn: Connection | None = None) -> Config:
    packaged = _PACKAGE / "_migrations"
    folder = packaged if packaged.is_dir() else _PACKAGE.parent / "migrations"
    config = Config(attributes={"connection": conn})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def prepare(conn: Connection) -> None:
    """Run at each start. Processes that start together take turns here."""
    upgrade(conn)
    # A write shows at once whether the database will take any.
    notes.write(conn, "writable", "yes")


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
