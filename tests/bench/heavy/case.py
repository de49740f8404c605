"""What a heavy request is to the benchmark, and what it has to work with."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.delivery.outbox.handlers import HANDLERS, base
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.storage.database import Database

ASKER = 7
_LONGEST = 300


@dataclass(frozen=True)
class Case:
    name: str
    # It is run at this size and at ten times this.
    size: int
    # (server, size): makes the request, and returns a few words on how it ended, once it has.
    ask: Callable[..., Awaitable[str]]
    # (server, size): fills the database, before the bot starts.
    prepare: Callable[..., Awaitable[None]] | None = None


class Server:
    """The one that asks. ASKER manages it. Anything else that a case needs goes in `kept`."""

    def __init__(self, discord, path, guild_id, channel_ids):
        self.discord, self.path = discord, path
        self.id, self.channels = guild_id, channel_ids
        self.kept = {}
        self.engine = Engine(Database(f"sqlite:///{path}"), lambda: datetime.now(UTC))
        discord.managers.add(ASKER)

    def caller(self, user_id=ASKER, channel=0):
        return Caller(
            user_id=user_id,
            name=f"User {user_id}",
            guild_id=self.id,
            channel_id=self.channels[channel],
            manages=user_id == ASKER,
        )

    async def play(self, use_case, *arguments, **named):
        """For `prepare`: runs a use case, and notes its posts as delivered."""
        done = await self.engine.run(use_case, *arguments, **named)
        for owed in done.owed:
            handler = HANDLERS[type(owed.post.payload)]
            found = await self.engine.ask(base.gather, handler, owed.post)
            await self.engine.run(base.confirm, handler, owed.post, found, self.discord.snowflake())
        return done.value

    async def command(self, name, /, **options):
        return await self.discord.command(self.channels[0], ASKER, name, **options)


async def says(interaction, *endings):
    """Waits until one of its answers holds one of these texts, and returns that text."""
    async with asyncio.timeout(_LONGEST):
        while True:
            shown = str([interaction.original, *interaction.messages])
            assert "Something went wrong" not in shown, shown
            if found := next((each for each in endings if each in shown), None):
                return found
            await asyncio.sleep(0.02)
