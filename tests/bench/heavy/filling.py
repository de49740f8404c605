"""Fills the server of a heavy request with posts, and with copies of any of its rows."""

import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from bot.play.characters import creation
from bot.play.prose import say
from bot.play.prose.say import SayRequest
from tests.bench.copying import copy_rows

_SAYING = "the rain came down on the ferry inn and nobody spoke of what lay beyond the river"
_MARKS = ("{}",) * 17 + ("*{}*", "**{}**", "{}.\n")


def _long_post(chance):
    """Returns 4,000 characters, with one word in ten marked up."""
    words = (chance.choice(_MARKS).format(each) for each in chance.choices(_SAYING.split(), k=900))
    return " ".join(words)[:4_000]


def copy(server, table, where, count, **changed):
    """Copies rows as `copy_rows` does, counting from 1. SQL can use `post(n)` and `minute(n)`."""
    chance = random.Random(1)
    posts = [_long_post(chance) for _ in range(50)]
    began = datetime.now(UTC) - timedelta(minutes=count)
    with closing(sqlite3.connect(server.path)) as db:
        db.create_function("post", 1, lambda n: posts[n % len(posts)])
        db.create_function("minute", 1, lambda n: f"{began + timedelta(minutes=n):%F %T.%f}")
        copy_rows(db, table, where, count, start=1, **changed)
        db.commit()
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def copy_post(server, count, **changed):
    own = f"guild_id = {server.id} LIMIT 1"
    copy(server, "prose", own, count, **{"text": "post(n)", "created_at": "minute(n)"} | changed)


async def write(server, count):
    await server.play(creation.create, server.caller(), "tgt", "Wren", {}, "Lil'Beasty")
    await server.play(say.say, server.caller(), SayRequest(text="Hello"))
    copy_post(server, count)


def newest(server, table):
    with closing(sqlite3.connect(server.path)) as db:
        return db.execute(f"SELECT max(id) FROM {table}").fetchone()[0]
