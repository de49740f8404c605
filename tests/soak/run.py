"""The course of a run: set up, storm, restart, compare, play out, compare again."""

import asyncio
import json
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from copy import deepcopy
from random import Random

from tests.soak import channel_checks, faults, match_checks, reading, stored
from tests.soak.bots import Bot
from tests.soak.players import Table
from tests.soak.waiting import Stuck, until

_SERVERS = 2
_DRAIN_SECONDS = 40
_FINISH_SECONDS = 90
_MUST_HAPPEN = (
    *faults.COUNTS,
    "clicks: double",
    "clicks: simultaneous",
    "interactions repeated",
    "gateway drops",
    "gateway resumes",
    "kills in play",
    "prose stored",
    "XP earned",
)


class Run:
    def __init__(self, options, discord, folder, url, counts):
        self._options, self._discord, self._folder, self._url = options, discord, folder, url
        self._counts = counts
        self._random = Random(options.seed)
        self._bots = [
            Bot(discord, folder, url, shard, options.sabotage) for shard in range(options.processes)
        ]
        self._tables = list(self._lay_tables())
        self._shown, self._problems = [], []
        self._turns = Counter()
        self._turn_shown = [asyncio.Event() for _ in self._bots]
        discord.on_message = self._witness

    async def problems(self):
        try:
            await self._go_through()
        except* Stuck as group:
            self._problems += [f"stuck: {each}" for each in _leaves(group)]
        finally:
            await asyncio.gather(*(bot.kill() for bot in self._bots))
            self._keep_channels()
        return list(dict.fromkeys(self._problems))

    async def _go_through(self):
        await _together(bot.start() for bot in self._bots)
        await _together(table.make_characters() for table in self._tables)
        await self._storm()
        # Nobody acts until the first comparison, so the restart alone must get the posts out.
        self._counts["posts owed at the last start"] = await self._ask(stored.owed)
        await _together(bot.start() for bot in self._bots)
        await self._compare()
        await self._play_out()
        await self._compare()
        self._problems += [f"integrity: {each}" for each in await self._ask(stored.damage)]
        self._problems += [f"vacuous: too few {each}" for each in self._lacking()]

    def _lay_tables(self):
        channels, people = (4, 3) if self._options.quick else (8, 5)
        for _ in range(_SERVERS):
            guild_id, channel_ids = self._discord.add_guild(channels)
            bot = self._bots[self._discord.shard_of(guild_id)]
            for place, channel_id in enumerate(channel_ids):
                first = len(self._discord.guilds) * 1_000 + place * 10
                system, users = ("tgt", "3dt")[place % 2], range(first, first + people)
                yield Table(
                    self._discord, bot, channel_id, system, users, self._fork(), self._counts
                )

    def _fork(self):
        return Random(self._random.random())

    def _witness(self, message):
        self._shown.append(deepcopy(message))
        guild_id = self._discord.guild_of[int(message["channel_id"])]
        if reading.turn(message):
            shard = self._discord.shard_of(guild_id)
            self._turns[shard] += 1
            self._turn_shown[shard].set()

    @asynccontextmanager
    async def _playing(self, *, unruly):
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(table.play(unruly=unruly)) for table in self._tables]
            yield
            for task in tasks:
                task.cancel()

    async def _storm(self):
        calm, self._discord.fault = self._discord.fault, faults.Faults(self._fork(), self._counts)
        kills, shards = range(self._options.kills), len(self._bots)
        async with self._playing(unruly=True):
            await _together(
                self._harass(bot, kills[bot.shard :: shards], self._fork()) for bot in self._bots
            )
        self._discord.fault = calm
        self._counts["turn posts in the storm"] = self._turns.total()
        await _together(bot.kill() for bot in self._bots)

    async def _harass(self, bot, kills, random):
        for life, number in enumerate(kills):
            if life % 5 == 2:
                await bot.launch()
                await until(lambda: bot.up, bot.start_up * random.uniform(0.3, 1))
            else:
                await self._live(bot, life, random)
            bot.require_alive()
            self._counts["kills in play" if bot.up else "kills in start-up"] += 1
            await bot.kill()
            if number % 20 == 19:
                print(f"Kill {number + 1}: {self._turns.total()} turn posts", flush=True)

    async def _live(self, bot, life, random):
        """Its length is set in posts, so that a slow machine does as much as a fast one."""
        if not bot.up:
            await bot.start()
        quick = self._options.quick
        if life % 5 == 0:
            await self._posts(bot, random.randint(1, 5), 2)
            await self._drop_gateway()
        await self._posts(bot, random.randint(15, 25) if quick else random.randint(1, 20), 3)
        if life % 15 == 6:
            # Some lives must last until the bot sends, unasked, what the last one left owed.
            await asyncio.sleep(random.uniform(2, 3))
        elif life % 4 == 0:
            await self._worst_moment(bot)
        else:
            await asyncio.sleep(random.uniform(0, 0.1))

    async def _worst_moment(self, bot):
        """A post is out and not yet on the books. Chance alone seldom finds this."""
        self._turn_shown[bot.shard].clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await self._turn_shown[bot.shard].wait()

    async def _posts(self, bot, count, seconds):
        goal = self._turns[bot.shard] + count
        await until(lambda: self._turns[bot.shard] >= goal, seconds)

    async def _drop_gateway(self):
        gateway = self._discord.gateway
        before = gateway.resumes
        await gateway.drop()
        await until(lambda: gateway.resumes > before, 5)
        self._counts["gateway drops"] += 1
        self._counts["gateway resumes"] = gateway.resumes

    async def _play_out(self):
        self._counts["matches played out at the end"] = len(await self._ask(stored.live))
        async with self._playing(unruly=False):
            left = await self._wait_for_none(stored.live, _FINISH_SECONDS)
        self._problems += [f"cannot go on: match {each}" for each in left]
        for bot in self._bots:
            bot.require_alive()

    async def _compare(self):
        if owed := await self._wait_for_none(stored.owed, _DRAIN_SECONDS):
            self._problems.append(f"still owed: {owed} posts")
        stories, xp = await self._ask(stored.stories), await self._ask(stored.xp)
        self._problems += [
            *channel_checks.shown_is_stored(self._shown, stories),
            *channel_checks.stored_is_posted(self._discord, stories),
            *match_checks.rolled_once(stories, self._discord.interactions.values()),
            *match_checks.records_verify(stories),
            *match_checks.xp_adds_up(stories, xp),
        ]
        self._count(stories, xp)

    def _count(self, stories, xp):
        counts = self._counts
        counts["matches"] = len(stories)
        counts["matches closed by a 403"] = sum(map(channel_checks.refused_at_birth, stories))
        counts["moves stored"] = sum(len(story.moves) for story in stories)
        counts["prose stored"] = sum(len(story.prose) for story in stories)
        counts["XP earned"] = sum(xp.values())

    def _lacking(self):
        counts, kills = self._counts, self._options.kills
        least = dict.fromkeys(_MUST_HAPPEN, 1) | {"turn posts in the storm": max(20, 3 * kills)}
        least["kills in start-up"] = kills // 20
        yield from (f"{name}: {counts[name]}" for name in least if counts[name] < least[name])
        if counts["kills in play"] + counts["kills in start-up"] < kills:
            yield "kills"

    async def _wait_for_none(self, question, seconds):
        deadline = time.monotonic() + seconds
        while (left := await self._ask(question)) and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        return left

    async def _ask(self, question):
        return await stored.ask(self._url, question)

    def _keep_channels(self):
        posts = {each: self._discord.posts(each) for each in self._discord.messages}
        (self._folder / "channels.json").write_text(json.dumps(posts))


async def _together(jobs):
    async with asyncio.TaskGroup() as group:
        for job in jobs:
            group.create_task(job)


def _leaves(error):
    if not isinstance(error, BaseExceptionGroup):
        return [error]
    return [leaf for each in error.exceptions for leaf in _leaves(each)]
