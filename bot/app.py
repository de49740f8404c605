"""The bot's class, which wires together the database, the cogs and the background jobs."""

import asyncio
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.account.privacy import PrivacyCommands
from bot.cogs.account.servers import ServerEvents
from bot.cogs.arena.application_settings import ApplicationSettingsControls
from bot.cogs.arena.bar_commands import BarCommands
from bot.cogs.arena.belts import BeltControls
from bot.cogs.arena.gm_panel import GameMasterControls
from bot.cogs.arena.moderation import ModerationCommands
from bot.cogs.arena.posting_commands import PostingSettingsCommands
from bot.cogs.arena.reviews import ReviewControls
from bot.cogs.arena.rulings import RulingCommands
from bot.cogs.arena.setup import SetupCommands
from bot.cogs.arena.setup_panel import SetupPanelControls
from bot.cogs.arena.standings import StandingsCommands
from bot.cogs.arena.tournaments import TournamentCommands
from bot.cogs.campaigns.bestiary import BestiaryControls
from bot.cogs.campaigns.bestiary_files import BestiaryFileControls
from bot.cogs.campaigns.book import BookControls
from bot.cogs.campaigns.campaigns import CampaignCommands
from bot.cogs.campaigns.encounters import EncounterControls
from bot.cogs.campaigns.hidden_foes import HiddenFoeControls
from bot.cogs.campaigns.items import ItemCommands
from bot.cogs.campaigns.management import CampaignManagement
from bot.cogs.campaigns.notes import NoteControls
from bot.cogs.campaigns.party_conditions import ConditionControls
from bot.cogs.campaigns.secret_rolls import SecretRollControls
from bot.cogs.campaigns.sheets import CampaignSheetControls
from bot.cogs.campaigns.whispers import WhisperControls
from bot.cogs.challenges.cards import ChallengeControls
from bot.cogs.challenges.lobbies import LobbyControls
from bot.cogs.characters.copy_from_server import CopyFromServerCommands
from bot.cogs.characters.imports import ImportExportCommands
from bot.cogs.characters.sheet_apply import SheetApplyCommands
from bot.cogs.characters.sheet_build import SheetBuildCommands
from bot.cogs.characters.sheet_edit import SheetEditCommands
from bot.cogs.characters.sheet_find import SheetFindCommands
from bot.cogs.characters.sheet_list import SheetListCommands
from bot.cogs.characters.sheet_tag import SheetTagCommands
from bot.cogs.characters.sheets import SheetCommands
from bot.cogs.control_router import ControlRouter
from bot.cogs.deadlines.absence import AbsenceCommands
from bot.cogs.deadlines.deleted_prompts import DeletedPromptEvents
from bot.cogs.dice.rolls import DiceCommands
from bot.cogs.disputes.calls import ModeratorCalls
from bot.cogs.disputes.suspensions import SuspensionControls
from bot.cogs.fights.duels import DuelCommands
from bot.cogs.fights.move_commands import MoveCommands
from bot.cogs.fights.odds import OddsCommands
from bot.cogs.fights.panels import MorePanelControls
from bot.cogs.help import HelpCommands
from bot.cogs.home.shortcuts import HomeShortcuts
from bot.cogs.home.start import HomeCommands
from bot.cogs.interaction_gate import InteractionGate
from bot.cogs.library.library import LibraryCommands
from bot.cogs.lookup import LookupCommands
from bot.cogs.prose.deleted_channels import StoryErasureControls
from bot.cogs.prose.message_events import MessageEvents
from bot.cogs.prose.post_menus import PostMenus
from bot.cogs.prose.post_reactions import PostReactions
from bot.cogs.prose.roll_buttons import RollButtons
from bot.cogs.prose.say_commands import SayCommands
from bot.cogs.prose.typed_corrections import TypedCorrections
from bot.cogs.prose.typed_messages import TypedMessages
from bot.cogs.scenes.activity import ActivityCommands
from bot.cogs.scenes.adventures import AdventureCommands
from bot.cogs.scenes.casting import CastingControls
from bot.cogs.scenes.checks import SceneCheckCommands
from bot.cogs.scenes.experience import SceneXpCommands
from bot.cogs.scenes.handover import HandoverControls
from bot.cogs.scenes.opening import SceneOpeningCommands
from bot.cogs.scenes.recap import RecapCommands
from bot.cogs.scenes.scenes import SceneCommands
from bot.cogs.scenes.story import SceneLogCommands
from bot.cogs.tree import Tree
from bot.delivery import retries
from bot.delivery.outages import OutageProbe
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.jobs.autopilot_runs import AutopilotRuns
from bot.jobs.portrait_downloads import PortraitDownloads
from bot.jobs.scheduler import Scheduler
from bot.play.account import servers
from bot.play.characters import tag_cache_updates
from bot.play.context import DiceSource
from bot.play.engine import Engine
from bot.play.prose import post_editing, sent_messages
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.shards import Shards
from bot.text.systems import missing_text, synonyms
from rules.dice import CheckableDice
from rules.errors import Refusal
from rules.registry import SYSTEMS

