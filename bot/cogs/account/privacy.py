"""`/privacy export` and `/privacy delete`, which send or erase all of a person's data."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, anywhere, control, in_server
from bot.delivery import data_exports, replies
from bot.play.account import privacy
from bot.play.account.exports import ExportPosition
from bot.text.language import _
from bot.ui.account import privacy as drawn
from bot.ui.control_ids import Controls

# An export pauses after this many files, so that other requests get their turn.
PARTS_AT_ONCE = 10
# Where the bot is no member, Discord allows an answer and five follow-ups.
_PARTS_WITHOUT_BOT = 5


class PrivacyCommands(Cog):
    group = anywhere(app_commands.Group(name="privacy", description="Your own data"))

    @group.command(description="Get everything that is stored about you")
    async def export(self, interaction: discord.Interaction) -> None:
        await self.export_rest(interaction, 0)

    @control(Controls.EXPORT_REST)
    async def export_rest(
        self, interaction: discord.Interaction, sent: int, section: str = "", after: int = 0
    ) -> None:
        most = PARTS_AT_ONCE if in_server(interaction) else _PARTS_WITHOUT_BOT
        async with self.heavy(interaction):
            await data_exports.send(
                interaction, self.engine, sent, ExportPosition(section, after), most
            )

    @group.command(description="Delete everything that is stored about you")
    async def delete(self, interaction: discord.Interaction) -> None:
        await replies.reply(interaction, drawn.ask_delete())

    @control(Controls.ERASE)
    async def erase(self, interaction: discord.Interaction) -> None:
        user_id = interaction.user.id
        async with self.heavy(interaction):
            more = await self._erase_batch(user_id)
            if more:
                await replies.meanwhile(interaction, drawn.deleting())
            while more:
                more = await self._erase_batch(user_id)
            after: int | None = 0
            while after is not None:
                after = await self.engine.ask(privacy.anonymise_mentions, user_id, after)
            done = await self.engine.run(privacy.erase, user_id, interaction.id)
            self.dispatcher.dispatch(done.owed)
        await replies.reply(interaction, _("Your data has been deleted."))

    async def _erase_batch(self, user_id: int) -> bool:
        """Erases one batch of a large history, and tells whether there was such a batch."""
        done = await self.engine.run(privacy.erase_batch, user_id)
        self.dispatcher.dispatch(done.owed)
        return done.value
