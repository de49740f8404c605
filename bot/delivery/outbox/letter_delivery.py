"""Delivers letters, which are messages that one person must get however long it takes.

A letter goes by direct message, or else beside the answer to the person's next command.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import islice

import discord

from bot.delivery.failures import FAILURES, is_outage
from bot.model.account import Letter
from bot.play import letters
from bot.play.engine import Engine
from bot.ui.account import letters as drawn
from bot.ui.message import Message

# Where the bot is no member, Discord allows a command five follow-ups.
_AT_ONCE = 3
# Secret rolls share a message, so those few messages may hold this many letters.
_READ_AT_ONCE = 60


class LetterDelivery:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client = client
        self._engine = engine
        self._being_served: set[int] = set()

    async def load(self) -> None:
        """Learns who has letters that were left before a restart, or by another process."""
        self._engine.addressees |= await self._engine.ask(letters.addressees)

    async def by_direct_message(self, user_id: int) -> None:
        async def give(letter: Letter, message: Message) -> bool:
            try:
                await _direct_message(self._client, user_id, message)
            except FAILURES as error:
                # After an outage the dispatcher tries again. Closed direct messages stay closed.
                if is_outage(error):
                    raise
                return False
            return True

        await self._hand_over(user_id, give)

    async def beside(self, interaction: discord.Interaction, handed_back: str | None) -> None:
        """Sends a person's waiting letters as private follow-ups to their interaction.

        `handed_back` is prose that the interaction's answer has already returned, so a letter with
        the same words is not sent.
        """

        async def give(letter: Letter, message: Message) -> bool:
            if letter.kind == letters.PROSE and letter.text == (handed_back or "").strip():
                return True
            with suppress(*FAILURES):
                await interaction.followup.send(ephemeral=True, **message.to_send())
                return True
            return False

        answered = interaction.response.type not in (None, discord.InteractionResponseType.modal)
        if answered and interaction.user.id in self._engine.addressees:
            await self._hand_over(interaction.user.id, give)

    async def _hand_over(
        self, user_id: int, give: Callable[[Letter, Message], Awaitable[bool]]
    ) -> None:
        if user_id in self._being_served:
            return
        self._being_served.add(user_id)
        try:
            waiting = await self._engine.ask(letters.waiting_for, user_id, _READ_AT_ONCE)
            for held, message in islice(drawn.messages(waiting), _AT_ONCE):
                if not await give(held[0], message):
                    return
                await self._engine.ask(letters.handed_over, held)
            if not await self._engine.ask(letters.waiting_for, user_id, 1):
                self._engine.addressees.discard(user_id)
        finally:
            self._being_served.discard(user_id)


async def send_dm(client: discord.Client, user_id: int, message: Message) -> int | None:
    """Sends a direct message and returns its id, or None if it could not be sent."""
    with suppress(*FAILURES):
        return await _direct_message(client, user_id, message)
    return None


async def _direct_message(client: discord.Client, user_id: int, message: Message) -> int:
    channel = await client.create_dm(discord.Object(user_id))
    return (await channel.send(**message.to_send())).id