# Discord is told of the commands, and of a shared group's subcommands, in this order.
COGS = (
    HomeCommands,
    HomeShortcuts,
    LibraryCommands,
    CopyFromServerCommands,
    SheetEditCommands,
    SheetListCommands,
    SheetFindCommands,
    SheetTagCommands,
    SheetCommands,
    SheetBuildCommands,
    SheetApplyCommands,
    ImportExportCommands,
    DuelCommands,
    ChallengeControls,
    MoveCommands,
    MorePanelControls,
    LobbyControls,
    SayCommands,
    PostMenus,
    RollButtons,
    StoryErasureControls,
    SceneOpeningCommands,
    SceneCommands,
    AdventureCommands,
    CastingControls,
    SceneCheckCommands,
    SceneXpCommands,
    SceneLogCommands,
    RecapCommands,
    HandoverControls,
    CampaignCommands,
    BestiaryControls,
    BestiaryFileControls,
    EncounterControls,
    CampaignManagement,
    ItemCommands,
    SecretRollControls,
    WhisperControls,
    NoteControls,
    BookControls,
    CampaignSheetControls,
    ConditionControls,
    HiddenFoeControls,
    AbsenceCommands,
    DeletedPromptEvents,
    RulingCommands,
    ModerationCommands,
    ReviewControls,
    ApplicationSettingsControls,
    ActivityCommands,
    BarCommands,
    ModeratorCalls,
    SuspensionControls,
    GameMasterControls,
    SetupCommands,
    SetupPanelControls,
    PostingSettingsCommands,
    StandingsCommands,
    BeltControls,
    TournamentCommands,
    DiceCommands,
    OddsCommands,
    PrivacyCommands,
    HelpCommands,
    LookupCommands,
    ServerEvents,
)
# Work under way gets this long to finish. Docker kills a container ten seconds after asking it to
# stop.
_SHUTDOWN_SECONDS = 8


