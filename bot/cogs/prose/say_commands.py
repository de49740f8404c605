"""`/say`, and the message menus **Reply in character** and **Use as my move**."""

import mimetypes
from dataclasses import replace

import discord
from discord import app_commands

from bot.cogs import autocomplete, errors, inputs
from bot.cogs.base import Cog, MenuHandler, caller, control
from bot.delivery import replies
from bot.delivery.proxy import attachments
from bot.model.prose import Picture
from bot.play import refused_forms
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.engine import UseCaseResult
from bot.play.fights import moves
from bot.play.prose import move_drafts, narrator_voice, say
from bot.play.prose.say import SayRequest
from bot.play.scenes import use_as_move
from bot.text.language import N_, _
from bot.ui.control_ids import Controls
from bot.ui.fights import prompts
from bot.ui.home import forms
from bot.ui.prose import post_views as drawn
from bot.ui.prose import quotations
from rules.errors import Refusal


@autocomplete.suggester
def _known_npcs(ctx: Context, who: Caller, options: object) -> list[str]:
    return narrator_voice.known_npcs(ctx, who)


class SayCommands(Cog):
    def message_menus(self) -> dict[str, MenuHandler]:
        return {N_("Use as my move"): self.adopt, N_("Reply in character"): self.reply}

    @app_commands.command(description="Write as your character")
    @app_commands.describe(
        post="What they say or do. Leave it out for a form with room for paragraphs",
        character="Who; by default your fighter here, or your active character",
        picture="A picture to go with it",
        npc="For a game master: the name of someone in passing, who needs no character",
    )
    @app_commands.autocomplete(character=autocomplete.speaker, npc=_known_npcs)
    async def say(
        self,
        interaction: discord.Interaction,
        post: str | None = None,
        character: str | None = None,
        picture: discord.Attachment | None = None,
        npc: str | None = None,
    ) -> None:
        if post is not None or picture is not None:
            said = SayRequest(text=post or "", character=character, npc=npc)
            await self._say(interaction, said, picture)
            await self.play(interaction, refused_forms.forget, Controls.SAVE_SAY.id())
        elif npc is None:
            await self._ask_post(interaction, character)
        else:
            await self.play(interaction, say.begin_as_npc, character, npc)
            await self.open_form(interaction, forms.npc(npc), fresh=["npc"])

    @control(Controls.SAVE_NPC_POST)
    async def said_as_npc(self, interaction: discord.Interaction) -> None:
        form = inputs.filled(interaction)
        said = SayRequest(text=form.get("post", ""), npc=form.get("npc", ""))
        await self._say(interaction, said, None)

    @control(Controls.WRITE_AS)
    async def write_as(self, interaction: discord.Interaction, character_id: int) -> None:
        character = await self.play(interaction, roster.own, character_id)
        await self._ask_post(interaction, character.name)

    async def _ask_post(self, interaction: discord.Interaction, character: str | None) -> None:
        name = await self.play(interaction, say.begin, character)
        await self.open_form(interaction, drawn.say_form(name), fresh=["character"])

    async def reply(self, interaction: discord.Interaction, message: discord.Message) -> None:
        reply = quotations.to(message)
        name = await self.play(interaction, say.begin, None, reply)
        await self.open_form(interaction, drawn.say_form(name, reply.quote))

    @control(Controls.SAVE_SAY)
    async def said(self, interaction: discord.Interaction) -> None:
        await self._say_from_form(interaction, None)

    @control(Controls.SAVE_REPLY)
    async def replied(self, interaction: discord.Interaction, message_id: int) -> None:
        await self._say_from_form(interaction, message_id)

    async def adopt(self, interaction: discord.Interaction, message: discord.Message) -> None:
        author = message.author
        by_another_bot = (author.bot or message.webhook_id) and author != interaction.client.user
        offered = move_drafts.OfferedMessage(
            message.id,
            message.content,
            own=author.id == interaction.user.id,
            posted_as=author.display_name if by_another_bot else None,
        )
        if await self.play(interaction, use_as_move.adopt, offered):
            await replies.reply(interaction, _("That message is now your post in the scene."))
        else:
            await _offer_move(interaction, await self.play(interaction, move_drafts.adopt, offered))

    async def _say_from_form(self, interaction: discord.Interaction, reply_to: int | None) -> None:
        form, picture = inputs.filled(interaction), inputs.uploaded(interaction, "picture")
        text, character = form.get("post", ""), form.get("character")
        said = SayRequest(text=text, character=character, reply_to=reply_to)
        await self._say(interaction, said, picture)

    async def _say(
        self, interaction: discord.Interaction, said: SayRequest, upload: discord.Attachment | None
    ) -> None:
        errors.hand_back_on_error(interaction, said.text)
        if upload is None:
            so_far = await self.play(interaction, say.say, said)
        else:
            _check_picture(interaction, upload)
            done = await self._store_with_picture(interaction, said, upload)
            await self.dispatcher.deliver(done.owed, interaction)
            so_far = done.value
        if so_far:
            await _offer_move(interaction, so_far)
        elif replies.on_panel(interaction):
            await replies.reply(interaction, drawn.posted())

    async def _store_with_picture(
        self, interaction: discord.Interaction, said: SayRequest, upload: discord.Attachment
    ) -> UseCaseResult[move_drafts.DraftSoFar | None]:
        """Downloads the picture and stores it with the post, without sending the post.

        The picture leaves memory when this returns, because its post may wait for minutes.
        """
        who = caller(interaction)
        replies.defer(interaction)
        async with self.engine.file_budget.holding(upload.size, who.guild_id):
            picture = Picture(name=upload.filename, data=await upload.read())
            return await self.engine.run(say.say, who, replace(said, picture=picture))


async def _offer_move(interaction: discord.Interaction, so_far: move_drafts.DraftSoFar) -> None:
    asked = moves.unaimed(so_far)
    await replies.reply(interaction, prompts.used_as_move(asked, so_far.words_short))


def _check_picture(interaction: discord.Interaction, upload: discord.Attachment) -> None:
    if not interaction.permissions.attach_files:
        raise Refusal("may-not-attach")
    if not interaction.app_permissions.attach_files:
        raise Refusal("missing-permissions", permissions=["attach_files"])
    if not (upload.content_type or mimetypes.guess_type(upload.filename)[0] or "").startswith(
        "image/"
    ):
        raise Refusal("not-a-picture", typed=upload.filename)
    largest = min(interaction.filesize_limit, attachments.largest_file(interaction.guild))
    if upload.size > largest:
        raise Refusal("picture-large", limit=largest >> 20)
