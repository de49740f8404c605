"""`/edit`, and the message menus **Edit post**, **Delete post** and **Who wrote this?**."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.cogs import autocomplete, errors, inputs
from bot.cogs.base import Cog, MenuHandler, caller, caller_from_member, control, in_server
from bot.delivery import replies
from bot.delivery.proxy import correcting
from bot.delivery.proxy.correcting import CorrectionResult
from bot.delivery.proxy.post_editor import PostEditor
from bot.play.arena.moderation import post_moderation
from bot.play.context import Caller
from bot.play.prose import corrections, post_editing
from bot.play.prose.corrections import Correction
from bot.text.language import N_, _
from bot.ui.arena import posting_panels
from bot.ui.control_ids import Controls
from bot.ui.prose import post_views as prose
from rules.errors import Refusal


class PostMenus(Cog):
    def message_menus(self) -> dict[str, MenuHandler]:
        return {
            N_("Edit post"): self.edit,
            N_("Delete post"): self.delete,
            N_("Who wrote this?"): self.who,
        }

    async def who(self, interaction: discord.Interaction, message: discord.Message) -> None:
        await self.tell_who(interaction, message.id)

    @control(Controls.WHO_WROTE)
    async def tell_who(self, interaction: discord.Interaction, message_id: int) -> None:
        found = await self.play(interaction, post_editing.authorship, message_id)
        await replies.reply(interaction, prose.authorship(found))

    async def edit(self, interaction: discord.Interaction, message: discord.Message) -> None:
        full_post = await self.play(interaction, post_editing.to_edit, message.id)
        if not full_post.post_messages[0].adopted:
            await self.open_form(interaction, prose.edit_form(message.id, full_post.prose))
            return
        await self.play(interaction, post_editing.follow_own_message, message.id, message.content)
        note = _("Edit your own message as usual. The story now has it as it stands.")
        await replies.reply(interaction, note)

    @app_commands.command(name="edit", description="Change your last post in this channel")
    @app_commands.describe(
        text="Its new words. Leave both options out for a form that has the old ones",
        character="Who says it instead",
    )
    @app_commands.autocomplete(character=autocomplete.speaker)
    async def edit_last(
        self,
        interaction: discord.Interaction,
        text: str | None = None,
        character: str | None = None,
    ) -> None:
        errors.hand_back_on_error(interaction, text or "")
        message_id = await self.play(interaction, corrections.last_message)
        if text is None and character is None:
            await self.ask_edit(interaction, message_id)
            return
        correction = Correction(message_id=message_id, text=text, character=character)
        await self._correct(interaction, correction)

    @control(Controls.EDIT_POST)
    async def ask_edit(self, interaction: discord.Interaction, message_id: int) -> None:
        who = await self._writer(interaction, message_id)
        full_post = await self.engine.ask(post_editing.to_edit, who, message_id)
        form = prose.edit_form(message_id, full_post.prose)
        if in_server(interaction):
            await self.open_form(interaction, form)
        else:
            await replies.show_form(interaction, form)

    @control(Controls.SAVE_POST)
    async def edited(self, interaction: discord.Interaction, message_id: int) -> None:
        text = inputs.filled(interaction).get("post", "")
        errors.hand_back_on_error(interaction, text)
        await self._correct(interaction, Correction(message_id=message_id, text=text))

    async def _correct(self, interaction: discord.Interaction, correction: Correction) -> None:
        replies.defer(interaction)
        who = await self._writer(interaction, correction.message_id)
        client = interaction.client
        match await correcting.correct(client, self.engine, self.dispatcher, who, correction):
            case CorrectionResult.REFUSED:
                raise Refusal("edit-refused")
            case CorrectionResult.SHOWN:
                note = _("Your post has been edited.")
            case CorrectionResult.WAITING:
                note = _("Your edit is saved. Discord has not taken it yet, so I'll keep trying.")
        await replies.reply(interaction, note)

    async def _writer(self, interaction: discord.Interaction, message_id: int) -> Caller:
        """Describes who is editing. In a direct message, they must still be able to see it."""
        if in_server(interaction):
            return caller(interaction)
        written = await self.engine.ask(post_editing.post_in_any_server, message_id)
        guild = interaction.client.get_guild(written.guild_id)
        channel = guild and guild.get_channel_or_thread(written.channel_id)
        if guild and channel:
            with suppress(discord.NotFound):
                member = await guild.fetch_member(interaction.user.id)
                if channel.permissions_for(member).view_channel and not member.is_timed_out():
                    return caller_from_member(member, channel)
        raise Refusal("edit-out-of-reach")

    async def delete(self, interaction: discord.Interaction, message: discord.Message) -> None:
        written = (await self.play(interaction, post_editing.to_delete, message.id)).prose
        if written.user_id == interaction.user.id:
            await replies.reply(interaction, prose.ask_delete(message.id))
        else:
            await replies.reply(interaction, posting_panels.ask_delete(message.id, written))

    @control(Controls.DELETE_POST)
    async def really_delete(self, interaction: discord.Interaction, message_id: int) -> None:
        full_post = await self.play(interaction, post_editing.to_delete, message_id)
        replies.defer(interaction)
        editor, adopted = self._editor(interaction), full_post.post_messages[0].adopted
        await editor.require_deletable(full_post)
        is_own = full_post.prose.user_id == interaction.user.id
        if is_own:
            await self.play(interaction, post_editing.delete, message_id)
        else:
            await self.play(interaction, post_moderation.delete_post, message_id)
        await self.dispatcher.retract(full_post.prose.channel_id)
        if await editor.still_shows(full_post):
            note = _(
                "The post is out of the story, but Discord has not deleted its message. "
                "If it stays, a moderator can delete it like any other message."
            )
        elif not is_own:
            note = posting_panels.deleted(adopted=adopted)
        elif adopted:
            note = _("It is out of the log. Delete your message as usual.")
        else:
            note = _("Your post has been deleted.")
        await replies.reply(interaction, note)

    def _editor(self, interaction: discord.Interaction) -> PostEditor:
        return PostEditor(interaction.client, self.dispatcher.proxy)
