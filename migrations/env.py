"""Alembic's entry point. The bot hands in its connection; `alembic` itself uses DATABASE_URL."""

import asyncio
from typing import Any, Literal

from alembic import context
from sqlalchemy import Connection, False_, True_, TypeDecorator

from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.full_text import is_in_metadata
from bot.storage.schema import METADATA


def render_item(kind: str, item: Any, _context: object) -> str | Literal[False]:
    """Revisions name plain types, so that they never change along with the application."""
    if kind == "type" and isinstance(item, TypeDecorator):
        return f"sa.{item.impl_instance!r}"
    # Otherwise a default is written as SQLite has it, and PostgreSQL refuses 0 for a boolean.
    if kind == "server_default" and isinstance(getattr(item, "arg", None), False_ | True_):
        return "sa.true()" if isinstance(item.arg, True_) else "sa.false()"
    return False


def migrate(conn: Connection) -> None:
    context.configure(
        connection=conn,
        target_metadata=METADATA,
        render_item=render_item,
        include_name=is_in_metadata,
    )
    with context.begin_transaction():
        context.run_migrations()


async def connect_and_migrate() -> None:
    database = Database(Settings().database_url)
    await database.open(prepare=migrate)
    await database.close()


if given := context.config.attributes.get("connection"):
    migrate(given)
else:
    asyncio.run(connect_and_migrate())
