"""A small Discord on 127.0.0.1, for driving the real `riposte run` over the wire."""

import asyncio
import time
from collections import Counter, defaultdict
from itertools import count

from aiohttp import web

from tests.support.standin import payloads
from tests.support.standin.board import EPHEMERAL, Board
from tests.support.standin.gateway import Gateway
from tests.support.standin.latency import Latency
from tests.support.standin.portal import Portal
from tests.support.standin.refusals import Fault, Refused
from tests.support.standin.rest import Rest
from tests.support.standin.roles import Roles
from tests.support.standin.threads import PRIVATE, Threads
from tests.support.standin.webhooks import Bucket

__all__ = ["Fault", "Refused", "StandIn"]

ANSWER_WITHIN = 3.0


class Interaction:
    def __init__(self, payload):
        self.payload = payload
        self.id = int(payload["id"])
        self.channel_id = int(payload["channel_id"])
        self.sent_at = time.perf_counter()
        # These hold the seconds that the bot took to answer, and the body of its answer.
        self.took = None
        self.answer = None
        # This is set once the bot has tried to answer, even if it was too late or met a fault.
        self.heard = False
        self.messages = []
        self.original = None
        self._answered = asyncio.Event()

    @property
    def is_visitor(self):
        """Tells whether only the person has installed the app, and not the place they are in."""
        return list(self.payload["authorizing_integration_owners"]) == ["1"]

    @property
    def expired(self):
        return time.perf_counter() - self.sent_at > ANSWER_WITHIN

    def note_answer(self, body):
        self.took, self.answer = time.perf_counter() - self.sent_at, body
        self._answered.set()

    async def answered(self):
        """Waits for the bot's answer, and tells whether it came in time."""
        try:
            async with asyncio.timeout(ANSWER_WITHIN):
                return await self._answered.wait()
        except TimeoutError:
            return False


