"""Quotations that an earlier release stored as copies follow their posts after an upgrade."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config

from bot.model.prose import Quote
from bot.storage.database import Database
from bot.storage.prose import prose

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


async def upgraded(tmp_path, monkeypatch, script, quoted):
    """Returns the quotation of a reply, by someone else, to person 7's message 100."""
    url = f"sqlite:///{tmp_path / 'old.db'}"
    monkeypatch.setenv("DATABASE_URL", url)
    await asyncio.to_thread(command.upgrade, Config(toml_file="pyproject.toml"), "0011")
    quote = {"v": 1, "data": {"message_id": 100, "name": quoted, "text": "Old words."}}
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        old.execute(
            "INSERT INTO prose (id, guild_id, channel_id, user_id, name, text, created_at, of_move,"
            " quote, quoted_id) VALUES (9, 1, 2, 8, 'Kit', 'Yes.', '2026-01-01 00:00:00', 0, ?, 7)",
            (json.dumps(quote),),
        )
        old.executescript(script)
    database = Database(url)
    await database.open()
    reply = await database.transact(lambda conn: prose.get(conn, 9))
    await database.close()
    return reply.quote


def posted_as(name):
    return (
        "INSERT INTO prose (id, guild_id, channel_id, user_id, name, text, created_at, of_move) "
        f"VALUES (1, 1, 2, 7, '{name}', 'Other words.', '2026-01-01 00:00:00', 0);"
    )


@pytest.mark.parametrize("name", ["Narrator", "Wren Before Her Renaming"])
async def test_a_deleted_post_goes_under_any_name_that_was_posted_as(tmp_path, monkeypatch, name):
    assert (await upgraded(tmp_path, monkeypatch, posted_as(name), name)).text == ""


async def test_another_bots_message_that_was_a_move_keeps_its_words(tmp_path, monkeypatch):
    script = posted_as("Wren") + (
        "INSERT INTO pieces VALUES (100, 1, 0, NULL, 1);"
        "INSERT INTO characters (guild_id, user_id, name, description) VALUES (1, 7, 'Wren', '');"
    )
    quote = await upgraded(tmp_path, monkeypatch, script, "Wren")
    assert (quote.name, quote.text) == ("Wren", "Old words.")


async def test_a_reply_that_is_half_sent_in_portuguese_is_split_where_it_was(tmp_path, monkeypatch):
    script = (
        "INSERT INTO posts (guild_id, channel_id, kind, detail, created_at, language) VALUES "
        """(1, 2, 'prose', '{"v":1,"data":{"prose_id":9}}', '2026-01-01 00:00:00', 'pt-BR');"""
    )
    heading = "> -# [Em resposta a](<https://discord.com/channels/1/2/100>) **Bia** Old words.\n"
    assert (await upgraded(tmp_path, monkeypatch, script, "Bia")).room == len(heading)
