"""Runs the real bot in a simulated server, on a throwaway database and with a running clock."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from tempfile import TemporaryDirectory

import simcord

from bot.app import create_bot
from bot.demo import example_server, simcord_patches
from bot.demo.example_server import ExampleServer
from bot.settings import Settings
from bot.text.catalogues import ENGLISH
from bot.text.language import using_language

# An action waits this many seconds at most for the bot to finish.
_SETTLE_SECONDS = 60
# The bot's clock is set this often. An action does not wait for a sleep that is any longer.
TICK_SECONDS = 0.25


class Simulation:
    server: ExampleServer

    def __init__(self, env: simcord.Env, language: str) -> None:
        self.env, self.backend = env, env.backend
        self.language = language
        # This stays True until the visitor does something.
        self.is_untouched = True
        # This maps a member's id and a channel's id to the newest message that they saw there.
        self.last_read: dict[tuple[int, int], int] = {}
        # These are the private answers that their readers have dismissed.
        self.dismissed: set[int] = set()
        # This holds the interaction that opened each form, by the member's id and the form's.
        self.forms: dict[tuple[int, str], simcord.InteractionResult] = {}
        self._ahead = timedelta()
        self._lock = asyncio.Lock()
        self._started = time.time_ns()

    @property
    def locale(self) -> str:
        return "en-US" if self.language == ENGLISH else self.language

    @property
    def now(self) -> datetime:
        """Returns the real time, plus all the jumps that the visitor has made."""
        return datetime.now(UTC) + self._ahead

    @property
    def version(self) -> str:
        """Returns a text that changes whenever there may be something new to show."""
        changes = len(self.backend.transcript) + len(self.dismissed)
        return f"{self._started}-{changes}-{self.now:%j%H%M}"

    def acting(self) -> AbstractAsyncContextManager[None]:
        """Takes a turn in which the visitor changes something."""
        self.is_untouched = False
        return self.turn()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Waits for the last action, since simcord takes one at a time, and sets its clock."""
        async with self._lock:
            # The bot's tasks inherit this context, and must not take the page's language.
            with using_language(ENGLISH):
                await self.env.advance_time(max(0, (self.now - self.env.now()).total_seconds()))
                yield

    async def jump(self, ahead: timedelta) -> None:
        self._ahead += ahead
        await self.tick()

    async def tick(self) -> None:
        """Brings the bot's clock up to date, so that whatever has fallen due happens."""
        # A bot that is still at work when the wait ends goes on with it.
        with suppress(TimeoutError):
            async with self.turn():
                pass


@asynccontextmanager
async def simulate(language: str) -> AsyncIterator[Simulation]:
    with TemporaryDirectory() as folder:
        # The settings ignore the environment, so that the demo cannot touch a real installation.
        bot = create_bot(
            Settings.model_construct(
                database_url=f"sqlite:///{folder}/demo.db", message_content=True
            )
        )
        env = simcord.Env(bot, settle_timeout=_SETTLE_SECONDS)
        env.backend.bot_user.name = "Riposte"
        simulation = Simulation(env, language)
        env.backend.advance_clock((simulation.now - env.now()).total_seconds())
        with (
            simcord_patches.locales(lambda user_id: simulation.locale),
            simcord_patches.whole_command_names(),
            simcord_patches.faithful_webhooks(),
            simcord_patches.long_sleeps_simulated(TICK_SECONDS),
            simcord_patches.prompt_settling(),
        ):
            try:
                await env.start()
                with using_language(language):
                    simulation.server = await example_server.build(env, simulation.locale)
                yield simulation
            finally:
                await env.shutdown()
                await bot.database.close()
