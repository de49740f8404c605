"""Wires the bot together."""

import asyncio
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands

from bot.cogs.arena.moderation import Moderation
from bot.cogs.arena.setup import Setup
from bot.cogs.arena.standings import Standings
from bot.cogs.arena.tournaments import Tournaments
from bot.cogs.cards import Cards
from bot.cogs.dice import Rolls
from bot.cogs.duels import Duels
from bot.cogs.fighting import Fighting
from bot.cogs.gate import Gate
from bot.cogs.help import Help
from bot.cogs.imports import Imports
from bot.cogs.lobbies import Lobbies
from bot.cogs.odds import Odds
from bot.cogs.panels import Panels
from bot.cogs.people import People
from bot.cogs.places import Places
from bot.cogs.privacy import Privacy
from bot.cogs.prose import Writing
from bot.cogs.router import Router
from bot.cogs.tree import Tree
from bot.delivery.courier import Courier
from bot.jobs.clock import Clock
from bot.play import privacy
from bot.play.context import DiceSource
from bot.play.engine import Engine
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.shards import Shards
from bot.text.systems import synonyms
from rules.dice import CheckableDice
from rules.errors import Refusal

COGS = (
    Imports,
    Duels,
    Cards,
    Fighting,
    Panels,
    Lobbies,
    Writing,
    People,
    Moderation,
    Setup,
    Standings,
    Tournaments,
    Rolls,
    Odds,
    Privacy,
    Help,
    Places,
)
# Seconds. Docker kills a container ten seconds after asking it to stop.
_GRACE = 8


class Riposte(commands.Bot):
    tree: Tree  # type: ignore[assignment]

    def __init__(self, settings: Settings, dice: DiceSource, **sharding: Any) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, webhooks=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **sharding,
        )
        self.settings = settings
        self.database = Database(settings.database_url)
        # Looked up at each call, because a simulator replaces it.
        self.engine = Engine(
            self.database, lambda: discord.utils.utcnow(), dice, synonyms, shards_of(settings)
        )
        self.courier = Courier(self, self.engine)
        self.clock = Clock(self.engine, self.courier, self._servers)
        self._own_cogs = [cog(self.engine, self.courier) for cog in COGS]
        self.gate = Gate()
        self.router = Router(self._own_cogs, self.gate)

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.courier.load()
        await self.clock.catch_up()
        await self.add_commands()
        # Commands belong to the whole application, so one process looks after them.
        if 0 in self.engine.shards.ids:
            await self.tree.sync_if_changed(self.engine, self.settings.dev_guild_id)

    async def add_commands(self) -> None:
        for cog in self._own_cogs:
            await self.add_cog(cog)
            for menu in cog.context_menus():
                self.tree.add_command(menu)
        self.tree.pass_through(self.gate)

    def _servers(self) -> set[int]:
        """Includes those that an outage has made unavailable."""
        return {guild.id for guild in self.guilds}

    async def connect(self, *, reconnect: bool = True) -> None:
        self.clock.watch(self._is_connected)
        await super().connect(reconnect=reconnect)

    def _is_connected(self) -> bool:
        return bool(self.ws and self.ws.open)

    async def on_ready(self) -> None:
        self.courier.resume()
        self.clock.start()
        await self.engine.ask(privacy.take_roll, self._servers())

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.router.route(interaction)

    async def close(self) -> None:
        """Finishes what is under way. Whatever does not make it stays owed."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_GRACE):
                await self.gate.close()
                await self.clock.stop()
                await self.courier.finish()
        await self.clock.stop()
        self.courier.close()
        await super().close()
        await self.database.close()


class ShardedRiposte(Riposte, commands.AutoShardedBot):
    """Runs some or all of the shards that a host has asked for."""

    def _is_connected(self) -> bool:
        return not any(shard.is_closed() for shard in self.shards.values())


def shards_of(settings: Settings) -> Shards:
    count = settings.shard_count or 1
    return Shards(count, settings.shard_ids or tuple(range(count)))


def create_bot(settings: Settings | None = None, dice: DiceSource = CheckableDice) -> Riposte:
    """The unstarted bot, by default as the environment describes it."""
    settings = settings or Settings()
    if not settings.shard_count:
        return Riposte(settings, dice)
    shards = shards_of(settings)
    bot = ShardedRiposte(settings, dice, shard_count=shards.count, shard_ids=list(shards.ids))
    if not shards.everything and bot.database.url.get_backend_name() == "sqlite":
        raise Refusal("shards-need-postgres")
    return bot
