"""Answers the buttons under a post that has dice."""

import discord

from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play.prose import post_editing
from bot.ui.prose import post_views
from bot.ui.prose.post_views import RollControls


class RollButtons(Cog):
    @control(RollControls.SHOW_FACES)
    async def show_faces(self, interaction: discord.Interaction, _place: int) -> None:
        """Shows all of the post's rolls. The place only keeps the buttons' ids apart."""
        message_id = interaction.message.id if interaction.message else 0
        found = await self.play(interaction, post_editing.authorship, message_id)
        await replies.reply_beside(interaction, post_views.authorship(found))
