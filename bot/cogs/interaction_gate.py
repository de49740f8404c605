"""Runs every interaction's handler, and sees that the interaction gets an answer.

It drops duplicates, limits how many requests one person has under way, and refuses new ones while
the bot is stopping.
"""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.cogs import errors
from bot.delivery import replies
from bot.delivery.failures import Undelivered
from bot.delivery.outbox.letter_delivery import LetterDelivery
from bot.model.account import Letter
from bot.play import letters
from bot.play.engine import Engine
from bot.storage.database import Unavailable
from rules.errors import Refusal

# The limit counts requests under way, not requests per second. So a person who waits for their
# answers is never refused, and a flood cannot fill the queue for the database.
_MOST_PER_PERSON = 4
_REMEMBERED_IDS = 5_000


class InteractionGate:
    def __init__(self, engine: Engine, letter_delivery: LetterDelivery) -> None:
        self._engine = engine
        self._letter_delivery = letter_delivery
        self._busy: Counter[int] = Counter()
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._closed = False

    async def handle(
        self, interaction: discord.Interaction, handler: Callable[[], Awaitable[object]]
    ) -> None:
        """Runs a handler, and sees that the interaction gets an answer whatever happens."""
        if self._is_repeat(interaction.id):
            return
        user_id = interaction.user.id
        if self._closed or self._busy[user_id] >= _MOST_PER_PERSON:
            errors.hand_back_input_on_error(interaction)
            await errors.report(interaction, Refusal("restarting" if self._closed else "too-fast"))
            return
        self._busy[user_id] += 1
        try:
            with replies.in_time(interaction):
                handed_back = await self._answer(interaction, handler)
            with suppress(Unavailable):
                await self._letter_delivery.beside(interaction, handed_back)
        finally:
            self._busy[user_id] -= 1
            if not self._busy[user_id]:
                del self._busy[user_id]

    async def close(self) -> None:
        """Refuses new interactions, and returns once those under way have finished."""
        self._closed = True
        while self._busy:  # noqa: ASYNC110 (only while stopping)
            await asyncio.sleep(0.05)

    async def _answer(
        self, interaction: discord.Interaction, handler: Callable[[], Awaitable[object]]
    ) -> str | None:
        """Returns any prose that the answer gave back to its writer."""
        try:
            await handler()
            await replies.finish(interaction)
        except Exception as error:
            if await errors.report(interaction, error):
                return errors.prose_to_hand_back(interaction)
            # Undelivered prose is stored already.
            if not isinstance(error, Undelivered):
                await self._keep_prose(interaction)
        return None

    async def _keep_prose(self, interaction: discord.Interaction) -> None:
        """Stores prose that could not be handed back as a letter to its writer."""
        if text := errors.prose_to_hand_back(interaction):
            letter = Letter(
                guild_id=interaction.guild_id or 0,
                channel_id=interaction.channel_id or 0,
                user_id=interaction.user.id,
                kind=letters.PROSE,
                text=text.replace("\0", ""),
            )
            with suppress(Unavailable):
                await self._engine.ask(letters.keep, letter)

    def _is_repeat(self, interaction_id: int) -> bool:
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > _REMEMBERED_IDS:
            self._seen.popitem(last=False)
        return False
