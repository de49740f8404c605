"""Fills a database: a live and a finished match from the real use cases, then copies."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from bot.play import challenges, characters, moves, outbox
from bot.play.access import HERE
from bot.play.challenges import Player
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.storage.database import Database
from tests.support.world import LoadedDice

LIVE, CHANNELS = 10_000, 10
FINISHED, TEMPLATE = 1, 2
# Copies are numbered from here, and so are their players, characters and prompts.
FIRST = 1_000


async def seed(path, first_guild, history):
    """Live match FIRST + n is in the nth channel, and waits on its first player."""
    await _play_templates(path)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA synchronous=OFF")
        (length,) = db.execute(f"SELECT count(*) FROM steps WHERE match_id = {FINISHED}").fetchone()
        place = f"(n % {LIVE})"
        guild = f"{first_guild} + ({place} / {CHANNELS} << 22)"
        channel = f"{guild} + 1 + n % {CHANNELS}"
        person = f"{FIRST} + 2 * {place} + {{}}"
        character = {
            "id": person.format("id - 1"),
            "user_id": person.format("id - 1"),
            "guild_id": guild,
        }
        _copy(db, "characters", "id <= 2", LIVE, **character)
        _copy(
            db,
            "standings",
            "1",
            LIVE,
            character_id=person.format("character_id - 1"),
            guild_id=guild,
        )
        for template, count, base in (
            (TEMPLATE, LIVE, FIRST),
            (FINISHED, history // length, FIRST + LIVE),
        ):
            key, own = f"{base} + n", f"match_id = {template}"
            live = {"live_in": channel, "prompt_id": key} if template == TEMPLATE else {}
            _copy(
                db,
                "matches",
                f"id = {template}",
                count,
                id=key,
                guild_id=guild,
                channel_id=channel,
                **live,
            )
            seat = dict.fromkeys(("user_id", "character_id"), person.format("number"))
            _copy(db, "seats", own, count, match_id=key, **seat)
            _copy(db, "steps", own, count, match_id=key, cause=f"({key}) * 1000 + number")
            line = dict.fromkeys(("user_id", "character_id"), person.format("seat"))
            _copy(db, "results", own, count, id="NULL", match_id=key, guild_id=guild, **line)
        db.commit()
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _copy(db, table, where, count, **changed):
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changed.get(column, f'"{column}"') for column in columns)
    db.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table} WHERE {where}")
    db.execute(
        "WITH RECURSIVE copies(n) AS "
        f"(SELECT 0 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < {count}) "
        f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN original"
    )
    db.execute("DROP TABLE original")


async def _play_templates(path):
    database, dice = Database(f"sqlite:///{path}"), LoadedDice()
    await database.open()
    engine = Engine(database, lambda: datetime.now(UTC), dice)
    players = [Caller(user_id=n, name=f"Player {n}", guild_id=1, channel_id=2) for n in (1, 2)]

    async def play(use_case, player, *arguments):
        done = await engine.run(use_case, player, *arguments)
        for owed in done.owed:
            await engine.run(outbox.confirm, owed.post, 1, engine.now())
        return done.owed and done.owed[0].material

    for player, name in zip(players, ("Lil'Beasty", "MinotaurGuy"), strict=True):
        await play(characters.create, player, "tgt", name, {}, name)
    for match_id in (FINISHED, TEMPLATE):
        await play(challenges.challenge, players[0], Player(2, "Player 2"))
        dice.load(20, 1)
        bout = (await play(challenges.accept, players[1], match_id, 0)).bout
        while match_id == FINISHED and bout.awaited:
            bout = (await play(moves.attack, players[bout.awaited.number], HERE, {})).bout
    await database.close()
