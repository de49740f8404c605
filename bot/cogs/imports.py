"""`/sheet import` and `export`. A group needs one cog, so this extends `Sheets`."""

import asyncio

import discord
from discord import app_commands

from bot.cogs import errors, inputs, suggest
from bot.cogs.base import control
from bot.cogs.sheets import Sheets
from bot.delivery import replies
from bot.play import imports
from bot.ui import imports as import_steps
from bot.ui.ids import Act
from rules.errors import Refusal
from rules.reading.settling import WHICH_SYSTEM

_LONGEST_OPTION = 6_000


sheet = Sheets.sheet


class Imports(Sheets):
    @sheet.command(name="import", description="Bring in characters from JSON, CSV or text")
    @app_commands.describe(
        file="An export, a CSV roster or a text file, of up to 1 MiB",
        text="A sheet on one line. Leave both out for a form to paste into",
    )
    async def import_(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        text: str | None = None,
    ) -> None:
        errors.keep(interaction, text)
        if file and text:
            raise Refusal("import-both")
        if file:
            text = await inputs.text_of(interaction, file)
        if text is None:
            await interaction.response.send_modal(import_steps.paste_form())
        else:
            await self._preview(interaction, interaction.id, text, None)

    @control(Act.PASTE_IMPORT)
    async def paste_import(self, interaction: discord.Interaction) -> None:
        text = inputs.filled(interaction).get("text", "")
        errors.keep(interaction, text)
        await self._preview(interaction, interaction.id, text, None)

    @control(Act.READ_IMPORT)
    async def read_import(
        self, interaction: discord.Interaction, import_id: int, system: str
    ) -> None:
        text = await self._held(interaction, import_id)
        await self._preview(interaction, import_id, text, system)

    @control(Act.SAVE_IMPORT)
    async def save_import(
        self, interaction: discord.Interaction, import_id: int, system: str | None = None
    ) -> None:
        text = await self._held(interaction, import_id)
        await replies.hold(interaction)
        found = await asyncio.to_thread(imports.read, text, system)
        saved = await self.play(interaction, imports.save, import_id, found)
        await replies.reply(interaction, import_steps.saved(len(saved)))

    async def _held(self, interaction: discord.Interaction, import_id: int) -> str:
        text = (await self.play(interaction, imports.pending, import_id)).source
        # Anything longer came from a file, which its owner still has.
        if len(text) <= _LONGEST_OPTION:
            errors.keep(interaction, text)
        return text

    async def _preview(
        self, interaction: discord.Interaction, import_id: int, text: str, system: str | None
    ) -> None:
        await replies.hold(interaction)
        try:
            found = await asyncio.to_thread(imports.read, text, system)
        except Refusal as refusal:
            if refusal.code != WHICH_SYSTEM:
                raise
            await self.play(interaction, imports.hold, import_id, text)
            message = import_steps.ask_system(import_id, str(refusal.facts["typed"]))
        else:
            planned = await self.play(interaction, imports.preview, import_id, text, found)
            message = import_steps.preview(import_id, system, found, planned)
        await replies.reply(interaction, message)

    @sheet.command(description="Get your characters as a file that any server can import")
    @app_commands.describe(character="Which one; by default all of them")
    @app_commands.autocomplete(character=suggest.character)
    async def export(self, interaction: discord.Interaction, character: str | None = None) -> None:
        await replies.hold(interaction)
        export = await self.play(interaction, imports.export, character)
        await replies.reply(interaction, import_steps.exported(export))
