"""The message menus **Edit post**, **Delete post** and **Who wrote this?**."""

import discord

from bot.cogs import errors, inputs
from bot.cogs.base import Cog, MenuHandler, control
from bot.delivery import replies
from bot.delivery.proxy.post_editor import PostEditor
from bot.model.owed_posts import revision_queue
from bot.play import limits
from bot.play.arena.moderation import post_moderation
from bot.play.prose import post_editing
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
        found = await self.play(interaction, post_editing.authorship, message.id)
        await replies.reply(interaction, prose.authorship(found))

    async def edit(self, interaction: discord.Interaction, message: discord.Message) -> None:
        full_post = await self.play(interaction, post_editing.to_edit, message.id)
        if not full_post.post_messages[0].adopted:
            await self.open_form(interaction, prose.edit_form(message.id, full_post.prose))
            return
        await self.play(interaction, post_editing.follow_own_message, message.id, message.content)
        note = _("Edit your own message as usual. The story now has it as it stands.")
        await replies.reply(interaction, note)

    @control(Controls.SAVE_POST)
    async def edited(self, interaction: discord.Interaction, message_id: int) -> None:
        text = inputs.filled(interaction).get("post", "")
        errors.hand_back_on_error(interaction, text)
        full_post = await self.play(interaction, post_editing.to_rewrite, message_id, text)
        await replies.defer(interaction)
        text = limits.clean_post(text)
        await self._editor(interaction).require_editable(full_post, text)
        written = await self.play(interaction, post_editing.edit, message_id, text)
        await self.dispatcher.flush(revision_queue(written.id), None)
        now = await self.engine.ask(post_editing.reread, written.id)
        if now is None or now.text != text:
            raise Refusal("edit-refused")
        if now.shown_text is None:
            await replies.reply(interaction, _("Your post has been edited."))
        else:
            note = _("Your edit is saved. Discord has not taken it yet, so I'll keep trying.")
            await replies.reply(interaction, note)

    async def delete(self, interaction: discord.Interaction, message: discord.Message) -> None:
        written = (await self.play(interaction, post_editing.to_delete, message.id)).prose
        if written.user_id == interaction.user.id:
            await replies.reply(interaction, prose.ask_delete(message.id))
        else:
            await replies.reply(interaction, posting_panels.ask_delete(message.id, written))

    @control(Controls.DELETE_POST)
    async def really_delete(self, interaction: discord.Interaction, message_id: int) -> None:
        full_post = await self.play(interaction, post_editing.to_delete, message_id)
        await replies.defer(interaction)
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
