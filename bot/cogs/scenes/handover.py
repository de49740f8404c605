"""The controls with which a game master steps down, and someone takes a scene on."""

import discord

from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play.scenes import handover, scene_lookup, status
from bot.text.language import _
from bot.ui.scenes import management
from bot.ui.scenes import status as drawn
from bot.ui.scenes.scene_ids import SceneIds


class HandoverControls(Cog):
    @control(SceneIds.MANAGE)
    async def manage(self, interaction: discord.Interaction, scene_id: int) -> None:
        scene = await self.play(interaction, scene_lookup.to_direct, scene_id)
        await replies.reply(interaction, management.page(scene, interaction.user.id))

    @control(SceneIds.STEP_DOWN)
    async def step_down(self, interaction: discord.Interaction, scene_id: int) -> None:
        replies.defer(interaction)
        await self.play(interaction, handover.step_down, scene_id)
        await self._show_panel(interaction, scene_id)

    @control(SceneIds.VOLUNTEER)
    async def volunteer(self, interaction: discord.Interaction, scene_id: int) -> None:
        replies.defer(interaction)
        if await self.play(interaction, handover.volunteer, scene_id):
            await self._show_panel(interaction, scene_id)
        else:
            text = _("Your offer is in the channel. Another of the cast has to press **Agree**.")
            await replies.reply(interaction, text)

    @control(SceneIds.AGREE)
    async def agree(self, interaction: discord.Interaction, scene_id: int, entry_id: int) -> None:
        await self.play(interaction, handover.agree, scene_id, entry_id)

    async def _show_panel(self, interaction: discord.Interaction, scene_id: int) -> None:
        seen = await self.play(interaction, status.overview, scene_id)
        await replies.reply(interaction, drawn.panel(seen))
