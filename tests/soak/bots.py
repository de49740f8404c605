"""One shard's process, through all its lives."""

import asyncio
import time
from contextlib import AsyncExitStack, asynccontextmanager

from bot.storage.shards import Shards
from tests.soak.sabotage import KINDS
from tests.soak.waiting import Stuck, require, until
from tests.support import forking
from tests.support.standin.gateway import IDENTIFIES_A_DAY

_AT_ONCE = 4


class Bot:
    def __init__(self, discord, folder, url, shard, sabotage):
        self.shard, self.shards = shard, Shards(discord.shard_count, (shard,))
        # Its own, so that the stand-in can tell whose requests it has turned away.
        self.token = f"stand.in.shard{shard}"
        # Seconds that the last whole start took.
        self.start_up = 0
        self.lives = 0
        # People hold it until the bot has heard them, so that a slow machine is not swamped.
        self.attention = asyncio.Semaphore(_AT_ONCE)
        self._discord, self._folder = discord, folder
        self._process = self._stale_session = None
        self._shot = False
        self._sabotage = [KINDS[each] for each in sabotage]
        self._settings = {
            "DATABASE_URL": url,
            "MESSAGE_CONTENT": "true",
            "DISCORD_TOKEN": self.token,
        }
        if discord.shard_count > 1:
            self._settings |= {"SHARD_COUNT": str(discord.shard_count), "SHARD_IDS": str(shard)}

    @property
    def up(self):
        """Stays true while a dropped gateway is being resumed."""
        return bool(self._process) and self._session() is not self._stale_session

    @asynccontextmanager
    async def left_alone(self):
        """Takes all of its attention, so that nobody acts meanwhile."""
        async with AsyncExitStack() as held:
            for _ in range(_AT_ONCE):
                await held.enter_async_context(self.attention)
            yield

    async def hears(self, *interactions):
        life = self._process
        await until(
            lambda: self._process is not life or not self.up or all(i.heard for i in interactions),
            30,
        )

    def launch(self):
        self.lives += 1
        # A long run has more log-ins than Discord allows in a day, and the bot would wait for more.
        self._discord.gateway.identifies_left = IDENTIFIES_A_DAY
        self._stale_session, self._shot = self._session(), False
        self._process = forking.start(self._discord, self._folder, self._sabotage, **self._settings)

    async def start(self):
        began = time.monotonic()
        self.launch()
        await require(
            lambda: self.up or self._process.returncode is not None,
            f"shard {self.shard} to connect",
        )
        self.require_alive()
        self.start_up = time.monotonic() - began

    def require_alive(self):
        if (code := self._process.returncode) is not None and not self._shot:
            raise Stuck(f"shard {self.shard} exited by itself, with status {code}")

    def shoot(self):
        """Kills it this instant, even in the middle of a request. `kill` must still follow."""
        self._shot = True
        self._process.kill()

    async def stop(self):
        """Asks it to stop, as a host would."""
        self._process.terminate()
        await self._process.wait()
        self._process = None

    async def kill(self):
        doomed, self._process = self._process, None
        if doomed and doomed.returncode is None:
            if not self._shot:
                doomed.kill()
            await doomed.wait()

    def _session(self):
        return self._discord.gateway.sessions.get(self.shard)
