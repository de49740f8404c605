"""The menus on a post that has been made, and its edits and deletion in Discord itself."""

from collections.abc import Iterable

import discord

from bot.cogs import errors, inputs
from bot.cogs.base import Cog, MenuHandler, control
from bot.delivery import replies
from bot.play import limits
from bot.play.arena import discipline
from bot.play.prose import revising
from bot.play.prose.publishing import Script
from bot.text.language import N_, _
from bot.text.prose.splitting import split
from bot.ui.arena import posting
from bot.ui.ids import Act
from bot.ui.prose import writing as prose
from bot.ui.prose.replies import heading
from rules.errors import Refusal


class Revising(Cog):
    def message_menus(self) -> dict[str, MenuHandler]:
        return {
            N_("Edit post"): self.edit,
            N_("Delete post"): self.delete,
            N_("Who wrote this?"): self.who,
        }

    async def who(self, interaction: discord.Interaction, message: discord.Message) -> None:
        found = await self.play(interaction, revising.authorship, message.id)
        await replies.reply(interaction, prose.authorship(found))

    async def edit(self, interaction: discord.Interaction, message: discord.Message) -> None:
        script = await self.play(interaction, revising.to_edit, message.id)
        if not script.pieces[0].adopted:
            await self.open_form(interaction, prose.edit_form(message.id, script.prose))
            return
        await self.play(interaction, revising.rewrite, message.id, message.content, [])
        note = _("Edit your own message as usual. The story now has it as it stands.")
        await replies.reply(interaction, note)

    @control(Act.SAVE_POST)
    async def edited(self, interaction: discord.Interaction, message_id: int) -> None:
        text = inputs.filled(interaction).get("post", "")
        errors.keep(interaction, text)
        script = await self.play(interaction, revising.to_rewrite, message_id, text)
        await replies.hold(interaction)
        gone = await self.courier.proxy.edit(script, limits.clean_post(text))
        await self.play(interaction, revising.rewrite, message_id, text, gone)
        await replies.reply(interaction, _("Your post has been edited."))

    async def delete(self, interaction: discord.Interaction, message: discord.Message) -> None:
        written = (await self.play(interaction, revising.to_delete, message.id)).prose
        if written.user_id == interaction.user.id:
            await replies.reply(interaction, prose.ask_delete(message.id))
        else:
            await replies.reply(interaction, posting.ask_delete(message.id, written))

    @control(Act.DELETE_POST)
    async def really_delete(self, interaction: discord.Interaction, message_id: int) -> None:
        script = await self.play(interaction, revising.to_delete, message_id)
        await replies.hold(interaction)
        if script.prose.user_id != interaction.user.id:
            await self._moderate(interaction, message_id, script)
            return
        await self.courier.proxy.delete(script.prose, script.pieces)
        await self.play(interaction, revising.delete, message_id)
        if script.pieces[0].adopted:
            await replies.reply(
                interaction, _("It is out of the log. Delete your message as usual.")
            )
        else:
            await replies.reply(interaction, _("Your post has been deleted."))

    async def _moderate(
        self, interaction: discord.Interaction, message_id: int, script: Script
    ) -> None:
        try:
            await self.courier.proxy.delete(script.prose, script.pieces)
        except Refusal as refusal:
            raise Refusal("delete-refused") from refusal
        await self.play(interaction, discipline.delete_post, message_id)
        await replies.reply(interaction, posting.deleted(adopted=script.pieces[0].adopted))

    @Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        message = event.message
        # A link's preview changes a message too, without editing it.
        if not (message.edited_at and event.channel_id in self.engine.voices.channels):
            return
        if message.guild and message.author != message.guild.me:
            facts = message.id, message.edited_at, message.content
            done = await self.engine.run(revising.message_edited, *facts)
            self.courier.dispatch(done.owed)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._note_gone(event.channel_id, [event.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._note_gone(event.channel_id, event.message_ids)

    async def _note_gone(self, channel_id: int, message_ids: Iterable[int]) -> None:
        if channel_id not in self.engine.voices.channels:
            return
        gone = {each for each in message_ids if not self.courier.proxy.is_own_deletion(each)}
        if not gone:
            return
        done = await self.engine.run(revising.messages_gone, gone, _divide)
        self.courier.dispatch(done.owed)


def _divide(script: Script) -> list[str]:
    parts = prose.parts(script.prose)
    if not all(piece.webhook_id for piece in script.pieces):
        parts = [each for part in parts for each in split(part, prose.PLAIN_ROOM)]
    return [parts[0].removeprefix(heading(script.prose).strip()).strip(), *parts[1:]]
