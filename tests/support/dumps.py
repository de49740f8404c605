"""Builds databases from the SQL that SQLite dumps."""

import sqlite3
from contextlib import closing

from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, Table, create_engine, func, select

from bot.storage import backups, schema
from bot.storage.database import Database


def dump(conn):
    """Returns a database as SQL. `iterdump` cannot read a search index, so the SQL builds it."""
    scripts = ScriptDirectory.from_config(schema.alembic_config())
    revisions = [scripts.get_revision(each).module for each in ("0020", "0022")]
    with closing(sqlite3.connect(":memory:")) as copy:
        conn.backup(copy)
        own = "SELECT type, name FROM sqlite_master WHERE name GLOB 'search_*' ORDER BY name"
        found = copy.execute(own).fetchall()
        for kind, name in found:
            copy.execute(f"DROP {kind} IF EXISTS {name}")
        indexes = [f"{each};" for revision in revisions for each in revision.sqlite_statements()]
        return "\n".join([*copy.iterdump(), *(indexes if found else [])])


def run(file, script):
    with closing(sqlite3.connect(file)) as conn:
        conn.executescript(script)
    return file


async def start_from(world, script, database_url, folder, *, in_place=False):
    """Restarts the bot on the database that the SQL dump describes.

    A PostgreSQL server gets the data as a restored backup. With `in_place` it gets the old tables
    instead, and the bot migrates them there.
    """
    database = Database(database_url)
    await world.bot.close()
    if database.path:
        database.path.unlink()
        run(database.path, script)
    elif in_place:
        await database.open(lambda conn: _copy_as_it_is(run(folder / "old.db", script), conn))
        await database.close()
    else:
        await backups.restore(database, run(folder / "old.db", script), force=False)
    await world.restart()


def _copy_as_it_is(file, server):
    server.exec_driver_sql("DROP SCHEMA public CASCADE")
    server.exec_driver_sql("CREATE SCHEMA public")
    old, source = MetaData(), create_engine(f"sqlite:///{file}")
    with source.connect() as conn:
        schema.upgrade(server, schema.revision_of(conn))
        old.reflect(
            conn, only=lambda name, _: name != "alembic_version" and not name.startswith("search_")
        )
        for table in old.sorted_tables:
            if rows := [dict(row) for row in conn.execute(table.select()).mappings()]:
                server.execute(Table(table.name, MetaData(), autoload_with=server).insert(), rows)
        for name, last in conn.exec_driver_sql("SELECT name, seq FROM sqlite_sequence WHERE seq"):
            server.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), last)))
    source.dispose()
