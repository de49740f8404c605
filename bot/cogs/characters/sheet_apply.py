"""`/sheet apply`, and the controls that fill in a profile and send it to the staff."""

from typing import Any, cast

import discord
from discord import app_commands

from bot.cogs import autocomplete, errors, groups, inputs
from bot.cogs.base import Cog, control
from bot.cogs.characters.shared import WHICH_CHARACTER
from bot.delivery import replies
from bot.play.characters.applications import answers, applying
from bot.ui.characters import applications
from bot.ui.characters.application_ids import ApplicationControls
from rules.errors import Refusal


class SheetApplyCommands(Cog):
    sheet = groups.sheet()

    @sheet.command(description="Fill in a character's profile, and send them to the staff")
    @app_commands.describe(character=WHICH_CHARACTER)
    @app_commands.autocomplete(character=autocomplete.character)
    async def apply(self, interaction: discord.Interaction, character: str | None = None) -> None:
        application = await self.play(interaction, applying.begin, character)
        await replies.reply(interaction, applications.panel(application))

    @control(ApplicationControls.OPEN)
    async def open_panel(self, interaction: discord.Interaction, character_id: int = 0) -> None:
        if character_id:
            application = await self.play(interaction, applying.of, character_id)
        else:
            application = await self.play(interaction, applying.begin, None)
        await replies.reply(interaction, applications.panel(application))

    @control(ApplicationControls.CHOOSE)
    async def choose(self, interaction: discord.Interaction) -> None:
        chosen = next(iter(cast(dict[str, Any], interaction.data).get("values", [])), None)
        await self.open_panel(interaction, inputs.whole_number(chosen) or 0)

    @control(ApplicationControls.ASK_ANSWERS)
    async def ask_answers(
        self, interaction: discord.Interaction, character_id: int, page: int
    ) -> None:
        profile = (await self.play(interaction, applying.of, character_id)).profile
        if not (profile and answers.in_form(profile.fields, page)):
            raise Refusal("profile-fields-changed")
        await self.open_form(interaction, applications.answers_form(profile, page))

    @control(ApplicationControls.SAVE_ANSWERS)
    async def save_answers(
        self, interaction: discord.Interaction, character_id: int, page: int, fields: int
    ) -> None:
        form = inputs.filled(interaction)
        errors.hand_back_on_error(interaction, "\n".join(form.values()))
        saved = await self.play(interaction, applying.fill_in, character_id, page, fields, form)
        await replies.reply(interaction, applications.panel(saved))

    @control(ApplicationControls.ASK_PASTE)
    async def ask_paste(self, interaction: discord.Interaction, character_id: int) -> None:
        arena = (await self.play(interaction, applying.begin, None)).arena
        await self.open_form(interaction, applications.paste_form(arena, character_id))

    @control(ApplicationControls.SAVE_PASTE)
    async def save_paste(self, interaction: discord.Interaction, character_id: int) -> None:
        text = inputs.filled(interaction).get("form", "")
        errors.hand_back_on_error(interaction, text)
        saved = await self.play(interaction, applying.paste, character_id, text)
        await replies.reply(interaction, applications.panel(saved))

    @control(ApplicationControls.SEND)
    async def send(self, interaction: discord.Interaction, character_id: int) -> None:
        sent = await self.play(interaction, applying.send, character_id)
        await replies.reply(interaction, applications.panel(sent))
