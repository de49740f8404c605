"""Helpers that several `/sheet` cogs share, such as locking a roster and cleaning up portraits."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import discord

from bot import workers
from bot.cogs.base import Cog
from bot.delivery import replies
from bot.play import refused_forms
from bot.play.characters import editing, roster_snapshot
from bot.play.characters.imports import portrait_downloads
from bot.play.engine import Engine
from bot.text.language import _
from bot.ui.characters import forms, sheets

WHICH_CHARACTER = "Which one; by default the active one"
# Up to this many characters are exported or copied without waiting for others' heavy requests.
SMALL_ROSTER = 25


@asynccontextmanager
async def spare_portraits(engine: Engine) -> AsyncIterator[list[int | None]]:
    """Yields a list for portrait ids, and deletes the unused ones however the block ends."""
    spare: list[int | None] = []
    try:
        yield spare
    finally:
        for batch in roster_snapshot.batches(filter(None, spare)):
            await engine.ask(roster_snapshot.drop_unused, batch)


@asynccontextmanager
async def changing_roster(engine: Engine, interaction: discord.Interaction) -> AsyncIterator[None]:
    """Locks a person's characters against portrait downloads, and starts any new ones after."""
    async with portrait_downloads.roster_lock(interaction.guild_id or 0, interaction.user.id):
        try:
            yield
        finally:
            engine.on_pictures_imported()


async def forget_forms(
    cog: Cog, interaction: discord.Interaction, worker: workers.Worker, ids: Sequence[int]
) -> None:
    """Forgets these characters' refused edit forms, which would put their old numbers back."""
    stale = await worker.run(lambda: [form for each in ids for form in forms.all_of(each)])
    await cog.play(interaction, refused_forms.forget, *stale)


async def after_saving(cog: Cog, interaction: discord.Interaction, character_id: int) -> str:
    """Tidies up after a sheet has been changed, and returns the note that goes above its card."""
    # A form that was kept from a refused edit would put the old numbers back.
    await cog.play(interaction, refused_forms.forget, *forms.all_of(character_id))
    note = _("Saved. Matches under way keep the sheet that they began with.")
    if await cog.play(interaction, editing.is_signed_up, character_id):
        note += " " + _("To enter this one in your tournament, use `/tournament join` again.")
    return note


async def ask_remove_sheet(
    cog: Cog, interaction: discord.Interaction, character_id: int, system: str
) -> None:
    profile = await cog.play(interaction, editing.one_sheet, character_id, system)
    await replies.reply(interaction, sheets.ask_remove(profile))
