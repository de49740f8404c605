"""`/sheet import` and `/sheet export`, with the buttons that confirm or cancel an import."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord import app_commands
from more_itertools import sliced

from bot import workers
from bot.cogs import autocomplete, errors, groups, inputs
from bot.cogs.base import Cog, control
from bot.cogs.characters import shared
from bot.cogs.characters.shared import SMALL_ROSTER
from bot.delivery import replies
from bot.play import text_files
from bot.play.characters import exports, roster, roster_snapshot
from bot.play.characters.imports import import_plan, import_portraits, import_reader, import_saving
from bot.play.context import Caller, Context
from bot.text.language import _
from bot.ui import controls
from bot.ui.characters import imports as import_steps
from bot.ui.characters import previews
from bot.ui.control_ids import Controls
from bot.ui.home.home_ids import HomeControls
from rules import current_house
from rules.errors import Refusal
from rules.house import HouseRules
from rules.reading import bots
from rules.reading.imported_characters import ImportedRoster, Span
from rules.reading.sheet_builder import WHICH_SYSTEM

_LONGEST_OPTION = 6_000


def _to_hand_back(text: str) -> str:
    """Returns the text if it may be handed back after a failure, and otherwise "".

    Text that is too long for an option came from a file, which its owner still has. Another bot's
    export holds data that must never be stored.
    """
    return "" if len(text) > _LONGEST_OPTION or bots.may_be_export(text) else text


class ImportExportCommands(Cog):
    sheet = groups.sheet()

    @sheet.command(
        name="import",
        description="Bring in characters from Tupperbox, PluralKit, JSON, CSV or text",
    )
    @app_commands.describe(
        file="An export of up to 10 MiB, or a CSV or text file of up to 1 MiB",
        text="A sheet on one line. Leave both out for a form to paste into",
        only="Take only these positions in the file, such as 1-1000",
    )
    async def import_(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        text: str | None = None,
        only: str | None = None,
    ) -> None:
        await self._import(interaction, file, text, only)

    @control(HomeControls.IMPORT_FILE)
    async def import_file(self, interaction: discord.Interaction) -> None:
        file, text = inputs.uploaded(interaction, "file"), inputs.filled(interaction).get("text")
        if not (file or text):
            raise Refusal("import-nothing")
        await self._import_from_form(interaction, file, text)

    async def _import(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None,
        text: str | None,
        only: str | None,
    ) -> None:
        errors.hand_back_on_error(interaction, text and _to_hand_back(text))
        if file and text:
            raise Refusal("import-both")
        span = import_reader.span(only)
        if file:
            text_files.check_import_size(file.size)
            async with self.worker(interaction, is_heavy=inputs.is_long(file.size)) as worker:
                text = await worker.run(text_files.decode_import, await file.read())
                await self._preview(interaction, worker, interaction.id, text, None, span)
        elif text is None:
            await self.open_form(interaction, import_steps.paste_form())
        else:
            await self._preview(interaction, workers.BRIEF, interaction.id, text, None, span)

    @control(Controls.PASTE_IMPORT)
    async def paste_import(self, interaction: discord.Interaction) -> None:
        await self._import_from_form(interaction, None, inputs.filled(interaction).get("text", ""))

    async def _import_from_form(
        self, interaction: discord.Interaction, file: discord.Attachment | None, text: str | None
    ) -> None:
        try:
            await self._import(interaction, file, text, None)
        except Refusal as refusal:
            if not bots.may_be_export(text or ""):
                raise
            # The refusal is reported here, because the router would store the form's text.
            await errors.report(interaction, refusal)

    @control(Controls.READ_IMPORT)
    async def read_import(
        self, interaction: discord.Interaction, import_id: int, system: str
    ) -> None:
        async with self._pending_import(interaction, import_id) as (worker, pending):
            if pending.characters:
                raise Refusal("import-stale")
            await self._preview(
                interaction, worker, import_id, pending.source, system, pending.only
            )

    @control(Controls.SAVE_IMPORT)
    async def save_import(
        self, interaction: discord.Interaction, import_id: int, system: str | None = None
    ) -> None:
        await self._save(interaction, import_id, system, take_offers=False)

    @control(Controls.SAVE_IMPORT_WITH_SHEETS)
    async def save_with_sheets(self, interaction: discord.Interaction, import_id: int) -> None:
        await self._save(interaction, import_id, None, take_offers=True)

    @control(Controls.CANCEL_IMPORT)
    async def cancel_import(self, interaction: discord.Interaction, import_id: int) -> None:
        async with shared.spare_portraits(self.engine) as spare:
            spare += await self.play(interaction, import_saving.cancel, import_id)
        await replies.reply(interaction, _("Nothing was imported."))

    @asynccontextmanager
    async def _pending_import(
        self, interaction: discord.Interaction, import_id: int
    ) -> AsyncIterator[tuple[workers.Worker, import_saving.Pending]]:
        is_heavy = await self.play(interaction, import_saving.is_large)
        async with self.worker(interaction, is_heavy=is_heavy) as worker:
            pending = await self.play(interaction, import_saving.pending, import_id)
            errors.hand_back_on_error(interaction, _to_hand_back(pending.source))
            yield worker, pending

    async def _preview(
        self,
        interaction: discord.Interaction,
        worker: workers.Worker,
        import_id: int,
        text: str,
        system: str | None,
        only: Span | None,
    ) -> None:
        replies.defer(interaction)
        house = await self.play(interaction, _house_rules)
        async with shared.spare_portraits(self.engine) as spare:
            try:
                with current_house.use(house):
                    imported = await worker.run(import_reader.read, text, system, only)
            except Refusal as refusal:
                if refusal.code != WHICH_SYSTEM:
                    raise
                pending = import_saving.unread(text, only)
                message = import_steps.ask_system(import_id, str(refusal.facts["typed"]))
            else:
                imported = await import_portraits.with_portraits(imported)
                owned = await self.play(interaction, roster_snapshot.of)
                plan = await worker.run(import_plan.plan, imported, owned)
                portraits = await self._store_portraits(interaction, imported, spare)
                typed = "" if imported.bot else _to_hand_back(text)
                pending = await worker.run(
                    import_saving.previewed, typed, imported, plan, portraits
                )
                with current_house.use(house):
                    words = await worker.run(previews.of, plan, imported.bot)
                message = import_steps.preview(import_id, plan, words)
            # The pending import now owns the new portraits, and those of the import that it
            # replaces become spare.
            spare[:] = await self.play(interaction, import_saving.store_pending, import_id, pending)
        await replies.reply(interaction, message)

    async def _store_portraits(
        self, interaction: discord.Interaction, imported: ImportedRoster, spare: list[int | None]
    ) -> list[int | None]:
        """Stores the portraits, and returns each character's portrait id or None.

        `spare` must start empty. It gains the ids as they are stored.
        """
        for batch in roster_snapshot.batches(
            each.portrait for each in imported.characters if each.portrait
        ):
            spare += await self.play(interaction, roster_snapshot.add_portraits, batch)
        ids = iter(spare)
        return [next(ids) if each.portrait else None for each in imported.characters]

    async def _save(
        self,
        interaction: discord.Interaction,
        import_id: int,
        system: str | None,
        *,
        take_offers: bool,
    ) -> None:
        async with (
            self._pending_import(interaction, import_id) as (worker, pending),
            shared.changing_roster(self.engine, interaction),
            shared.spare_portraits(self.engine) as spare,
        ):
            imported = await worker.run(import_saving.roster_of, pending, system)
            # An earlier version of the bot stored a pending import with its portraits inside it.
            portraits = pending.portraits or await self._store_portraits(
                interaction, await import_portraits.with_portraits(imported), spare
            )
            before = await self.active_character(interaction)
            owned = await self.play(interaction, roster_snapshot.of)
            plan = await worker.run(import_plan.plan, imported, owned, take_offers=take_offers)
            rows = await worker.run(import_saving.rewrite, plan, portraits)
            await self.play(
                interaction, import_saving.save, import_id, pending.overwrites, plan, rows
            )
            spare += plan.old_portraits
            await shared.forget_forms(self, interaction, worker, plan.overwrites)
        text = import_steps.saved(len(plan.changes)) + await self.active_character_note(
            interaction, before
        )
        await replies.reply(interaction, controls.with_way_home(text))

    @sheet.command(description="Get your characters as a file that any server can import")
    @app_commands.describe(character="Which one; by default all of them")
    @app_commands.autocomplete(character=autocomplete.character)
    async def export(self, interaction: discord.Interaction, character: str | None = None) -> None:
        is_heavy = (
            character is None and len(await self.play(interaction, roster.listed)) > SMALL_ROSTER
        )
        async with self.worker(interaction, is_heavy=is_heavy) as worker:
            if character is None:
                stored = await self.play(interaction, exports.everyone)
                # The oldest characters go first, so that an import keeps their order.
                chosen = await worker.run(lambda: stored.characters[::-1])
            else:
                chosen = [await self.play(interaction, roster.find, character)]
            packer, house = exports.Packer(), await self.play(interaction, _house_rules)
            for batch in sliced(chosen, exports.BATCH):
                portraits = await self.play(interaction, exports.portraits_of, batch)
                with current_house.use(house):
                    parts = await worker.run(packer.add, batch, portraits)
                for full in parts:
                    await replies.reply(interaction, import_steps.export_part(full))
            await replies.reply(
                interaction, import_steps.export_part(await worker.run(packer.finish))
            )


def _house_rules(ctx: Context, who: Caller) -> HouseRules:
    return ctx.arena(who.guild_id).house
