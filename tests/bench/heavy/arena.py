"""A server's books, its tournaments, and deadlines that fall together."""

import asyncio
import random
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.delivery.outbox.handlers import HANDLERS, base
from bot.play import outbox
from bot.play.arena.ladder import ratings
from bot.play.arena.moderation import rulings
from bot.play.arena.moderation.ruling_target import RulingTarget as Ruled
from bot.play.arena.tournaments import entries
from bot.play.challenges.challenge_flow import Player
from bot.play.challenges.terms import RequestedTerms
from bot.storage import rows
from bot.storage.arena import ledger, rated_lines
from bot.storage.arena.tables import results
from rules import brackets
from tests.bench import seeding
from tests.bench.copying import copy_rows
from tests.bench.heavy.case import Case, says
from tests.support.standin import payloads

# The ids of this server's people, characters, sheets and matches begin here.
FIRST = 500_000
PLAYERS = 200
_LARGEST = brackets.MOST[brackets.ELIMINATION]
_DUE_IN, _WATCHED = 12, 4


def _sql(server, statement):
    with closing(sqlite3.connect(server.path)) as db:
        return db.execute(statement).fetchone()[0]


async def _until(server, statement):
    while not await asyncio.to_thread(_sql, server, statement):  # noqa: ASYNC110
        await asyncio.sleep(0.25)


async def _all_posted(server):
    await _until(server, f"SELECT count(*) = 0 FROM posts WHERE guild_id = {server.id}")


async def _confirm(server, asked, control):
    await says(asked, control)
    buttons = asked.original["components"][0]["components"]
    custom_id = next(each["custom_id"] for each in buttons if control in each["custom_id"])
    pressed = await server.discord.click(asked.original, server.caller().user_id, custom_id)
    await pressed.answered()


async def rated_characters(server, count):
    own = f"{FIRST} + n"
    with closing(sqlite3.connect(server.path)) as db, db:
        copy = partial(copy_rows, db, count=count)
        copy("characters", "id = 1", id=own, user_id=own, guild_id=str(server.id))
        copy("sheets", "id = 1", id=own, character_id=own)
        copy("standings", "sheet_id = 1", sheet_id=own, guild_id=str(server.id))


async def season_of_results(server, size):
    """Duels among the same people, an hour apart. The first and the last can be overruled."""
    await rated_characters(server, PLAYERS)
    count, chance = size // 2, random.Random(size)
    pairs = [(0, 1), *(chance.sample(range(PLAYERS), 2) for _ in range(count - 2)), (0, 1)]
    server.kept |= {"oldest": FIRST, "newest": FIRST + count - 1}
    with closing(sqlite3.connect(server.path)) as db, db:
        place = {"guild_id": str(server.id), "channel_id": str(server.channels[0])}
        ended = f"datetime('now', (n - {count}) || ' hours') || '.000000'"
        finished, key = f"id = {seeding.FINISHED}", f"{FIRST} + n"
        copy_rows(db, "matches", finished, count, id=key, ended_at=ended, **place)
        for key in map(str, server.kept.values()):
            person = dict.fromkeys(("user_id", "character_id"), f"{FIRST} + number")
            copy_rows(db, "seats", f"match_{finished}", 1, match_id=key, **person)
            copy_rows(db, "steps", f"match_{finished}", 1, match_id=key, cause="NULL")
        times = db.execute(f"SELECT ended_at FROM matches WHERE id >= {FIRST} ORDER BY id")
        times = [datetime.fromisoformat(each).replace(tzinfo=UTC) for (each,) in times]
    await server.engine.database.transact(
        partial(_enter, server.id, zip(pairs, times, strict=True))
    )


def _enter(guild_id, duels, conn):
    template, held, lines = ledger.of_match(conn, seeding.FINISHED), {}, []
    for match_id, (pair, ended_at) in enumerate(duels, FIRST):
        shared = {"guild_id": guild_id, "match_id": match_id, "ended_at": ended_at}
        match = [
            replace(line, user_id=FIRST + n, sheet_id=FIRST + n, **shared)
            for line, n in zip(template, pair, strict=True)
        ]
        before = [held.get(line.sheet_id, ratings.NEWCOMER) for line in match]
        for line, rating in zip(match, ratings.after(match, before), strict=True):
            held[line.sheet_id] = line.rating = rating
        lines += match
    conn.execute(results.insert(), [rows.values(results, line) for line in lines])
    rated_lines.post_standings(conn, 1, held)


