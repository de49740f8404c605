"""What several of the `/sheet` cogs need."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import discord

from bot import workers
from bot.cogs.base import Cog
from bot.delivery import replies
from bot.play import refused_forms
from bot.play.characters import editing, roster_snapshot
from bot.play.characters.imports import roster_locks
from bot.play.engine import Engine
from bot.ui.characters import forms, sheets

WHICH_CHARACTER = "Which one; by default the active one"
# So many characters are exported or copied without waiting for other people's heavy requests.
SMALL_ROSTER = 25


@asynccontextmanager
async def spare_portraits(engine: Engine) -> AsyncIterator[list[int | None]]:
    """However the block ends, the portraits in the list that no character has are deleted."""
    spare: list[int | None] = []
    try:
        yield spare
    finally:
        for batch in roster_snapshot.batches(filter(None, spare)):
            await engine.ask(roster_snapshot.drop_unused, batch)


@asynccontextmanager
async def changing_roster(engine: Engine, interaction: discord.Interaction) -> AsyncIterator[None]:
    """The person's downloaded portraits wait meanwhile, and any new downloads start after."""
    async with roster_locks.of(interaction.guild_id or 0, interaction.user.id):
        try:
            yield
        finally:
            engine.on_pictures_imported()


async def forget_forms(
    cog: Cog, interaction: discord.Interaction, worker: workers.Worker, ids: Sequence[int]
) -> None:
    """A form that was kept from a refused edit would put a character's old numbers back."""
    stale = await worker.run(lambda: [form for each in ids for form in forms.all_of(each)])
    await cog.play(interaction, refused_forms.forget, *stale)


async def ask_remove_sheet(
    cog: Cog, interaction: discord.Interaction, character_id: int, system: str
) -> None:
    profile = await cog.play(interaction, editing.one_sheet, character_id, system)
    await replies.reply(interaction, sheets.ask_remove(profile))
