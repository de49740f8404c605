"""`/scene log` and its buttons, which send a scene's whole story as a file."""

import discord
from discord import app_commands

from bot.cogs import autocomplete, groups
from bot.cogs.base import Cog, control
from bot.delivery.stories import story_sender
from bot.delivery.visible_places import visible_places
from bot.model.stories import Bookmark
from bot.play.context import Caller, Context
from bot.play.scenes.stories import readable, recent
from bot.ui.control_ids import Controls


@autocomplete.suggester
def _past_scene(ctx: Context, who: Caller, options: object) -> list[tuple[str, str]]:
    return [(f"{number}: {title}", str(number)) for number, title in recent(ctx, who).items()]


class SceneLogCommands(Cog):
    scene = groups.scene()

    @scene.command(description="Get a scene's whole story, as a page to keep")
    @app_commands.describe(scene="Which one; by default this channel's latest")
    @app_commands.autocomplete(scene=_past_scene)
    async def log(self, interaction: discord.Interaction, scene: str | None = None) -> None:
        await self._send_story(interaction, scene, Bookmark())

    @control(Controls.SCENE_STORY)
    async def press_story(self, interaction: discord.Interaction, scene_id: int) -> None:
        await self._send_story(interaction, scene_id, Bookmark())

    @control(Controls.SCENE_STORY_REST)
    async def press_rest_of_story(
        self, interaction: discord.Interaction, scene_id: int, part: int, cue: str, since: int
    ) -> None:
        await self._send_story(interaction, scene_id, Bookmark(part, cue, since))

    async def _send_story(
        self, interaction: discord.Interaction, which: int | str | None, start: Bookmark
    ) -> None:
        async with self.heavy(interaction):
            # The first parts may have come from the library.
            seen = await visible_places(interaction, self.engine) if start.part > 1 else None
            scene = await self.play(interaction, readable, which, seen)
            await story_sender.send_scene(interaction, self.engine, scene, start)
