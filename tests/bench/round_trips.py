"""Times what a player waits for when each request takes 100 ms, beside a bare bot."""

import asyncio
import sys
import time
from contextlib import asynccontextmanager
from functools import partial
from statistics import median

from tests.bench import seeding
from tests.bench.subjects import ROOT, WARM_UP
from tests.soak import reading
from tests.support import tagging
from tests.support.process import running
from tests.support.standin import StandIn
from tests.support.standin.board import CREATE, EPHEMERAL

DELAY, SAMPLES = 0.1, 30
_WRITER = seeding.FIRST - 1
_PICTURE_BYTES = 200_000
# A sample begins this many seconds after the last, so the work that follows a result is over.
_REST = 1.5 * DELAY


class _Bot:
    """One of the two bots, with a stand-in of its own. Each method is one job of a player's.

    Sample n is taken in the nth channel, which has a live match. A move with prose is made in the
    same channel as the plain move, and by the second player.
    """

    def __init__(self, discord, folder, **launch):
        folder.mkdir()
        self._discord, self.folder, self._launch = discord, folder, launch
        servers = range(seeding.LIVE // seeding.CHANNELS)
        self.guild_ids = [discord.add_guild(seeding.CHANNELS)[0] for _ in servers]
        self._channels = list(discord.guild_of)
        seeding.show_prompts(discord)

    @asynccontextmanager
    async def running(self):
        self._discord.latency.seconds = 0
        async with running(self._discord, self.folder, MESSAGE_CONTENT="true", **self._launch):
            await asyncio.sleep(WARM_UP)
            self._discord.latency.seconds = DELAY
            yield
            # The last originals are removed a second after their copies, and must not stay owed.
            await asyncio.sleep(2)
        await self._discord.gateway.drop()
        assert "ERROR" not in (self.folder / "bot.log").read_text()

    async def move(self, n):
        return await self._until_shown(self._press(n, "r1:attack:{}:1"), reading.turn)

    async def move_with_prose(self, n):
        channel_id, player = self._channels[n], seeding.FIRST + 2 * n + 1
        command = self._discord.command(channel_id, player, "attack", aim="Torso", post="I lunge.")
        waited = await self._until_shown(command, reading.turn)
        prose = self._discord.posts(channel_id)[-2]
        assert (_is_copy(prose), prose["content"]) == (True, "I lunge."), prose
        return waited

    async def panel(self, n):
        return await self._until_shown(self._press(n, "r1:more:{}"), _is_panel)

    async def home(self, n):
        command = self._discord.command(self._channels[n], seeding.FIRST + 2 * n, "start")
        return await self._until_shown(command, _is_panel)

    async def post(self, n, text="En garde!", **extra):
        typing = self._discord.type(self._channels[n], _WRITER, f"w: {text}", **extra)
        return await self._until_shown(typing, _is_copy)

    async def reply(self, n):
        answered = next(filter(_is_copy, self._discord.posts(self._channels[n])))
        return await self.post(n, reply_to=answered)

    async def picture(self, n):
        return await self.post(n, files=[self._discord.upload("map.png", bytes(_PICTURE_BYTES))])

    def _press(self, n, custom_id):
        match_id = seeding.FIRST + n
        prompt = self._discord.messages[self._channels[n]][match_id]
        return self._discord.click(prompt, seeding.FIRST + 2 * n, custom_id.format(match_id))

    async def _until_shown(self, action, is_result):
        """Returns the ms until the result can be seen, and the requests that it waited for."""
        shown = asyncio.Future()

        def note(event, message):
            if event == CREATE and not shown.done() and is_result(message):
                shown.set_result(time.perf_counter())

        self._discord.before_change, began = note, time.perf_counter()
        await action
        ended = await asyncio.wait_for(shown, 10)
        return (ended - began) * 1e3, self._discord.latency.waited_for(began, ended)


def _is_copy(message):
    return "webhook_id" in message


def _is_panel(message):
    """A refusal is private too, but it has no controls."""
    return message["flags"] & EPHEMERAL and message["components"]


# Each row has its job, and the most that it may take as a multiple of the bare bot's time.
_ROWS = {
    "the first post in a channel ever": (partial(_Bot.post, text="I am new here."), 1.15),
    "a typed post": (_Bot.post, 1.1),
    "  with dice": (partial(_Bot.post, text="I swing [[1d20+3]]."), 1.1),
    "  as a reply": (_Bot.reply, 1.1),
    "  with a picture": (_Bot.picture, 1.15),
    "a match's panel (More)": (_Bot.panel, 1.1),
    "the home panel (/start)": (_Bot.home, 1.1),
    "a move": (_Bot.move, 1.1),
    "a move with prose": (_Bot.move_with_prose, 1.15),
}
_ROWS_AFTER_A_RESTART = {"the first post since a restart": (_Bot.post, 1.15)}


async def measure(folder):
    print(f"\nMedian ms until the result shows, when each request takes {DELAY * 1e3:.0f} ms,")
    print("and the requests waited for, in a bare bot and then in Riposte:")
    async with StandIn() as one, StandIn() as other:
        command = (sys.executable, "-m", "tests.bench.bare")
        bare = _Bot(one, folder / "fewest", command=command, PYTHONPATH=str(ROOT))
        riposte = _Bot(other, folder / "round-trips")
        path = riposte.folder / "riposte.db"
        await seeding.seed(path, riposte.guild_ids[0], history=100_000)
        cast = [tagging.tagged(each, _WRITER, "Wren", "w:") for each in riposte.guild_ids[:SAMPLES]]
        await tagging.store(f"sqlite:///{path}", cast)
        for rows in (_ROWS, _ROWS_AFTER_A_RESTART):
            async with bare.running(), riposte.running():
                for title, (job, target) in rows.items():
                    _report(title, target, *await _take_turns(job, bare, riposte))


async def _take_turns(job, *bots):
    """For each bot, returns the job's median ms and the median of the requests waited for."""
    samples = [[] for _ in bots]
    for number in range(SAMPLES):
        for bot, taken in zip(bots, samples, strict=True):
            taken.append(await job(bot, number))
            await asyncio.sleep(_REST)
    return [[median(column) for column in zip(*taken, strict=True)] for taken in samples]


def _report(title, target, bare, riposte):
    figures = "".join(f"{ms:7.1f} ms ({requests:g})" for ms, requests in (bare, riposte))
    ratio = riposte[0] / bare[0]
    verdict = "met" if ratio <= target and riposte[1] <= bare[1] else "MISSED"
    print(f"{title:33}{figures} {ratio:5.2f}x  (target {target}x: {verdict})")
