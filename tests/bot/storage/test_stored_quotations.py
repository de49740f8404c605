"""Quotations that an earlier release stored as copies follow their posts after an upgrade."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config

from bot.model.prose import Quote
from bot.storage import prose
from bot.storage.database import Database

pytestmark = pytest.mark.sqlite

REPLIES = {
    # A post that has been edited since, one that has been deleted, and two ordinary messages.
    100: ("Wren", "I stab the king."),
    101: ("Wren", "A deleted post."),
    102: ("Alice", "Hello."),
    103: ("Alice", "See #ban-bob ||or #plot||"),
}


def store_as_released(path):
    with closing(sqlite3.connect(path)) as old, old:
        old.execute(
            "INSERT INTO characters (guild_id, user_id, name, description) "
            "VALUES (1, 7, 'Wren', '')"
        )
        post = (
            "INSERT INTO prose (guild_id, channel_id, user_id, name, text, created_at, of_move, "
            "quote, quoted_id) VALUES (1, 2, ?, ?, ?, '2026-01-01 00:00:00', 0, ?, ?)"
        )
        old.execute(post, (7, "Wren", "I kneel.", None, None))
        old.execute("INSERT INTO pieces VALUES (100, 1, 0, 9, 0)")
        for message_id, (name, text) in REPLIES.items():
            quote = {"v": 1, "data": {"message_id": message_id, "name": name, "text": text}}
            old.execute(post, (8, "Kit", "Indeed.", json.dumps(quote), 7))


async def test_copies_of_posts_become_pointers_and_channels_names_go(tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path / 'old.db'}"
    monkeypatch.setenv("DATABASE_URL", url)
    await asyncio.to_thread(command.upgrade, Config(toml_file="pyproject.toml"), "0011")
    store_as_released(tmp_path / "old.db")
    database = Database(url)
    await database.open()
    replies = await database.transact(lambda conn: prose.among(conn, [2, 3, 4, 5]))
    await database.close()
    assert [each.quote.text for each in replies] == ["I kneel.", "", "Hello.", "See #… ||or #…||"]
    heading = "> -# [Reply to](<https://discord.com/channels/1/2/102>) **Alice** Hello.\n"
    assert replies[2].quote == Quote(message_id=102, name="Alice", text="Hello.", room=len(heading))
