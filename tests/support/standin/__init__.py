"""A small Discord on 127.0.0.1, for driving the real `riposte run` over the wire."""

import asyncio
import time
from collections import Counter
from itertools import count

from aiohttp import web

from tests.support.standin import payloads
from tests.support.standin.gateway import Gateway
from tests.support.standin.rest import Fault, Rest

__all__ = ["Fault", "StandIn"]

ANSWER_WITHIN = 3.0


class Interaction:
    def __init__(self, payload):
        self.payload = payload
        self.id = int(payload["id"])
        self.channel_id = int(payload["channel_id"])
        self.sent_at = time.perf_counter()
        # Seconds to its answer, that answer's body, and the messages that it made.
        self.took = None
        self.answer = None
        self.messages = []
        self.original = None
        self._answered = asyncio.Event()

    @property
    def expired(self):
        return time.perf_counter() - self.sent_at > ANSWER_WITHIN

    def note_answer(self, body):
        self.took, self.answer = time.perf_counter() - self.sent_at, body
        self._answered.set()

    async def answered(self):
        """Whether an answer came in time."""
        try:
            async with asyncio.timeout(ANSWER_WITHIN):
                return await self._answered.wait()
        except TimeoutError:
            return False


class StandIn:
    """Use as `async with StandIn() as discord`, and start the bot with `discord.settings`."""

    def __init__(self, shard_count=1):
        self.shard_count = shard_count
        self._sequence = count()
        # Server -> its channels; channel -> its server; channel -> its messages by id.
        self.guilds, self.guild_of, self.messages = {}, {}, {}
        self.interactions = {}
        self.commands = []
        # Requests by (method, route).
        self.requests = Counter()
        # Called with (method, route) for each request; may return a Fault.
        self.fault = lambda method, route: None
        # Called with each public message as it is made.
        self.on_message = lambda message: None
        self.gateway = Gateway(self)

    async def __aenter__(self):
        app = Rest(self).application()
        app.router.add_get("/", self.gateway.serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception):
        await self.gateway.drop()
        await self._runner.cleanup()

    @property
    def settings(self):
        return {
            "DISCORD_TOKEN": "stand.in.token",
            "DISCORD_API_URL": f"http://{self.address}",
            "DISCORD_GATEWAY_URL": f"ws://{self.address}",
        }

    def snowflake(self):
        return (int(time.time() * 1000) - payloads.EPOCH_MS << 22) + next(self._sequence) % 2**22

    def add_guild(self, channels=1):
        """Servers take turns among the shards. Returns the ids of the server and its channels."""
        guild_id = (1_000_000 * self.shard_count + len(self.guilds)) << 22
        self.guilds[guild_id] = [guild_id + number for number in range(1, channels + 1)]
        for channel_id in self.guilds[guild_id]:
            self.guild_of[channel_id], self.messages[channel_id] = guild_id, {}
        return guild_id, self.guilds[guild_id]

    def shard_of(self, guild_id):
        return (guild_id >> 22) % self.shard_count

    def posts(self, channel_id):
        """The public messages, oldest first."""
        return [each for each in self.messages[channel_id].values() if not each["flags"] & 64]

    # What people do

    async def command(self, channel_id, user_id, name, /, *, focused=None, **options):
        """Pass a user as `payloads.User(id)`. With `focused`, that option is being typed."""
        data = payloads.command(name, options, focused)
        return await self._interact(4 if focused else 2, channel_id, user_id, data)

    async def click(self, message, user_id, custom_id, values=None):
        data = {
            "custom_id": custom_id,
            "component_type": 3 if values else 2,
            "values": values or [],
        }
        return await self._interact(3, int(message["channel_id"]), user_id, data, message=message)

    async def repeat(self, interaction):
        """Delivers the very same interaction again."""
        await self._dispatch(interaction)

    async def _interact(self, kind, channel_id, user_id, data, **extra):
        guild_id = self.guild_of[channel_id]
        payload = payloads.interaction(self.snowflake(), kind, guild_id, channel_id, user_id, data)
        interaction = Interaction(payload | extra)
        self.interactions[payload["token"]] = interaction
        await self._dispatch(interaction)
        return interaction

    async def _dispatch(self, interaction):
        shard = self.shard_of(self.guild_of[interaction.channel_id])
        await self.gateway.dispatch(shard, "INTERACTION_CREATE", interaction.payload)
