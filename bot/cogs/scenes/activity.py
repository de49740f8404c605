"""`/mod activity`, and the button that shows a writer their own counts."""

import discord

from bot import workers
from bot.cogs import groups
from bot.cogs.base import Cog, UseCase, control
from bot.delivery import replies
from bot.delivery.visible_places import visible_places
from bot.model.visible_places import VisiblePlaces
from bot.play.scenes import activity
from bot.play.scenes.activity import Tally
from bot.ui.message import Upload
from bot.ui.scenes import activity as drawn
from bot.ui.scenes.scene_ids import SceneIds


class ActivityCommands(Cog):
    mod = groups.mod()

    @mod.command(
        name="activity",
        description="See who writes, who has gone quiet and which scenes have stalled",
    )
    async def activity_(self, interaction: discord.Interaction) -> None:
        await self.show_page(interaction, 0)

    @control(SceneIds.ACTIVITY)
    async def show_page(self, interaction: discord.Interaction, page: int) -> None:
        tally, picture = await self._add_up(interaction, activity.begin_for_server)
        await replies.reply(interaction, drawn.server_page(tally, page, picture))

    @control(SceneIds.MY_WRITING)
    async def show_own(self, interaction: discord.Interaction) -> None:
        tally, picture = await self._add_up(interaction, activity.begin_for_writer)
        await replies.reply(interaction, drawn.own_page(tally, picture))

    async def _add_up(
        self, interaction: discord.Interaction, begin: UseCase[[VisiblePlaces], Tally]
    ) -> tuple[Tally, Upload | None]:
        tally = await self.play(interaction, begin, await visible_places(interaction, self.engine))
        for which in tally.stretches:
            tally.add(which, await self.engine.ask(activity.sums, which, tally.recent_days))
        return tally, await workers.BRIEF.run(drawn.chart, tally)
