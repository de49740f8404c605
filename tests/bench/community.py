"""Times the library, the directory and the activity view in a server of a million posts."""

import asyncio
import hashlib
import random
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import accumulate
from pathlib import Path
from statistics import median
from tempfile import gettempdir

from bot.play.characters import creation
from bot.play.prose import say
from bot.play.scenes import joining, opening
from bot.storage import schema
from tests.bench.copying import copy_rows
from tests.bench.heavy import LONGEST_WAIT_MS, bystanders
from tests.bench.heavy.case import ASKER, Server
from tests.bench.seeding import CHANNELS, seed
from tests.bench.subjects import Subject
from tests.support.process import running
from tests.support.standin import StandIn

POSTS, SCENES, CHARACTERS, WRITERS = 1_000_000, 2_000, 5_000, 500
TARGET_MS = 200
_LIVE, _CHANNELS, _SAMPLES, _WORDS = 3_000, 50, 9, 40
# Each request has a title, a command, its options, and some words that its answer must have.
REQUESTS = (
    ("a rare word", "library", {"search": "marzipan"}, "marzipan Ab"),
    ("a word in every post", "library", {"search": "the"}, "/channels/"),
    ("a word in 300,000 unseen posts", "library", {"search": "conspiracy"}, "conspiracy Ab"),
    ("a word and a character", "library", {"search": "the", "character": "Wren 7"}, "/channels/"),
    ("the list of stories", "library", {}, "The Inn"),
    ("the directory", "sheet find", {"search": "wren 12"}, "Wren 12"),
    ("the activity view", "mod activity", {}, "Who writes"),
)


def _fill(server, scene_id):
    """Each scene has an archived thread of its own, and three in ten of those are private."""
    chance, began = random.Random(1), datetime.now(UTC) - timedelta(minutes=POSTS)
    words = [f"w{number}" for number in range(20_000)]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    texts = [" ".join(chance.choices(words, cum_weights=weights, k=_WORDS)) for _ in range(9_973)]

    def scene(n):
        # Twenty scenes are played at a time.
        return (n - 1) // (20 * POSTS // SCENES) * 20 + n % 20 + 1

    def post(n):
        plot = "conspiracy " * (scene(n) % 10 < 3 or n == 5)
        return f"{'marzipan ' * (n == 4)}{plot}About the {texts[n % len(texts)]}"

    thread, parent = f"{server.id} + 1000 + {{}}", f"{server.id} + 1 + {{}} % {_CHANNELS}"
    here, writer = f"guild_id = {server.id}", f"1000 + {{}} % {WRITERS}"
    with closing(sqlite3.connect(server.path)) as db, db:
        db.execute("PRAGMA cache_size = -200000")
        db.create_function("scene", 1, scene)
        db.create_function("post", 1, post)
        db.create_function("minute", 1, lambda n: f"{began + timedelta(minutes=n):%F %T.%f}")
        copy, one = partial(copy_rows, db, start=1), f"{here} LIMIT 1"
        named = {"name": "'Wren ' || n", "user_id": writer.format("n")}
        copy("characters", one, CHARACTERS, description="post(n)", **named)
        copy(
            "scenes",
            one,
            SCENES,
            id=f"{scene_id} + n",
            title="'The Inn ' || n",
            channel_id=thread.format("n"),
            parent_id=parent.format("n"),
            status="'closed'",
            live_in="NULL",
        )
        own = f"{scene_id} + 1 + (n - 1) / 4"
        copy("roles", "NOT narrates LIMIT 1", 4 * SCENES, scene_id=own, number="n % 4", **named)
        db.execute(
            "INSERT INTO threads (channel_id, guild_id, public) SELECT channel_id, guild_id, "
            f"(id - {scene_id}) % 10 >= 3 FROM scenes WHERE parent_id IS NOT NULL"
        )
        copy(
            "prose",
            one,
            POSTS,
            text="post(n)",
            created_at="minute(n)",
            scene_id=f"{scene_id} + scene(n)",
            channel_id=thread.format("scene(n)"),
            parent_id=parent.format("scene(n)"),
            user_id=writer.format("(scene(n) * 4 + n / 20 % 4)"),
        )
        db.execute(
            "INSERT INTO pieces (message_id, prose_id, part, adopted) "
            f"SELECT id, id, 0, 0 FROM prose WHERE {here} AND parent_id IS NOT NULL"
        )
        db.execute(
            "INSERT INTO post_counts (guild_id, day, channel_id, user_id, parent_id, posts, words) "
            "SELECT guild_id, CAST(julianday(created_at) - julianday('0001-01-01') AS INT) + 1, "
            f"channel_id, user_id, parent_id, count(*), count(*) * {_WORDS} FROM prose "
            f"WHERE {here} AND parent_id IS NOT NULL GROUP BY 2, 3, 4"
        )