class Riposte(commands.Bot):
    tree: Tree  # type: ignore[assignment]

    def __init__(self, settings: Settings, dice: DiceSource, **sharding: Any) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(
                guilds=True,
                webhooks=True,
                # This intent is not privileged, and is the only way to hear that a post was deleted
                # or edited.
                guild_messages=True,
                guild_reactions=True,
                message_content=settings.message_content,
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=retries.trace(),
            # A command needs a server that the bot is in, unless it is marked `anywhere`.
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            **sharding,
        )

        self.settings = settings
        self.database = Database(settings.database_url)
        shards = Shards.chosen(settings.shard_count, settings.shard_ids)
        # The time is looked up at each call, because a simulator replaces it.
        self.engine = Engine(self.database, lambda: discord.utils.utcnow(), dice, synonyms, shards)
        self.dispatcher = Dispatcher(self, self.engine)
        self.scheduler = Scheduler(
            self.engine, self.dispatcher, OutageProbe(self), self._server_ids
        )
        self.autopilot_runs = AutopilotRuns(self.engine, self.dispatcher)
        self.portrait_downloads = PortraitDownloads(self, self.engine)
        self._typed_messages = TypedMessages(
            self.engine, self.dispatcher, reads_messages=settings.message_content
        )
        self._typed_corrections = TypedCorrections(self, self.engine, self.dispatcher)
        self._post_reactions = PostReactions(self, self.engine, self.dispatcher)
        message_events = MessageEvents(self, self.engine, self.dispatcher)
        self._own_cogs = [
            *(cog(self.engine, self.dispatcher) for cog in COGS),
            self._typed_messages,
            self._post_reactions,
            message_events,
        ]
        self.gate = InteractionGate(self.engine, self.dispatcher.letter_delivery)
        self.router = ControlRouter(self._own_cogs, self.gate, self.engine)

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.dispatcher.load()
        await self.engine.ask(tag_cache_updates.load)
        await self.engine.ask(post_editing.load_channels)
        await self.engine.ask(sent_messages.load_post_messages)
        await self.scheduler.catch_up()
        await self.add_commands()
        # Commands belong to the whole application, so one process looks after them.
        if 0 in self.engine.shards.ids:
            await self.tree.sync_if_changed(self.engine, self.settings.dev_guild_id)

    async def add_commands(self) -> None:
        for system in SYSTEMS:
            # A missing line would jam a channel if it were only found in mid-match.
            if missing := missing_text(system):
                raise LookupError(f"The wording of {system} lacks {', '.join(missing)}")
        for cog in self._own_cogs:
            await self.add_cog(cog)
            for name, handler in cog.message_menus().items():
                self.tree.add_command(app_commands.ContextMenu(name=name, callback=handler))
        self.tree.fill_choices()
        self.tree.guard_commands(self.gate)

    def _server_ids(self) -> set[int]:
        """Returns the bot's servers, including those that an outage has made unavailable."""
        return {guild.id for guild in self.guilds}

    async def connect(self, *, reconnect: bool = True) -> None:
        self.scheduler.watch(self._is_connected)
        # A simulated bot never connects, so neither tests nor the demo can reach a picture's host.
        if self.settings.downloads_portraits:
            self.portrait_downloads.start(aiohttp.TCPConnector())
        await super().connect(reconnect=reconnect)

    def _is_connected(self) -> bool:
        return bool(self.ws and self.ws.open)

    async def on_ready(self) -> None:
        self.dispatcher.resume()
        self.scheduler.start()
        await self.engine.ask(servers.note_departures, self._server_ids())

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.tree.readiness.wait(interaction)
        await self.router.route(interaction)

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        """Drops ordinary chat early, since a task for each message would add half to its cost."""
        self.tree.readiness.note_event(event_name)
        if event_name != "message" or self._may_concern_riposte(args[0]):
            super().dispatch(event_name, *args, **kwargs)

    def _may_concern_riposte(self, message: discord.Message) -> bool:
        return (
            self.settings.message_content
            and (
                self._typed_messages.may_be_in_character(message)
                or self._typed_corrections.is_correction(message)
            )
        ) or self._post_reactions.is_reply_to_post(message)

    async def on_message(self, message: discord.Message, /) -> None:
        """Replaces discord.py's handler, which would search every message for a text command."""
        typing = self.settings.message_content
        if typing and self._typed_corrections.is_correction(message):
            await self._typed_corrections.handle_message(message)
            return
        is_post = typing and await self._typed_messages.handle_message(message)
        if not is_post and self._post_reactions.is_reply_to_post(message):
            await self._post_reactions.tell_of_reply(message)

    async def close(self) -> None:
        """Finishes what is under way and stops. A post that is not sent in time stays owed."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_SHUTDOWN_SECONDS):
                await self.gate.close()
                await self.scheduler.stop()
                await self.autopilot_runs.stop()
                await self.dispatcher.finish()
        await self.scheduler.stop()
        await self.autopilot_runs.stop()
        await self.portrait_downloads.stop()
        self.dispatcher.close()
        await super().close()
        await self.database.close()


class ShardedRiposte(Riposte, commands.AutoShardedBot):
    """Runs some or all of the shards that a host has asked for."""

    def _is_connected(self) -> bool:
        return not any(shard.is_closed() for shard in self.shards.values())


def create_bot(settings: Settings | None = None, dice: DiceSource = CheckableDice) -> Riposte:
    """Builds the bot without starting it. By default its settings come from the environment."""
    settings = settings or Settings()
    if not settings.shard_count:
        return Riposte(settings, dice)
    shards = Shards.chosen(settings.shard_count, settings.shard_ids)
    bot = ShardedRiposte(settings, dice, shard_count=shards.count, shard_ids=list(shards.ids))
    if not shards.everything and bot.database.url.get_backend_name() == "sqlite":
        raise Refusal("shards-need-postgres")
    return bot
