"""`/sheet` itself. A group needs one cog, so its parts extend this and `Sheets` gathers them."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import discord
from discord import app_commands

from bot import workers
from bot.cogs.base import Cog
from bot.play import refused_forms
from bot.play.characters import roster_snapshot
from bot.play.characters.imports import roster_locks
from bot.ui.characters import forms as character_forms

ACTIVE = "Which one; by default the active one"
# So many characters are exported or copied without waiting for other people's heavy requests.
FEW = 25


class SheetGroup(Cog):
    sheet = app_commands.Group(name="sheet", description="Your characters")

    @asynccontextmanager
    async def spare_portraits(self) -> AsyncIterator[list[int | None]]:
        """At the end, however it comes, those in the list that nobody has are dropped."""
        spare: list[int | None] = []
        try:
            yield spare
        finally:
            for batch in roster_snapshot.batches(filter(None, spare)):
                await self.engine.ask(roster_snapshot.drop_unused, batch)

    @asynccontextmanager
    async def changing_roster(self, interaction: discord.Interaction) -> AsyncIterator[None]:
        """The person's downloaded portraits wait meanwhile, and any new downloads start after."""
        async with roster_locks.of(interaction.guild_id or 0, interaction.user.id):
            try:
                yield
            finally:
                self.engine.on_pictures_imported()

    async def forget_forms(
        self, interaction: discord.Interaction, worker: workers.Worker, ids: Sequence[int]
    ) -> None:
        """One that was kept from a refused edit would put a character's old numbers back."""
        stale = await worker.run(lambda: [f for each in ids for f in character_forms.all_of(each)])
        await self.play(interaction, refused_forms.forget, *stale)
