"""Lets interactions in: each one once, a few a person at a time, and none while stopping."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable

import discord

from bot.cogs import errors
from bot.delivery import replies
from rules.errors import Refusal

# Counted by what is under way rather than by the clock, so that nobody is ever refused who waits
# for their answers, and a flood cannot fill the queue for the database.
_AT_ONCE = 4
_REMEMBERED = 5_000


class Gate:
    def __init__(self) -> None:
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
        admitted = not self._closed and self._busy[user_id] < _AT_ONCE
        self._busy[user_id] += admitted
        try:
            if not admitted:
                errors.keep_typed(interaction)
                raise Refusal("restarting" if self._closed else "too-fast")
            await handler()
            await replies.finish(interaction)
        except Exception as error:
            await errors.report(interaction, error)
        finally:
            self._busy[user_id] -= admitted
            if not self._busy[user_id]:
                del self._busy[user_id]

    async def close(self) -> None:
        """Returns once all that was let in has finished."""
        self._closed = True
        while self._busy:  # noqa: ASYNC110 (only while stopping)
            await asyncio.sleep(0.05)

    def _is_repeat(self, interaction_id: int) -> bool:
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        return False
