"""The posts that an earlier release stored are counted after an upgrade."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from alembic import command
from alembic.config import Config

from bot.storage.database import Database
from bot.storage.prose import prose
from bot.storage.prose.count_tables import post_counts

pytestmark = pytest.mark.sqlite


async def test_stored_posts_are_counted_as_a_deletion_expects(tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path / 'old.db'}"
    monkeypatch.setenv("DATABASE_URL", url)
    await asyncio.to_thread(command.upgrade, Config(toml_file="pyproject.toml"), "0018")
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        old.executemany(
            "INSERT INTO prose (guild_id, channel_id, user_id, name, text, created_at, of_move) "
            "VALUES (1, 2, 7, 'Wren', ?, '2026-03-01 23:59:00.000000', 0)",
            [("她拔出剑",), *[("She waits.",)] * 2_500],
        )
    database = Database(url)
    await database.open()
    await database.transact(lambda conn: prose.delete(conn, 1))
    (row,) = await database.transact(lambda conn: conn.execute(post_counts.select()).all())
    await database.close()
    assert (date.fromordinal(row.day), row.posts, row.words) == (date(2026, 3, 1), 2_500, 5_000)