async def _build(server):
    await seed(server.path, StandIn().add_guild()[0], history=10_000, live=_LIVE)
    await server.engine.database.open()
    setting = opening.SceneOptions(
        title="The Inn", order="free", deadline=None, usual_narrator="Narrator"
    )
    scene = await server.play(opening.open_scene, server.caller(), setting)
    player = server.caller(ASKER + 1)
    await server.play(creation.create, player, "tgt", "Wren", {}, "Lil'Beasty")
    await server.play(joining.join, player, None)
    await server.play(say.say, player, say.SayRequest(text="Hello"))
    await server.engine.database.close()
    _fill(server, scene.id)


def _kept():
    """Returns where the database is kept between runs, until a revision or this file changes."""
    revisions = Path(schema.alembic_config().get_main_option("script_location"), "versions")
    sources = (Path(__file__), *sorted(revisions.glob("*.py")))
    digest = hashlib.sha256(b"".join(each.read_bytes() for each in sources)).hexdigest()
    return Path(gettempdir(), f"riposte-community-{digest[:12]}.db")


async def measure(folder):
    folder = folder / "community"
    folder.mkdir()
    async with StandIn() as discord:
        for _ in range(_LIVE // CHANNELS):
            discord.add_guild(CHANNELS)
        server = Server(discord, folder / "riposte.db", *discord.add_guild(_CHANNELS))
        if (kept := _kept()).exists():
            shutil.copy(kept, server.path)
        else:
            await _build(server)
            shutil.copy(server.path, folder / "whole.db")
            shutil.move(folder / "whole.db", kept)
        async with running(discord, folder) as process:
            subject = Subject(discord, process, folder, _LIVE)
            await bystanders(subject, asyncio.sleep(4))
            print(f"\n{POSTS:,} posts (targets: {TARGET_MS} ms, bystanders {LONGEST_WAIT_MS} ms):")
            print(f"{'':32}   first  median     CPU  bystanders' worst")
            for title, *request in REQUESTS:
                print(f"{title:32}", await _observe(subject, server, *request), flush=True)


async def _observe(subject, server, name, options, expected):
    """CPU is measured with nobody else about, and the times while bystanders take turns."""

    async def ask():
        began, asked = time.perf_counter(), await server.command(name, **options)
        async with asyncio.timeout(60):
            while expected not in (shown := str([asked.original, *asked.messages])):
                assert "Something went wrong" not in shown, shown
                await asyncio.sleep(0.002)
        took = (time.perf_counter() - began) * 1e3
        await asyncio.sleep(0.05)
        return took

    async def ask_often():
        return [await ask() for _ in range(_SAMPLES)]

    first, before = await ask(), subject.cpu_seconds()
    await ask_often()
    cpu = (subject.cpu_seconds() - before) / _SAMPLES * 1e3
    asking = asyncio.create_task(ask_often())
    worst = (await bystanders(subject, asking))[-1]
    usual = median(asking.result())
    met = usual <= TARGET_MS and worst <= LONGEST_WAIT_MS
    return (
        f"{first:4.0f} ms {usual:4.0f} ms {cpu:4.0f} ms {worst:4.0f} ms{'' if met else '  MISSED'}"
    )
