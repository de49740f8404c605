"""The buttons that send a campaign's whole story as a book."""

import discord

from bot.cogs.base import Cog, caller, control
from bot.delivery.stories import book_sender
from bot.delivery.visible_places import visible_places
from bot.model.stories import Bookmark
from bot.ui.campaigns.screen.screen_ids import ScreenIds


class BookControls(Cog):
    @control(ScreenIds.BOOK)
    async def press_book(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self._send(interaction, campaign_id, Bookmark())

    @control(ScreenIds.BOOK_REST)
    async def press_rest_of_book(
        self, interaction: discord.Interaction, campaign_id: int, part: int, cue: str, since: int
    ) -> None:
        await self._send(interaction, campaign_id, Bookmark(part, cue, since))

    async def _send(
        self, interaction: discord.Interaction, campaign_id: int, start: Bookmark
    ) -> None:
        async with self.heavy(interaction):
            # The first parts may have come from the library.
            seen = await visible_places(interaction, self.engine) if start.part > 1 else None
            await book_sender.send(
                interaction, self.engine, caller(interaction), campaign_id, start, seen
            )
