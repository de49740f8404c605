"""`/scene recap` and its pages, and the form that pins a summary above them."""

import discord

from bot.cogs import groups, inputs
from bot.cogs.base import Cog, caller, control
from bot.delivery import replies
from bot.delivery.visible_places import visible_places
from bot.model.recaps import StoryPosition
from bot.play import refused_forms
from bot.play.scenes import recaps, summaries
from bot.ui.scenes import recap as drawn
from bot.ui.scenes.scene_ids import SceneIds
from rules.errors import Refusal


class RecapCommands(Cog):
    scene = groups.scene()

    @scene.command(description="Catch up on what has happened here since your last post")
    async def recap(self, interaction: discord.Interaction) -> None:
        await self._show(interaction, None)

    @control(SceneIds.RECAP)
    async def press_recap(self, interaction: discord.Interaction, scene_id: int) -> None:
        await self._show(interaction, scene_id)

    @control(SceneIds.RECAP_PAGE)
    async def turn_page(
        self,
        interaction: discord.Interaction,
        scene_id: int,
        post_id: int,
        entry_id: int,
        backwards: bool,
    ) -> None:
        await self._show(interaction, scene_id, StoryPosition(post_id, entry_id), backwards)

    @control(SceneIds.RECAP_CHAPTER)
    async def choose_chapter(self, interaction: discord.Interaction) -> None:
        await self._show(interaction, int(inputs.chosen(interaction)))

    @control(SceneIds.ASK_SUMMARY)
    async def ask_summary(self, interaction: discord.Interaction, scene_id: int) -> None:
        text = await self.play(interaction, summaries.begin, scene_id)
        await self.open_form(interaction, drawn.summary_form(scene_id, text))

    @control(SceneIds.PIN_SUMMARY)
    async def pin_summary(
        self, interaction: discord.Interaction, scene_id: int, version: int
    ) -> None:
        typed = inputs.filled(interaction)
        try:
            await self.play(interaction, summaries.pin, scene_id, version, typed.get("summary", ""))
        except Refusal as refusal:
            if refusal.code == "summary-changed":
                # The next form has another version in its id, so the words are kept for that one.
                form = drawn.summary_form(
                    scene_id, await self.play(interaction, summaries.begin, scene_id)
                )
                await self.engine.ask(
                    refused_forms.keep, caller(interaction), form.custom_id, typed
                )
            raise
        await self._show(interaction, scene_id)

    async def _show(
        self,
        interaction: discord.Interaction,
        scene_id: int | None,
        beside: StoryPosition | None = None,
        backwards: bool = False,
    ) -> None:
        places = await visible_places(interaction, self.engine)
        recap = await self.play(interaction, recaps.page, places, scene_id, beside, backwards)
        await replies.reply(interaction, drawn.page(recap))
