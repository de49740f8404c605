"""The course of a run: set up, storm, restart, compare, outage, play out, compare, restore."""

import asyncio
import json
import re
import time
from random import Random

from rules.errors import Refusal
from tests.soak import outage, stored
from tests.soak.bots import Bot
from tests.soak.features.base import Evidence
from tests.soak.outage import Outage
from tests.soak.restore import Restore
from tests.soak.storm import Storm
from tests.soak.town import Town
from tests.soak.waiting import Stuck, together, until_none
from tests.support import tagging


class Run:
    def __init__(self, options, discord, folder, url, counts):
        self._options, self._discord, self._folder, self._url = options, discord, folder, url
        self._counts = counts
        self._random = Random(options.seed)
        self._bots = [
            Bot(discord, folder, url, shard, options.sabotage) for shard in range(options.processes)
        ]
        self._town = Town(discord, self._bots, url, self._random, counts, options.only)
        self._problems = []

    async def problems(self):
        began = time.monotonic()
        try:
            for stage in self._stages():
                await stage()
                name = stage.__name__.strip("_").replace("_", "-")
                print(f"{time.monotonic() - began:.0f} s: {name} done", flush=True)
                if self._problems and stage == self._storm and not self._options.keep_going:
                    break
        except* Stuck as group:
            self._problems += [f"stuck: {each}" for each in _leaves(group)]
        finally:
            await asyncio.gather(*(bot.kill() for bot in self._bots))
            self._keep_channels()
        return list(dict.fromkeys(self._problems))

    def _stages(self):
        yield from (self._set_up, self._storm, self._restart)
        if "deadlines" in self._options.only:
            yield self._outage
        yield self._play_out
        if "typing" in self._options.only:
            yield self._restore

    async def _set_up(self):
        features = self._town.features
        await tagging.store(self._url, [one for each in features for one in each.characters()])
        for feature in features:
            await feature.prepare()
        await together(bot.start() for bot in self._bots)
        await together(table.set_up() for table in self._town.tables)

    async def _storm(self):
        parts = (self._discord, self._bots, self._town, self._url, self._counts)
        storm = Storm(*parts, keeps_going=self._options.keep_going)
        self._problems += await storm.rage(self._options.kills, self._random)

    async def _restart(self):
        """Nobody acts until the comparison, so the restart alone must get the posts out."""
        self._counts["posts owed at the last start"] = await self._ask(stored.owed)
        await together(bot.start() for bot in self._bots)
        self._problems += await self._town.deadlines.served(*self._bots)
        self._problems += await self._town.backlogs.caught_up()
        await self._compare()
        self._problems += await self._town.typing.in_the_calm()

    async def _outage(self):
        town, quick = self._town, self._options.quick
        await self._settled()
        await together(bot.kill() for bot in self._bots)
        down = Outage(self._discord, self._bots, town.deadlines, self._url, self._counts)
        await down.begin()
        async with town.playing(
            [each for each in town.tables if each.plays_in_outage], unruly=False
        ):
            await down.end(probes=1 if quick else 2)
            if quick:
                await town.deadlines.rouse()
            self._problems += await down.aftermath()
        self._problems += [f"vacuous: no {each}" for each in outage.GOALS if not self._counts[each]]

    async def _play_out(self):
        tables = self._town.tables
        async with self._town.playing(tables, unruly=False):
            left = await until_none(lambda: self._ask(stored.unfinished))
        self._problems += [f"cannot go on: {each}" for each in left]
        await self._compare()
        if not left:
            for found in await together(table.in_the_calm() for table in tables):
                self._problems += found
            await self._compare()
        self._problems += [f"integrity: {each}" for each in await self._ask(stored.damage)]

    async def _restore(self):
        """It comes last, since the database then knows less than the channels do."""
        restore = Restore(self._discord, self._town, self._folder, self._url, self._counts)
        tables = [each for each in self._town.tables if each.plays_in_backup]
        async with self._town.playing(tables, unruly=True):
            await restore.back_up()
        await self._settled()
        await together(bot.stop() for bot in self._bots)
        await restore.restore()
        await together(bot.start() for bot in self._bots)
        await self._settled()
        self._problems += restore.complaints()
        self._problems += _unexpected((self._folder / "bot.log").read_text())
        self._problems += [f"integrity: {each}" for each in await self._ask(stored.damage)]

    async def _compare(self):
        books, log = await self._settled(), (self._folder / "bot.log").read_text()
        evidence = Evidence(self._discord, books, self._town.shown, log)
        for feature in self._town.features:
            try:
                self._problems.extend(feature.check(evidence))
            except Refusal as refusal:
                self._problems.append(f"record: a stored match replays to {refusal.code}")
        self._problems += _unexpected(log)
        self._town.tally(books)
        for bot in self._bots:
            bot.require_alive()

    async def _settled(self):
        """The books, as read while nothing was owed and the bots asked for no change."""
        while True:
            if owed := await until_none(lambda: self._ask(stored.owed)):
                raise Stuck(f"{owed} posts are still owed")
            changes = self._changes()
            books = await self._ask(stored.books)
            if not await self._ask(stored.owed) and self._changes() == changes:
                return books

    def _changes(self):
        """Leaves out reads, since a bot goes on for long looking for what it missed while down."""
        return sum(n for (method, _route), n in self._discord.requests.items() if method != "GET")

    async def _ask(self, question):
        return await stored.ask(self._url, question)

    def _keep_channels(self):
        posts = {
            each: list(self._discord.messages[each].values()) for each in self._discord.messages
        }
        (self._folder / "channels.json").write_text(json.dumps(posts))


def _unexpected(log):
    """The errors in the log, but for those that end in an answer from Discord."""
    for record in re.split(r"^(?=\d{4}-\d\d-\d\d )", log, flags=re.MULTILINE)[1:]:
        head = record.partition("\n")[0]
        # An exception is named on the line after its traceback's indented ones.
        *_, last = [head, *re.findall(r"^ .*\n(\S.*)", record, flags=re.MULTILINE)]
        if " ERROR " in head and not last.startswith("discord.errors."):
            yield f"logged: {last}"


def _leaves(error):
    if not isinstance(error, BaseExceptionGroup):
        return [error]
    return [leaf for each in error.exceptions for leaf in _leaves(each)]