class StandIn:
    """A stand-in for Discord's API and gateway.

    Use it as `async with StandIn() as discord`, and start the bot with `discord.settings`.
    """

    def __init__(self, shard_count=1):
        self.shard_count = shard_count
        self._sequence = count()
        # These map a server to its channels, a channel to its server, and a channel to its messages
        # by id.
        self.guilds, self.guild_of, self.messages = {}, {}, {}
        # This maps a person to the direct messages that they were sent. A person's DM channel has
        # the same id as the person.
        self.whispers = {}
        self.interactions = {}
        # These people have every permission, in every server.
        self.managers = set()
        # This holds the bytes of the files that people have uploaded, by id.
        self.uploads = {}
        self.commands = []
        # This counts the bot's requests by (method, route).
        self.requests = Counter()
        # This hook is called with (method, route) for each request, and may return a Fault.
        self.fault = lambda method, route: None
        # While this is set, the API answers 503 and the gateway stays up.
        self.outage = False
        # This counts the requests that met an outage, by (the bot's token, route).
        self.turned_away = Counter()
        # A test that posts far quicker than people write turns this off.
        self.limits_webhooks = True
        # The webhooks are keyed by their tokens.
        self.webhooks = {}
        # Each channel's webhook has its own rate limit.
        self.buckets = defaultdict(Bucket)
        # A webhook may use the emoji with these ids. Any other is another server's.
        self.usable_emoji = set()
        # This maps each private thread to its parent channel.
        self.private_threads = {}
        # Interactions arrive from these channels, and every request about them is refused.
        self.out_of_reach = set()
        # This hook is called with each public message as it is made.
        self.on_message = lambda message: None
        # This hook is called with (event, payload) before a message is made or deleted, a thread is
        # started, or a role is given or taken. It may raise Refused.
        self.before_change = lambda event, message: None
        # This stands for the developer portal's switch for the message content intent.
        self.grants_content = True
        self.latency = Latency()
        self.gateway = Gateway(self)
        self.board = Board(self)
        self.portal = Portal(self)
        self.threads = Threads(self)
        self.roles = Roles(self)

    async def __aenter__(self):
        app = Rest(self).application()
        app.middlewares.append(self.latency.delay)
        app.router.add_get("/", self.gateway.serve)
        app.router.add_get("/uploads/{id}", self._download)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception):
        await self.gateway.drop()
        await self._runner.cleanup()

    async def _download(self, request):
        return web.Response(body=self.uploads[request.match_info["id"]])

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
        """Adds a server on the next shard in turn, and returns its id and those of its channels."""
        guild_id = (1_000_000 * self.shard_count + len(self.guilds)) << 22
        self.guilds[guild_id] = [guild_id + number for number in range(1, channels + 1)]
        for channel_id in self.guilds[guild_id]:
            self.guild_of[channel_id], self.messages[channel_id] = guild_id, {}
        return guild_id, self.guilds[guild_id]

    def add_private_thread(self, parent_id):
        """Adds a private thread that the bot has not joined."""
        thread = self.threads.start(parent_id, "aside", owner_id=payloads.OWNER_ID, kind=PRIVATE)
        thread_id = int(thread["id"])
        self.private_threads[thread_id] = parent_id
        self.out_of_reach.add(thread_id)
        return thread_id

    def add_foreign_channel(self):
        """Adds a channel in a server that lacks the bot, where someone has it as a user app."""
        channel_id = self.snowflake()
        self.guild_of[channel_id], self.messages[channel_id] = channel_id, {}
        self.out_of_reach.add(channel_id)
        return channel_id

    def guild(self, guild_id):
        roles, threads = self.roles.of_guild[guild_id].values(), self.threads.active_in(guild_id)
        channels = [self.portal.on_the_gateway(each) for each in self.guilds[guild_id]]
        return payloads.guild(guild_id, [], roles, threads) | {"channels": channels}

    def channel(self, channel_id):
        thread = self.threads.by_id.get(channel_id)
        return thread or payloads.channel(self.guild_of[channel_id], channel_id)

    def shard_of(self, guild_id):
        return (guild_id >> 22) % self.shard_count

    def posts(self, channel_id):
        """Returns the channel's public messages, oldest first."""
        return [
            each for each in self.messages[channel_id].values() if not each["flags"] & EPHEMERAL
        ]

    def stands(self, message):
        return int(message["id"]) in self.messages[int(message["channel_id"])]

    # The methods below act as people do.

    def upload(self, name, data):
        key = str(self.snowflake())
        self.uploads[key], url = data, f"http://{self.address}/uploads/{key}"
        return payloads.File(id=key, filename=name, size=len(data), url=url, proxy_url=url)

    async def type(self, channel_id, user_id, text, files=(), reply_to=None):
        body = {"content": text, "attachments": files}
        extra = payloads.reply(reply_to) if reply_to else {}
        message = self.board.post(channel_id, body, payloads.user(user_id), **extra)
        await self.gateway.flush()
        return message

    async def edit(self, message, text):
        self.board.edit(message, {"content": text})
        await self.gateway.flush()

    async def delete(self, message):
        self.board.delete(message)
        await self.gateway.flush()

    async def purge(self, messages):
        self.board.purge(messages)
        await self.gateway.flush()

    async def command(self, channel_id, user_id, name, /, *, focused=None, **options):
        """Sends a slash command, or with `focused` an autocomplete request for that option.

        An option that names a user is passed as `payloads.User(id)`.
        """
        data = payloads.command(name, options, focused)
        return await self._interact(4 if focused else 2, channel_id, user_id, data)

    async def click(self, message, user_id, custom_id, values=None):
        data = {
            "custom_id": custom_id,
            "component_type": 3 if values else 2,
            "values": values or [],
        }
        return await self._interact(3, int(message["channel_id"]), user_id, data, message=message)

    async def submit(self, channel_id, user_id, custom_id, /, **fields):
        return await self._interact(5, channel_id, user_id, payloads.form(custom_id, fields))

    async def repeat(self, interaction):
        """Delivers the very same interaction again."""
        await self._dispatch(interaction)

    async def post_as_another_bot(self, channel_id, name, text):
        webhook_id = self.snowflake()
        author = payloads.user(webhook_id, name)
        theirs = {"webhook_id": str(webhook_id), "application_id": "2"}
        self.board.post(channel_id, {"content": text}, author, **theirs)
        await self.gateway.flush()

    async def _interact(self, kind, channel_id, user_id, data, **extra):
        guild_id = self.guild_of[channel_id]
        # Nothing can be used in an archived thread, so the person has opened it first.
        self.threads.reopen(channel_id)
        payload = payloads.interaction(self.snowflake(), kind, guild_id, channel_id, user_id, data)
        owners = {"0": str(guild_id)} if guild_id in self.guilds else {"1": str(user_id)}
        payload |= {"channel": self.channel(channel_id), "authorizing_integration_owners": owners}
        payload["member"] = self.roles.member(guild_id, user_id)
        if channel_id in self.private_threads:
            payload["app_permissions"] = payloads.ASKED_FOR
        interaction = Interaction(payload | extra)
        self.interactions[payload["token"]] = interaction
        await self._dispatch(interaction)
        return interaction

    async def _dispatch(self, interaction):
        shard = self.shard_of(self.guild_of[interaction.channel_id])
        await self.gateway.dispatch(shard, "INTERACTION_CREATE", interaction.payload)
