"""A private name that an earlier release put into a name for posts is gone after an upgrade."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config

from bot.storage.characters import characters
from bot.storage.database import Database

pytestmark = pytest.mark.sqlite

# Each has a name, a name for posts, what is private, and the name for posts after the upgrade.
STORED = [
    ("Ash", "Ash | TM", ["name"], "Anon | TM"),
    ("Ash 2", "Ash | TM", ["name", "tags"], "Anon | TM"),
    ("Zoë", "ZOE the Bold", ["name"], ""),
    ("Agent 47", "Agent Smith", ["name"], "Agent Smith"),
    ("Elm", "Elmer", ["name"], "Elmer"),
    ("Oak", "Oak | TM", ["tags"], "Oak | TM"),
]


def store_as_released(path):
    with closing(sqlite3.connect(path)) as old, old:
        for number, (name, post_name, secrets, _after) in enumerate(STORED, 1):
            old.execute(
                "INSERT INTO characters (id, guild_id, user_id, name, description, post_name, "
                "secrets) VALUES (?, 1, 7, ?, '', ?, ?)",
                (number, name, post_name, json.dumps({"v": 1, "data": secrets})),
            )


async def test_a_private_name_leaves_the_name_for_posts(tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path / 'old.db'}"
    monkeypatch.setenv("DATABASE_URL", url)
    await asyncio.to_thread(command.upgrade, Config(toml_file="pyproject.toml"), "0011")
    store_as_released(tmp_path / "old.db")
    database = Database(url)
    await database.open()
    found = await database.transact(lambda conn: characters.snapshot(conn, 1, 7).characters)
    await database.close()
    assert {e.name: e.post_name for e in found} == {name: after for name, *_, after in STORED}
