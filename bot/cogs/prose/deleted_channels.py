"""The buttons that erase the stored posts of a story whose channel has been deleted."""

import discord

from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.model.stories import StoryId
from bot.play.arena.moderation import post_moderation
from bot.play.prose.stories import deleted_channels
from bot.text.language import _
from bot.ui.control_ids import Controls
from bot.ui.prose import erase_controls


class StoryErasureControls(Cog):
    @control(Controls.ASK_ERASE_STORY)
    async def ask(
        self, interaction: discord.Interaction, kind: str, story_id: int, whole: bool
    ) -> None:
        story = StoryId(kind, story_id)
        await self.play(interaction, deleted_channels.require_erasable, story, whole)
        await replies.reply_beside(interaction, erase_controls.ask(story, whole=whole))

    @control(Controls.ERASE_STORY)
    async def erase(
        self, interaction: discord.Interaction, kind: str, story_id: int, whole: bool
    ) -> None:
        story = StoryId(kind, story_id)
        async with self.heavy(interaction):
            await self.play(interaction, post_moderation.begin_story_erasure, story, whole)
            while await self.play(interaction, deleted_channels.erase_some, story, whole):
                pass
        await replies.reply(interaction, _("Those posts have been erased."))
