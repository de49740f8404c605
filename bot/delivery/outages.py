"""Tells whether Discord's API answers. The gateway can stay up while it does not."""

import asyncio
import logging
from datetime import datetime, timedelta

import discord

from bot.delivery.failures import FAILURES, is_outage

log = logging.getLogger(__name__)

_TRUSTED_FOR = timedelta(seconds=5)
_PATIENCE_SECONDS = 10


class OutageProbe:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._answered_at: datetime | None = None

    async def answers(self) -> bool:
        now = discord.utils.utcnow()
        if self._answered_at and now - self._answered_at < _TRUSTED_FOR:
            return True
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._client.application_info()
        except FAILURES as error:
            if is_outage(error):
                if self._answered_at:
                    log.warning("Discord's API does not answer, so clocks stand still: %r", error)
                self._answered_at = None
                return False
        self._answered_at = now
        return True
