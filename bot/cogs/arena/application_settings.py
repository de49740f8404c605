"""The controls of the set-up panel's page for applications."""

from typing import Any, cast

import discord

from bot.cogs import inputs
from bot.cogs.arena.setup_panel import current_settings, writable_channel
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play.arena.settings import application_settings
from bot.ui.arena import application_settings as drawn
from bot.ui.arena.setup_menus import YES
from bot.ui.characters.application_ids import ApplicationControls
from rules.errors import Refusal

_SWITCHES = {
    "approved_only": application_settings.set_approved_only,
    "typed_only": application_settings.set_typed_only,
}


class ApplicationSettingsControls(Cog):
    @control(ApplicationControls.SETTINGS)
    async def show(self, interaction: discord.Interaction) -> None:
        await current_settings(self, interaction)
        settings = await self.play(interaction, application_settings.current)
        typing = interaction.client.intents.message_content
        await replies.reply(interaction, drawn.page(settings, typing=typing))

    @control(ApplicationControls.CHANGE_SETTING)
    async def change(self, interaction: discord.Interaction, setting: str) -> None:
        values: list[str] = cast(dict[str, Any], interaction.data).get("values", [])
        await current_settings(self, interaction)
        try:
            if setting in _SWITCHES:
                await self.play(interaction, _SWITCHES[setting], YES in values)
            elif setting == "review_channel_id":
                channel_id = writable_channel(interaction, values[0]) if values else None
                await self.play(interaction, application_settings.set_review_channel, channel_id)
            else:
                raise Refusal("control-unknown")
        except Refusal:
            # Discord would leave the refused choice standing in the menu, as if it were saved.
            await self.show(interaction)
            raise
        await self.show(interaction)

    @control(ApplicationControls.ASK_FIELDS)
    async def ask_fields(self, interaction: discord.Interaction) -> None:
        arena = await current_settings(self, interaction)
        await self.open_form(interaction, drawn.fields_form(arena))

    @control(ApplicationControls.SAVE_FIELDS)
    async def save_fields(self, interaction: discord.Interaction) -> None:
        text = inputs.filled(interaction).get("fields", "")
        await self.play(interaction, application_settings.set_fields, text)
        await self.show(interaction)

    @control(ApplicationControls.KEEP_EXISTING)
    async def keep_existing(self, interaction: discord.Interaction, up_to: int) -> None:
        while await self.play(interaction, application_settings.keep_existing, up_to):
            replies.defer(interaction)
        await self.show(interaction)
