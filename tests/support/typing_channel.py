"""A channel on the stand-in, in which people type to the real `riposte run`."""

import sqlite3
from contextlib import asynccontextmanager, closing

from tests.soak.waiting import until
from tests.support import tagging
from tests.support.forking import running
from tests.support.standin import Refused, StandIn
from tests.support.standin.board import CREATE

ALICE, BOB, CAROL = 11, 12, 13
WEBHOOK = ("POST", "/webhooks/{webhook}/{token}")
PATIENCE = 60


class Room:
    """One channel, in which Alice has Wren and Kaede, and Carol has Odo."""

    def __init__(self, discord, folder):
        self.discord, self.folder = discord, folder
        self.guild_id, (self.channel_id,) = discord.add_guild()

    def running(self):
        return running(self.discord, self.folder, MESSAGE_CONTENT="true")

    async def type(self, text, user_id=ALICE):
        return await self.discord.type(self.channel_id, user_id, text)

    def limit(self, seconds=0.3):
        """Has the webhook refuse every post, until this is called with 0."""
        self.discord.buckets[self.channel_id].closed_for = seconds

    async def has_waiting(self, posts):
        assert await until(lambda: self.count("posts") == posts, PATIENCE)

    def said(self):
        """Returns who said what in the channel, leaving out Bob's messages."""
        posts = self.discord.posts(self.channel_id)
        theirs = (each for each in posts if each["author"]["id"] != str(BOB))
        return [(each["author"]["username"], each["content"]) for each in theirs]

    def count(self, table):
        with closing(sqlite3.connect(self.folder / "riposte.db")) as db:
            return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

    async def settles_on(self, *expected):
        await until(lambda: self.said() == list(expected) and not self.count("posts"), PATIENCE)
        assert (self.said(), self.count("posts")) == (list(expected), 0)
        assert "ERROR" not in (self.folder / "bot.log").read_text()

    async def type_and_kill(self, text, moment, *, takes_effect):
        """Types a message, and kills the bot during its first request of the kind `moment`."""

        def kill(event, message):
            if event == moment and ("webhook_id" in message) == (event == CREATE):
                bot.kill()
                if not takes_effect:
                    raise Refused(503, 0)

        async with self.running() as bot:
            self.discord.before_change = kill
            original = await self.type(text)
            assert await until(lambda: bot.returncode, PATIENCE)
        self.discord.before_change = lambda event, message: None
        return original


@asynccontextmanager
async def typing_room(folder):
    async with StandIn() as discord:
        room = Room(discord, folder)
        cast = [(ALICE, "Wren", "w:"), (ALICE, "Kaede", "k:"), (CAROL, "Odo", "o:")]
        characters = [tagging.tagged(room.guild_id, *each) for each in cast]
        await tagging.store(f"sqlite:///{folder}/riposte.db", characters)
        yield room
        assert not discord.board.ghosts
