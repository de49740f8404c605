"""The controls that suspend a member from rated play, and that lift a suspension."""

import discord

from bot.cogs import inputs
from bot.cogs.base import Cog, control, player
from bot.delivery import replies
from bot.model.arena import Ruling
from bot.play.arena.moderation import rated_play
from bot.play.challenges.challenge_flow import Player
from bot.text.arena.rulings import describe
from bot.text.markup import escape
from bot.ui.dispute_ids import DisputeControls
from bot.ui.disputes import suspension_panels
from rules.errors import Refusal


class SuspensionControls(Cog):
    @control(DisputeControls.SUSPENSIONS)
    async def list_suspended(self, interaction: discord.Interaction) -> None:
        await self._show_list(interaction, None)

    @control(DisputeControls.SUSPENSION_OF)
    async def show_member(self, interaction: discord.Interaction) -> None:
        await self._show_member(interaction, int(inputs.chosen(interaction)))

    async def _show_member(self, interaction: discord.Interaction, member_id: int) -> None:
        suspension = await self.play(interaction, rated_play.suspension_of, member_id)
        await replies.reply(interaction, suspension_panels.of_member(member_id, suspension))

    @control(DisputeControls.ASK_SUSPEND)
    async def ask_suspend(self, interaction: discord.Interaction, member_id: int) -> None:
        await self.play(interaction, rated_play.suspension_of, member_id)
        await self.open_form(interaction, suspension_panels.form(member_id))

    @control(DisputeControls.SUSPEND)
    async def suspend(self, interaction: discord.Interaction, member_id: int) -> None:
        form, member = inputs.filled(interaction), await _player(interaction, member_id)
        length, reason = form.get("length"), form.get("reason", "")
        await self.play(
            interaction, rated_play.suspend, member, length, reason, _server_name(interaction)
        )
        await self._show_member(interaction, member_id)

    @control(DisputeControls.LIFT_SUSPENSION)
    async def lift(self, interaction: discord.Interaction, member_id: int) -> None:
        member = await _player(interaction, member_id)
        ruling = await self.play(interaction, rated_play.lift, member, _server_name(interaction))
        await self._show_list(interaction, ruling)

    async def _show_list(self, interaction: discord.Interaction, ruling: Ruling | None) -> None:
        done = f"⚖️ {escape(describe(ruling, ruling.subject))}" if ruling else ""
        suspended = await self.play(interaction, rated_play.suspended)
        await replies.reply(interaction, suspension_panels.listing(suspended, done))


async def _player(interaction: discord.Interaction, user_id: int) -> Player:
    """Asks Discord for a person's name, which it gives even if they have left the server."""
    replies.defer(interaction)
    user = await interaction.client.fetch_user(user_id)
    if user.bot:
        raise Refusal("suspend-bot")
    return player(user)


def _server_name(interaction: discord.Interaction) -> str:
    return interaction.guild.name if interaction.guild else ""
