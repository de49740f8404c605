"""Fills a database: a live and a finished match from the real use cases, then copies."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from bot.delivery.outbox.handlers import HANDLERS, base
from bot.model.owed_posts import PromptAgain
from bot.play.challenges import challenge_flow
from bot.play.challenges.challenge_flow import Player
from bot.play.characters import creation
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.play.fights import moves, standing_orders
from bot.play.match_lookup import HERE
from bot.storage.database import Database
from bot.storage.fights import matches
from tests.bench.copying import copy_rows
from tests.support.standin import payloads
from tests.support.world import LoadedDice

LIVE, CHANNELS = 10_000, 10
FINISHED, TEMPLATE = 1, 2
# Copies are numbered from here, and so are their players, characters and prompts.
FIRST = 1_000
# Stock fighters. Trovoada has a special attack, and Fagulha's prompt offers her spells.
FIGHTERS = {"tgt": ("Lil'Beasty", "MinotaurGuy"), "3dt": ("Trovoada", "Fagulha")}
OVERDUE = 400_000


async def seed(path, first_guild, history, live=LIVE, system="tgt"):
    """Live match FIRST + n is in the nth channel, and waits on its first player."""
    await _play_templates(path, system)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA synchronous=OFF")
        (length,) = db.execute(f"SELECT count(*) FROM steps WHERE match_id = {FINISHED}").fetchone()
        place = f"(n % {live})"
        guild = f"{first_guild} + ({place} / {CHANNELS} << 22)"
        channel = f"{guild} + 1 + n % {CHANNELS}"
        person = f"{FIRST} + 2 * {place} + {{}}"
        character = {
            "id": person.format("id - 1"),
            "user_id": person.format("id - 1"),
            "guild_id": guild,
        }
        copy_rows(db, "characters", "id <= 2", live, **character)
        own = dict.fromkeys(("id", "character_id"), person.format("id - 1"))
        copy_rows(db, "sheets", "id <= 2", live, **own)
        copy_rows(
            db, "standings", "1", live, sheet_id=person.format("sheet_id - 1"), guild_id=guild
        )
        for template, count, first in (
            (TEMPLATE, live, FIRST),
            (FINISHED, history // length, FIRST + live),
        ):
            key, own = f"{first} + n", f"match_id = {template}"
            waiting = {"live_in": channel, "prompt_id": key} if template == TEMPLATE else {}
            copy_rows(
                db,
                "matches",
                f"id = {template}",
                count,
                id=key,
                guild_id=guild,
                channel_id=channel,
                **waiting,
            )
            seat = dict.fromkeys(("user_id", "character_id"), person.format("number"))
            copy_rows(db, "seats", own, count, match_id=key, **seat)
            copy_rows(db, "steps", own, count, match_id=key, cause=f"({key}) * 1000 + number")
            line = dict.fromkeys(("user_id", "sheet_id"), person.format("seat"))
            copy_rows(db, "results", own, count, match_id=key, guild_id=guild, **line)
        db.commit()
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def show_prompts(discord, live=LIVE):
    """Puts each live match's prompt in its channel, or the bot would be busy posting them again."""
    for match_id, channel_id in enumerate(list(discord.guild_of)[:live], FIRST):
        discord.messages[channel_id][match_id] = payloads.message(match_id, channel_id, {})


def overdue(path, first_guild, count, when):
    """Live matches in servers of their own, whose turns all run out at that time."""
    guild, key = f"{first_guild} + (n / {CHANNELS} << 22)", f"{OVERDUE} + n"
    channel, due = f"{guild} + 1 + n % {CHANNELS}", f"'{when:%Y-%m-%d %H:%M:%S.%f}'"
    place = {"guild_id": guild, "channel_id": channel, "live_in": channel}
    with closing(sqlite3.connect(path)) as db, db:
        copy_rows(
            db, "matches", f"id = {TEMPLATE}", count, id=key, due_at=due, wake_at=due, **place
        )
        copy_rows(db, "seats", f"match_id = {TEMPLATE}", count, match_id=key)
        copy_rows(db, "steps", f"match_id = {TEMPLATE}", count, match_id=key, cause="NULL")


def unposted(path):
    """Leaves each of the overdue matches owed its prompt."""
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            "INSERT INTO posts (kind, detail, guild_id, channel_id, match_id, language, created_at)"
            " SELECT ?, ?, guild_id, channel_id, id, language, due_at FROM matches"
            f" WHERE id >= {OVERDUE}",
            (PromptAgain.kind, json.dumps({"v": 1, "data": vars(PromptAgain(0))})),
        )


async def _play_templates(path, system):
    database, dice = Database(f"sqlite:///{path}"), LoadedDice()
    await database.open()
    engine = Engine(database, lambda: datetime.now(UTC), dice)
    players = [Caller(user_id=n, name=f"Player {n}", guild_id=1, channel_id=2) for n in (1, 2)]

    async def play(use_case, player, *arguments, **named):
        done = await engine.run(use_case, player, *arguments, **named)
        for owed in done.owed:
            handler = HANDLERS[type(owed.post.payload)]
            found = await engine.ask(base.gather, handler, owed.post)
            await engine.run(base.confirm, handler, owed.post, found, 1)

    async def awaited(match_id):
        return (await database.transact(lambda conn: matches.get(conn, match_id))).awaited

    for player, name in zip(players, FIGHTERS[system], strict=True):
        await play(creation.create, player, system, name, {}, name)
    for match_id in (FINISHED, TEMPLATE):
        await play(challenge_flow.challenge, players[0], Player(2, "Player 2"))
        dice.load(6, 1)
        await play(challenge_flow.accept, players[1], match_id, 0)
        for player in players if system == "3dt" else ():
            # So that one press is a whole turn: the attack, the defence and the next prompt.
            await play(standing_orders.stance, player, HERE, order="never")
        while match_id == FINISHED and (seat := await awaited(match_id)):
            await play(moves.attack, players[seat.number], HERE, {})
    await database.close()
