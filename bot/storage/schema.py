"""Brings a database's schema up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from bot.storage import tables
from bot.storage.arena import tables as arena_tables

# Importing a module of tables is what adds them to the metadata.
METADATA = tables.notes.metadata
assert arena_tables.arenas.metadata is METADATA

_PACKAGE = Path(__file__).parent.parent


def alembic_config(conn: Connection | None = None) -> Config:
    packaged = _PACKAGE / "_migrations"
    folder = packaged if packaged.is_dir() else _PACKAGE.parent / "migrations"
    config = Config(attributes={"connection": conn})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def upgrade(conn: Connection, revision: str = "head") -> None:
    if conn.dialect.name == "sqlite":
        # Python's driver opens no transaction for DDL, and half a migration is worse than none.
        # Taking the write lock also shows at once whether the file can be written.
        conn.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(alembic_config(conn), revision)