async def overrule(which, server, size):
    asked = await server.command("mod end", outcome="void", match=str(server.kept[which]))
    await _confirm(server, asked, "overrule")
    await _until(server, "SELECT count(*) = 0 FROM results WHERE stale = 1")
    voided = f"SELECT min(flaw) FROM results WHERE match_id = {server.kept[which]}"
    assert _sql(server, voided) == ledger.VOID
    return "re-rated"


async def new_season(server, size):
    await _confirm(server, await server.command("arena season"), "new-season")
    await _all_posted(server)
    return f"{_sql(server, 'SELECT count(name) FROM standings'):,} archived"


async def reward(server, size):
    await says(await server.command("arena rewards", level=2, title="the Bold"), "the Bold")
    await _all_posted(server)
    return "reviewed"


async def with_a_reward(server, size):
    await rated_characters(server, size)
    with closing(sqlite3.connect(server.path)) as db, db:
        db.execute(f"INSERT INTO rewards VALUES ({server.id}, 5, NULL, 1)")


async def sign_up(server, size):
    """As many as a knockout has room for."""
    moderator = server.caller()
    await server.play(
        entries.create, moderator, "Cup", brackets.ELIMINATION, None, RequestedTerms(), False
    )
    for number in range(min(size, _LARGEST)):
        await server.play(entries.add, moderator, Player(FIRST + number, "Player"), None, False)


async def _one_too_many(server):
    asked = await server.command("tournament add", member=payloads.User(FIRST - 1))
    await says(asked, str(_LARGEST))
    assert _sql(server, "SELECT count(*) FROM entrants") == _LARGEST
    return "entry refused"


async def start(server, size):
    if size > _LARGEST:
        return await _one_too_many(server)
    await server.command("tournament start")
    await _until(server, "SELECT count(*) FROM pairings")
    await _all_posted(server)
    return f"{_sql(server, 'SELECT count(match_id) FROM pairings')} matches begun"


async def second_round(server, size):
    await sign_up(server, size)
    if size > _LARGEST:
        return
    moderator, before = server.caller(), _sql(server, "SELECT max(id) FROM matches")
    await _play_through(server, entries.start, moderator)
    server.kept["first"] = before + 1
    for number in range(size // 2):
        win = rulings.Verdict(rulings.WIN, 0)
        await _play_through(server, rulings.end, moderator, Ruled(before + 1 + number, None), win)


async def _play_through(server, use_case, *arguments):
    """Also takes the posts that become owed as others arrive."""
    await server.play(use_case, *arguments)
    while owed := await server.engine.ask(outbox.all_owed):
        handler = HANDLERS[type(owed[0].payload)]
        found = await server.engine.ask(base.gather, handler, owed[0])
        await server.engine.run(base.confirm, handler, owed[0], found, server.discord.snowflake())


async def overrule_in_bracket(server, size):
    if size > _LARGEST:
        return await _one_too_many(server)
    winner = _sql(
        server, f"SELECT name FROM seats WHERE match_id = {server.kept['first']} AND number = 1"
    )
    asked = await server.command("mod end", outcome=winner, match=str(server.kept["first"]))
    await _confirm(server, asked, "overrule")
    await _all_posted(server)
    return f"{_sql(server, 'SELECT count(*) FROM pairings WHERE winner = second')} redrawn"


async def due_together(server, size):
    first_guild, *_ = [server.discord.add_guild(seeding.CHANNELS)[0] for _ in range(size // 10)]
    server.kept["due"] = time.time() + _DUE_IN
    seeding.overdue(server.path, first_guild, size, datetime.now(UTC) + timedelta(seconds=_DUE_IN))


async def watch_deadlines(server, size):
    await asyncio.sleep(server.kept["due"] + _WATCHED - time.time())
    waiting = _sql(server, "SELECT count(*) FROM matches WHERE wake_at <= datetime('now')")
    return f"{size - waiting} served in {_WATCHED} s"


CASES = [
    Case("results: overrule the newest", 5_000, partial(overrule, "newest"), season_of_results),
    Case("results: overrule the oldest", 5_000, partial(overrule, "oldest"), season_of_results),
    Case("rated characters: new season", 1_000, new_season, rated_characters),
    Case("members: a reward changes", 1_000, reward, with_a_reward),
    Case("entrants: start a knockout", _LARGEST, start, sign_up),
    Case("entrants: overrule in a knockout", _LARGEST, overrule_in_bracket, second_round),
    Case("deadlines at once", 300, watch_deadlines, due_together),
]
