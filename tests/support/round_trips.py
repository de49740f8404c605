"""Counts the round trips to Discord that a result waits for, without looking at a clock."""

import asyncio
from contextlib import ExitStack
from unittest.mock import patch

from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

_WAYS_TO_DISCORD = (
    (FakeHTTPClient, "request"),
    (FakeHTTPClient, "get_from_cdn"),
    (FakeWebhookAdapter, "request"),
)
# A request is held while the rest of the bot gets this many turns at the database and the loop.
_TURNS = 20


async def waited_for(world, action, is_shown):
    """Awaits the action, and returns the number of round trips after which `is_shown()` held.

    A request comes one trip after the latest that was answered before it was sent. So requests
    that are under way together count as one.
    """
    answered, shown_after = 0, []

    def counted(send):
        async def request(*args, **kwargs):
            nonlocal answered
            trip = answered + 1
            await _let_others_run(world)
            try:
                return await send(*args, **kwargs)
            finally:
                answered = max(answered, trip)
                if is_shown():
                    shown_after.append(trip)

        return request

    assert not is_shown()
    with ExitStack() as patches:
        for owner, name in _WAYS_TO_DISCORD:
            patches.enter_context(patch.object(owner, name, counted(getattr(owner, name))))
        await action
    assert shown_after, "the result was never shown"
    return shown_after[0]


async def _let_others_run(world):
    for _ in range(_TURNS):
        await world.bot.database.transact(lambda conn: None)
        await asyncio.sleep(0)
