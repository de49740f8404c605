"""`/say`, and the menus on a message."""

import discord
from discord import app_commands

from bot.cogs import errors, inputs, suggest
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play import limits, writing
from bot.text.language import N_, _
from bot.ui import prose
from bot.ui.ids import Act
from rules.errors import Refusal


class Writing(Cog):
    def context_menus(self) -> list[app_commands.ContextMenu]:
        callbacks = {
            N_("Use as my move"): self.adopt,
            N_("Edit post"): self.edit,
            N_("Delete post"): self.delete,
            N_("Who wrote this?"): self.who,
        }
        return [
            app_commands.ContextMenu(name=name, callback=call) for name, call in callbacks.items()
        ]

    @app_commands.command(description="Write as your character")
    @app_commands.describe(
        post="What they say or do. Leave it out for a form with room for paragraphs",
        character="Who; by default your fighter here, or your active character",
    )
    @app_commands.autocomplete(character=suggest.speaker)
    async def say(
        self,
        interaction: discord.Interaction,
        post: str | None = None,
        character: str | None = None,
    ) -> None:
        if post is None:
            _bout, voice = await self.play(interaction, writing.speaker, character)
            await interaction.response.send_modal(prose.say_form(voice.name))
            return
        errors.keep(interaction, post)
        await self.play(interaction, writing.say, post, character)

    @control(Act.SAVE_SAY)
    async def said(self, interaction: discord.Interaction) -> None:
        form = inputs.filled(interaction)
        errors.keep(interaction, form.get("post"))
        await self.play(interaction, writing.say, form.get("post", ""), form.get("character"))

    async def adopt(self, interaction: discord.Interaction, message: discord.Message) -> None:
        if message.author.id != interaction.user.id:
            raise Refusal("not-your-message")
        bout = await self.play(interaction, writing.adopt, message.id, message.content)
        await replies.reply(interaction, prose.adopted(bout))

    async def who(self, interaction: discord.Interaction, message: discord.Message) -> None:
        written = await self.play(interaction, writing.behind, message.id)
        await replies.reply(interaction, prose.authorship(written))

    async def edit(self, interaction: discord.Interaction, message: discord.Message) -> None:
        script = await self.play(interaction, writing.own, message.id)
        if not script.pieces[0].adopted:
            await interaction.response.send_modal(prose.edit_form(message.id, script.prose))
            return
        await self.play(interaction, writing.rewrite, message.id, message.content, [])
        note = _("Edit your own message as usual. The match's log now has it as it stands.")
        await replies.reply(interaction, note)

    @control(Act.SAVE_POST)
    async def edited(self, interaction: discord.Interaction, message_id: int) -> None:
        text = inputs.filled(interaction).get("post", "")
        errors.keep(interaction, text)
        script = await self.play(interaction, writing.to_rewrite, message_id, text)
        await replies.hold(interaction)
        gone = await self.courier.proxy.edit(script, limits.clean_post(text))
        await self.play(interaction, writing.rewrite, message_id, text, gone)
        await replies.reply(interaction, _("Your post has been edited."))

    async def delete(self, interaction: discord.Interaction, message: discord.Message) -> None:
        await self.play(interaction, writing.own, message.id)
        await replies.reply(interaction, prose.ask_delete(message.id))

    @control(Act.DELETE_POST)
    async def really_delete(self, interaction: discord.Interaction, message_id: int) -> None:
        script = await self.play(interaction, writing.own, message_id)
        await replies.hold(interaction)
        await self.courier.proxy.delete(script.prose, script.pieces)
        await self.play(interaction, writing.delete, message_id)
        if script.pieces[0].adopted:
            await replies.reply(
                interaction, _("It is out of the log. Delete your message as usual.")
            )
        else:
            await replies.reply(interaction, _("Your post has been deleted."))
