"""The library, the directory, the activity view and a change of language.

These grow with a server's stories, characters and writers. `community` has one of a million posts.
"""

import sqlite3
from contextlib import closing

from bot.play.scenes.activity import REMEMBERED_DAYS
from tests.bench import seeding
from tests.bench.heavy import characters, filling
from tests.bench.heavy.case import Case, says

# The ids of this server's matches begin here.
_FIRST = 500_000


async def _stories(server, size):
    """Each is a finished match with one post, in an archived thread of its own."""
    await filling.write(server, 1)
    key, finished = f"{_FIRST} + n", seeding.FINISHED
    place = {
        "guild_id": str(server.id),
        "channel_id": f"{server.id} + 1000 + n",
        "parent_id": str(server.channels[0]),
    }
    filling.copy(server, "matches", f"id = {finished}", size, id=key, **place)
    named = {"name": "'Wren ' || ((n + number) % 5000)", "character_id": "NULL"}
    filling.copy(server, "seats", f"match_id = {finished}", size, match_id=key, **named)
    filling.copy_post(server, size, text="substr(post(n), 1, 300)", match_id=key, **place)
    with closing(sqlite3.connect(server.path)) as db, db:
        db.execute(
            "INSERT INTO threads (channel_id, guild_id, public) "
            f"SELECT channel_id, guild_id, 1 FROM matches WHERE id > {_FIRST}"
        )
        db.execute(
            "INSERT INTO pieces (message_id, prose_id, part, adopted) "
            f"SELECT id, id, 0, 0 FROM prose WHERE match_id > {_FIRST}"
        )


async def _suggests(asked, name):
    assert await asked.answered()
    assert name in str(asked.answer), asked.answer


async def _browse(server, size):
    await says(await server.command("library"), "Wren")
    await _suggests(await server.command("library", focused="character", character="w"), "Wren")
    await says(await server.command("library", search="ferry"), "/channels/")
    await says(await server.command("library", search="ferry", character="Wren 7"), "/channels/")
    return "found"


async def _change_language(server, size):
    await says(await server.command("arena setup", language="pt-BR"), "português (Brasil)")
    return "changed"


async def _find(server, size):
    await _suggests(await server.command("sheet find", focused="search", search="n 99"), "N 99")
    await says(await server.command("sheet find", search="n 999"), "N 999")
    await says(await server.command("sheet find", search="moinho"), "Extra")
    return "found"


async def _writers(server, size):
    """Each has written in three channels on every day that the view looks at."""
    await filling.write(server, 1)
    filling.copy(
        server,
        "post_counts",
        f"guild_id = {server.id}",
        size * 3 * REMEMBERED_DAYS,
        day=f"day - n % {REMEMBERED_DAYS}",
        channel_id=f"channel_id + n / {REMEMBERED_DAYS} % 3",
        user_id=f"1000 + n / {3 * REMEMBERED_DAYS}",
    )


async def _activity(server, size):
    await says(await server.command("mod activity"), "Who writes")
    return "counted"


CASES = [
    Case("stories in the library's search", 2_000, _browse, _stories),
    Case("stories given a new language", 2_000, _change_language, _stories),
    Case("characters in the directory", 2_000, _find, characters.crowd),
    Case("writers in the activity view", 100, _activity, _writers),
]
