"""The controls that fill a bestiary from pasted blocks or a file, and that download it."""

from dataclasses import replace

import discord
from more_itertools import sliced

from bot.cogs import inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play import text_files
from bot.play.campaigns import campaign_lookup
from bot.play.campaigns.bestiary import files, groups, imports
from bot.play.campaigns.bestiary.imports import ImportReport
from bot.play.characters import exports
from bot.play.characters.imports import import_portraits
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.campaigns.bestiary import files as drawn
from bot.ui.campaigns.bestiary import forms
from rules import current_house
from rules.errors import Refusal
from rules.reading.forgiving_reader import Blocks
from rules.reading.imported_characters import ImportedCharacter, ImportedRoster


class BestiaryFileControls(Cog):
    @control(BestiaryIds.ASK_IMPORT)
    async def ask_import(
        self, interaction: discord.Interaction, campaign_id: int, mending: bool
    ) -> None:
        if mending:
            text = await self.play(interaction, imports.to_mend, campaign_id)
            await replies.show_form(interaction, forms.paste(campaign_id, text))
        else:
            await self.play(interaction, campaign_lookup.to_change, campaign_id)
            await self.open_form(interaction, forms.paste(campaign_id))

    @control(BestiaryIds.IMPORT)
    async def import_(self, interaction: discord.Interaction, campaign_id: int) -> None:
        file, pasted = inputs.uploaded(interaction, "file"), inputs.filled(interaction).get("text")
        house = await self.play(interaction, imports.house_rules, campaign_id)
        if bool(file) == bool(pasted):
            raise Refusal("import-both" if file else "import-nothing")
        size, done = file.size if file else 0, ImportReport()
        text_files.check_import_size(size)
        async with self.worker(interaction, is_heavy=inputs.is_long(size)) as worker:
            text = await worker.run(text_files.decode_import, await file.read()) if file else pasted
            with current_house.use(house):
                try:
                    blocks = await worker.run(imports.read, text or "")
                    await self._save(interaction, campaign_id, blocks, done)
                except Refusal as refusal:
                    # What has been saved so far is reported with the reason for stopping.
                    done.troubles.append(refusal)
                may_mend = bool(pasted and (done.bad or done.troubles)) and await self.play(
                    interaction, imports.keep_to_mend, campaign_id, pasted or ""
                )
                message = await worker.run(drawn.report, campaign_id, done, may_mend=may_mend)
        await replies.reply(interaction, message)

    @control(BestiaryIds.DOWNLOAD)
    async def download(self, interaction: discord.Interaction, campaign_id: int) -> None:
        ids, beside, house = await self.play(interaction, files.contents, campaign_id)
        async with self.worker(interaction, is_heavy=len(ids) > exports.BATCH) as worker:
            packer = await worker.run(exports.Packer, beside)
            for some in sliced(ids, exports.BATCH):
                batch = await self.play(interaction, files.as_characters, some)
                with current_house.use(house):
                    parts = await worker.run(packer.add, *batch)
                for full in parts:
                    await replies.reply_beside(interaction, drawn.download(full))
            await replies.reply_beside(interaction, drawn.download(await worker.run(packer.finish)))

    async def _save(
        self, interaction: discord.Interaction, campaign_id: int, blocks: Blocks, done: ImportReport
    ) -> None:
        done.bad, done.notes = blocks.bad, blocks.notes
        good = await _with_portraits(blocks.good, done)
        for batch in sliced(good, imports.BATCH):
            saved = await self.play(interaction, imports.save, campaign_id, batch)
            done.added += saved.added
            done.updated += saved.updated
            done.bad += saved.bad
        for wanted in files.groups_in(blocks.document):
            try:
                await self.play(interaction, groups.save, campaign_id, 0, wanted)
                done.groups += 1
            except Refusal as refusal:
                done.troubles.append(refusal)


async def _with_portraits(
    blocks: list[ImportedCharacter], done: ImportReport
) -> list[ImportedCharacter]:
    """Makes the pictures into portraits. If that is refused, the monsters go on without them."""
    try:
        return (await import_portraits.with_portraits(ImportedRoster(blocks, []))).characters
    except Refusal as refusal:
        refusal.also.append(Refusal("monster-portraits-left-out"))
        done.troubles.append(refusal)
        return [replace(each, portrait=None) for each in blocks]
