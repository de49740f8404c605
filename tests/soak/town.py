"""Three servers, with everybody in them, and a record of all that they were shown."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from copy import deepcopy
from functools import partial
from itertools import count
from random import Random

from tests.soak import reading
from tests.soak.features.abilities import Abilities
from tests.soak.features.applications import Applications
from tests.soak.features.backlogs import Backlogs
from tests.soak.features.belts import Belts
from tests.soak.features.campaigns import Campaigns
from tests.soak.features.deadlines import Deadlines
from tests.soak.features.duels import Duels
from tests.soak.features.lobbies import Lobbies
from tests.soak.features.reactions import Reactions
from tests.soak.features.rewards import Rewards
from tests.soak.features.scenes import Scenes
from tests.soak.features.threads import Threads
from tests.soak.features.tournaments import Tournaments
from tests.soak.features.typed import Typing
from tests.soak.tables import Site

# The channels of each server.
_CHANNELS = (19, 19, 2)
FEATURES = {
    each.__name__.lower(): each
    for each in (
        *(Duels, Abilities, Threads, Lobbies, Tournaments, Scenes, Rewards),
        *(Campaigns, Applications, Belts, Reactions, Backlogs, Deadlines, Typing),
    )
}


class Town:
    def __init__(self, discord, bots, url, random, counts, chosen):
        """Duels are always played, since the bot's lives are measured in their posts."""
        self._discord, self._bots, self._random, self._counts = discord, bots, random, counts
        every = {name: each(discord, url, counts) for name, each in FEATURES.items()}
        self.features = [each for name, each in every.items() if name in ("duels", *chosen)]
        # The run's stages call on these. One that is not chosen has no people, and does nothing.
        self.backlogs, self.deadlines = every["backlogs"], every["deadlines"]
        self.typing = every["typing"]
        self.shown = []
        # Turn posts, by shard.
        self.turns = Counter()
        self._users = count(1_000, 10)
        for server in range(len(_CHANNELS)):
            self._settle(server)
        discord.on_message = self._witness

    @property
    def tables(self):
        return [table for feature in self.features for table in feature.tables]

    @asynccontextmanager
    async def playing(self, tables, *, unruly):
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(table.play(unruly=unruly)) for table in tables]
            if unruly:
                tasks += [group.create_task(desk.write()) for desk in self.typing.desks]
            yield
            for task in tasks:
                task.cancel()
        for table in tables:
            table.rests = False

    def leave_to(self, lacking):
        """Rests the features that have no part in what is lacking. Duels never rest."""
        for feature in self.features:
            own = {*feature.goals, *(each.name for each in feature.moments)}
            for table in feature.tables:
                table.rests = own.isdisjoint(lacking) and not isinstance(feature, Duels)

    def tally(self, books):
        for feature in self.features:
            for name, done in feature.tally(books, self.shown).items():
                self._counts[name] = done

    def _settle(self, server):
        _guild_id, channel_ids = self._discord.add_guild(_CHANNELS[server])
        site = partial(self._site, iter(channel_ids))
        for feature in (each for each in self.features if server in each.servers):
            feature.tables += feature.lay_tables(site, server)
            if feature is self.typing:
                # One beside the first table, and one in a channel of its own.
                feature.lay_desks(self._site(iter(channel_ids)), site())

    def _site(self, free):
        discord, channel_id, first = self._discord, next(free), next(self._users)
        bot = self._bots[discord.shard_of(discord.guild_of[channel_id])]
        random = Random(self._random.random())
        return Site(discord, bot, channel_id, range(first, first + 10), random, self._counts)

    def _witness(self, message):
        self.shown.append(deepcopy(message))
        if reading.turn(message):
            guild_id = self._discord.guild_of[int(message["channel_id"])]
            self.turns[self._discord.shard_of(guild_id)] += 1
