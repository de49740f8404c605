"""The processes under measurement, each with a stand-in of its own."""

import asyncio
import sys
import time
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

from tests.bench.seeding import CHANNELS, FIRST, LIVE, seed, show_prompts
from tests.support import tagging
from tests.support.process import running
from tests.support.standin import StandIn

ROOT = Path(__file__).parents[2]
# discord.py waits two seconds for more servers before it is ready.
WARM_UP = 4


class Subject:
    def __init__(self, discord, process, folder, live=LIVE):
        self._live = live
        self.discord, self.process, self.folder = discord, process, folder
        self._channels = list(discord.guild_of)
        self._turns = count()
        show_prompts(discord, live)

    def cpu_seconds(self):
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(each.read_text().split()[0]) for each in threads) / 1e9

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def forget_peak(self):
        """Returns the megabytes in use now, which the peak starts from again."""
        Path(f"/proc/{self.process.pid}/clear_refs").write_text("5")
        return self.peak_megabytes()

    async def turn(self):
        """Presses Attack in a match that has not been touched yet. The stride spreads them out."""
        number = next(self._turns)
        assert number < self._live, "the run has used up its matches"
        number = number * 7_919 % self._live
        channel_id, match_id = self._channels[number], FIRST + number
        prompt = self.discord.messages[channel_id][match_id]
        return await self.discord.click(prompt, FIRST + 2 * number, f"r1:attack:{match_id}:1")

    async def command(self, number, name, **options):
        """In an option, `{match}` stands for the id of the asker's live match."""
        number = number * 7_919 % len(self._channels)
        if "{match}" in str(options):
            # Of the last thousand, whose ids are the end of no other's.
            number = self._live - 1 - number % 1_000
        options = {key: each.format(match=FIRST + number) for key, each in options.items()}
        return await self.discord.command(
            self._channels[number], FIRST + 2 * number, name, **options
        )

    async def type(self, channel_id, user_id, text):
        """Returns the seconds until the message's copy reaches the webhook."""
        copied = asyncio.Future()

        def note(message):
            if "webhook_id" in message:
                copied.set_result(time.perf_counter())

        self.discord.on_message, typed = note, time.perf_counter()
        await self.discord.type(channel_id, user_id, text)
        return await asyncio.wait_for(copied, 10) - typed


@asynccontextmanager
async def floor(folder, **settings):
    folder.mkdir()
    async with StandIn() as discord:
        discord.add_guild()
        command = (sys.executable, "-m", "tests.bench.floor")
        async with running(discord, folder, command, PYTHONPATH=str(ROOT), **settings) as process:
            yield Subject(discord, process, folder, live=0)


@asynccontextmanager
async def riposte(folder, history, cast=lambda guild_id: (), system="tgt", **settings):
    folder.mkdir()
    async with StandIn() as discord:
        guilds = [discord.add_guild(CHANNELS)[0] for _ in range(LIVE // CHANNELS)]
        await seed(folder / "riposte.db", guilds[0], history, system=system)
        await tagging.store(f"sqlite:///{folder}/riposte.db", cast(guilds[0]))
        discord.limits_webhooks = False
        async with running(discord, folder, **settings) as process:
            await asyncio.sleep(WARM_UP)
            yield Subject(discord, process, folder)
