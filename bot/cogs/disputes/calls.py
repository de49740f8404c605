"""The controls that call a moderator, and those with which a moderator answers."""

import discord

from bot.cogs import inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.delivery.member_channels import MemberChannels
from bot.play.disputes import calls, settling
from bot.text.language import _
from bot.ui.dispute_ids import DisputeControls
from bot.ui.disputes import call_panels


class ModeratorCalls(Cog):
    @control(DisputeControls.ASK_CALL)
    async def ask_call(
        self, interaction: discord.Interaction, match_id: int, scene_id: int
    ) -> None:
        if own := await self.play(interaction, calls.own_open_call, match_id, scene_id):
            await self.read(interaction, own.id)
        else:
            await self.open_form(interaction, call_panels.call_form(match_id, scene_id))

    @control(DisputeControls.CALL)
    async def call(self, interaction: discord.Interaction, match_id: int, scene_id: int) -> None:
        text = inputs.filled(interaction).get("text", "")
        dispute = await self.play(interaction, calls.call, match_id, scene_id, text)
        await self.read(interaction, dispute.id)

    @control(DisputeControls.READ_CALL)
    async def read(self, interaction: discord.Interaction, dispute_id: int = 0) -> None:
        dispute_id = dispute_id or int(inputs.chosen(interaction))
        call = await self.play(interaction, settling.read, dispute_id)
        if call.players is None:
            here = interaction.channel
            private = isinstance(here, discord.Thread) and here.is_private()
            message = call_panels.for_caller(call, in_private_thread=private)
        else:
            sees_place = MemberChannels(interaction).sees(call.dispute)
            message = call_panels.for_moderator(call, sees_place=sees_place)
        await replies.reply(interaction, message)

    @control(DisputeControls.WITHDRAW_CALL)
    async def withdraw(self, interaction: discord.Interaction, dispute_id: int) -> None:
        await self.play(interaction, calls.withdraw, dispute_id)
        await replies.reply(interaction, _("Your call is withdrawn."))

    @control(DisputeControls.CALLS)
    async def list_calls(self, interaction: discord.Interaction) -> None:
        waiting = await self.play(interaction, settling.waiting)
        await replies.reply(interaction, call_panels.queue(waiting))

    @control(DisputeControls.ASK_CLOSE_CALL)
    async def ask_close(self, interaction: discord.Interaction, dispute_id: int) -> None:
        dispute = await self.play(interaction, settling.to_settle, dispute_id)
        await self.open_form(interaction, call_panels.close_form(dispute))

    @control(DisputeControls.CLOSE_CALL)
    async def close(self, interaction: discord.Interaction, dispute_id: int) -> None:
        note = inputs.filled(interaction).get("note", "")
        await self.play(interaction, settling.settle, dispute_id, note)
        waiting = await self.play(interaction, settling.waiting)
        await replies.reply(interaction, call_panels.queue(waiting, _("The call is closed.")))
