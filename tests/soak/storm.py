"""Life after life of the bot, under faults, until everything that must happen has happened."""

import asyncio
from collections import Counter
from random import Random

from bot.storage import owed_posts
from tests.soak import faults, stored
from tests.soak.ambushes import Ambushes
from tests.soak.tables import MISBEHAVIOUR
from tests.soak.waiting import together, until, until_none

# How many more than were asked for, before a run gives up on what has not happened.
_SPARE_KILLS = 40
# Once a post has been owed through this many lives, play pauses. It goes on when the bot has caught
# up, or has got no further for these seconds.
_LIVES_OWED, _QUIET_SECONDS = 10, 30


class Storm:
    def __init__(self, discord, bots, town, url, counts, *, keeps_going):
        self._discord, self._bots, self._town = discord, bots, town
        self._url, self._counts = url, counts
        moments = [*dict.fromkeys(each for feature in town.features for each in feature.moments)]
        self._ambushes = Ambushes(discord, moments, counts)
        self._aims = [each.name for each in moments]
        self._goals = [
            *(goal for feature in town.features for goal in feature.goals),
            *self._aims,
            *faults.COUNTS,
            *MISBEHAVIOUR,
            "gateway resumes",
            "kills in start-up",
        ]
        self._kills, self._problems = 0, []
        self._lives_owed, self._keeps_going = Counter(), keeps_going

    async def rage(self, kills, random):
        """Leaves the bots dead. Returns complaints."""
        discord = self._discord
        calm, discord.fault = discord.fault, faults.Faults(Random(random.random()), self._counts)
        async with self._town.playing(self._town.tables, unruly=True):
            await together(self._harass(bot, kills, Random(random.random())) for bot in self._bots)
        discord.fault = calm
        return self._problems or [f"vacuous: no {each}" for each in await self._lacking()]

    async def _harass(self, bot, kills, random):
        for life in range(kills + _SPARE_KILLS):
            if self._problems and not self._keeps_going:
                return
            lacking = []
            if self._kills >= kills:
                if not (lacking := await self._lacking()):
                    return
                print(f"Going on after kill {self._kills}, for {'; '.join(lacking)}", flush=True)
                self._town.leave_to(lacking)
            if life % 8 == 2 or (life > 2 and not self._counts["kills in start-up"]):
                bot.launch()
                await until(lambda: bot.up, bot.start_up * random.uniform(0.3, 0.9))
            else:
                await self._live(bot, life, random, lacking)
            bot.require_alive()
            self._counts["kills in play" if bot.up else "kills in start-up"] += 1
            await bot.kill()
            for feature in self._town.features:
                self._note(await feature.after_a_kill(bot))
            self._kills += 1
            if self._kills % 20 == 0:
                print(f"Kill {self._kills}: {self._town.turns.total()} turn posts", flush=True)

    def _note(self, problems):
        for each in (each for each in problems if each not in self._problems):
            print(f"FAIL after kill {self._kills}: {each}", flush=True)
            self._problems.append(each)

    async def _live(self, bot, life, random, lacking):
        """Its length is set in posts, so that a slow machine does as much as a fast one.

        `lacking` has what the storm goes on for, once it has had the kills that were asked for.
        """
        if not bot.up:
            await bot.start()
        await self._let_catch_up(bot)
        if lacking and set(lacking) <= set(self._aims):
            await self._ambushes.lay(bot)
            return
        if life % 5 == 0:
            await self._posts(bot, random.randint(1, 5))
            await self._drop_gateway(bot)
        await self._posts(bot, random.randint(1, 24))
        if life % 3 == 1 or lacking:
            # These last until the bot has done, unasked, what fell due while it was dead.
            self._note(await self._town.deadlines.served(bot))
        if random.random() < 0.6 or not all(self._counts[name] for name in self._aims):
            await self._ambushes.lay(bot)
        else:
            await asyncio.sleep(random.uniform(0, 0.1))

    async def _let_catch_up(self, bot):
        """Pauses play for a bot that is falling behind, as it can when it lives for a second.

        Each start must read a channel's history before it repeats a post there, and Discord's limit
        on requests may leave no time to get further.
        """

        async def owed():
            posts = await stored.ask(self._url, lambda conn: owed_posts.owed(conn, bot.shards))
            return {each.id for each in posts}

        self._lives_owed.update(waiting := await owed())
        if not any(self._lives_owed[each] >= _LIVES_OWED for each in waiting):
            return
        self._counts["pauses for the bot to catch up"] += 1

        async def still_waiting():
            return waiting & await owed()

        async with bot.left_alone():
            await until_none(still_waiting, _QUIET_SECONDS)
        self._lives_owed.clear()

    async def _posts(self, bot, count):
        turns = self._town.turns
        goal = turns[bot.shard] + count
        await until(lambda: turns[bot.shard] >= goal, 30)

    async def _drop_gateway(self, bot):
        gateway = self._discord.gateway
        before = gateway.resumes
        await gateway.drop(bot.shard)
        await until(lambda: gateway.resumes > before, 30)
        self._counts["gateway resumes"] = gateway.resumes

    async def _lacking(self):
        self._town.tally(await stored.ask(self._url, stored.books))
        return [name for name in self._goals if not self._counts[name]]
