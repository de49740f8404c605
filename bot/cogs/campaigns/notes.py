"""The controls that list, add, edit and delete a campaign's notes and random tables."""

import discord

from bot.cogs import errors, inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play.campaigns.screen import notes
from bot.play.campaigns.screen.notes import NoteForm
from bot.text.language import _
from bot.text.markup import bold
from bot.ui.campaigns.screen import notes as drawn
from bot.ui.campaigns.screen.screen_ids import ScreenIds


class NoteControls(Cog):
    @control(ScreenIds.NOTES)
    async def list_all(
        self, interaction: discord.Interaction, campaign_id: int, is_table: bool
    ) -> None:
        titles = await self.play(interaction, notes.titles, campaign_id, is_table)
        await replies.reply(interaction, drawn.listing(campaign_id, is_table, titles))

    @control(ScreenIds.CHOOSE_NOTE)
    async def choose(self, interaction: discord.Interaction, campaign_id: int, menu: int) -> None:
        await self.show(interaction, campaign_id, int(inputs.chosen(interaction)))

    @control(ScreenIds.NOTE)
    async def show(self, interaction: discord.Interaction, campaign_id: int, note_id: int) -> None:
        note = await self.play(interaction, notes.read, campaign_id, note_id)
        await replies.reply(interaction, drawn.page(note))

    @control(ScreenIds.ADD_NOTE)
    async def add(self, interaction: discord.Interaction, campaign_id: int, is_table: bool) -> None:
        await self.play(interaction, notes.require_room, campaign_id, is_table)
        await self.open_form(interaction, drawn.form(campaign_id, is_table))

    @control(ScreenIds.EDIT_NOTE)
    async def edit(self, interaction: discord.Interaction, campaign_id: int, note_id: int) -> None:
        note = await self.play(interaction, notes.to_change, campaign_id, note_id)
        await self.open_form(interaction, drawn.form(campaign_id, note.is_table, note))

    @control(ScreenIds.SAVE_NOTE)
    async def save(
        self,
        interaction: discord.Interaction,
        campaign_id: int,
        is_table: bool,
        note_id: int,
        revision: int,
    ) -> None:
        typed = inputs.filled(interaction)
        form = NoteForm(is_table, note_id, revision, typed.get("title", ""), typed.get("text", ""))
        errors.hand_back_on_error(interaction, form.text)
        note, conflict = await self.play(interaction, notes.save, campaign_id, form)
        errors.hand_back_on_error(interaction, None)
        await replies.reply(interaction, drawn.page(note, conflict))

    @control(ScreenIds.ASK_DELETE_NOTE)
    async def ask_to_delete(
        self, interaction: discord.Interaction, campaign_id: int, note_id: int
    ) -> None:
        note = await self.play(interaction, notes.to_change, campaign_id, note_id)
        await replies.reply(interaction, drawn.ask_to_delete(note))

    @control(ScreenIds.DELETE_NOTE)
    async def delete(
        self, interaction: discord.Interaction, campaign_id: int, note_id: int, revision: int
    ) -> None:
        note = await self.play(interaction, notes.delete, campaign_id, note_id, revision)
        titles = await self.play(interaction, notes.titles, campaign_id, note.is_table)
        done = _("{title} has been deleted.", title=bold(note.title))
        await replies.reply(interaction, drawn.listing(campaign_id, note.is_table, titles, done))
