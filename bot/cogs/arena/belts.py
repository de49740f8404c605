"""The controls of belts, title matches and the page of honours."""

import asyncio
from dataclasses import replace
from itertools import compress
from typing import cast

import discord

from bot.cogs import inputs
from bot.cogs.base import Cog, caller, control, require_playable_channel
from bot.delivery import channel_audience, permissions, replies, reward_roles, setup_check
from bot.play.arena.belts import management, title_matches
from bot.play.arena.ladder import honours
from bot.play.arena.settings import server_setup
from bot.play.challenges.terms import RequestedTerms
from bot.play.home import matchmaking
from bot.text.language import _
from bot.ui.arena import belts as drawn
from bot.ui.arena import honours as drawn_honours
from bot.ui.arena import setup
from bot.ui.arena.belt_ids import BeltIds
from bot.ui.challenges.stakes import StakeIds, stake_menu
from rules.errors import Refusal


class BeltControls(Cog):
    @control(BeltIds.LIST)
    async def list_belts(self, interaction: discord.Interaction) -> None:
        await replies.reply(
            interaction, drawn.listing(await self.play(interaction, management.listed))
        )

    @control(BeltIds.OPEN)
    async def open_belt(self, interaction: discord.Interaction) -> None:
        await self.turn_to(interaction, int(inputs.chosen(interaction)), 0)

    @control(BeltIds.PAGE)
    async def turn_to(self, interaction: discord.Interaction, belt_id: int, page: int) -> None:
        found = await self.play(interaction, management.show, belt_id, page)
        await replies.reply(interaction, drawn.page(found))

    @control(BeltIds.CHALLENGE)
    async def challenge(self, interaction: discord.Interaction, belt_id: int) -> None:
        thread = await self.play(interaction, matchmaking.needs_thread)
        await require_playable_channel(interaction, thread=thread)
        await self.play(
            interaction, title_matches.challenge, belt_id, RequestedTerms(thread=thread)
        )

    @control(BeltIds.ASK_SAVE)
    async def ask_save(self, interaction: discord.Interaction, belt_id: int) -> None:
        belt = await self.play(interaction, management.to_change, belt_id)
        await self.open_form(interaction, drawn.form(belt))

    @control(BeltIds.SAVE)
    async def save(self, interaction: discord.Interaction, belt_id: int) -> None:
        form = inputs.filled(interaction)
        name, days = form.get("name", ""), inputs.whole_number(form.get("days"))
        found = await self.play(interaction, management.save, belt_id, name, days)
        await replies.reply(interaction, drawn.page(found))

    @control(BeltIds.ROLE)
    async def set_role(self, interaction: discord.Interaction, belt_id: int) -> None:
        arena = await self.play(interaction, server_setup.current)
        guild, chosen = setup_check.require_guild(interaction), inputs.chosen(interaction)
        role = guild.get_role(int(chosen)) if chosen else None
        try:
            if role:
                setter = cast(discord.Member, interaction.user)
                reward_roles.check_reward(role, setter, arena.moderator_role_id)
        except Refusal:
            # Discord would leave the refused choice standing in the menu, as if it were saved.
            await self.turn_to(interaction, belt_id, 0)
            raise
        found = await self.play(
            interaction, management.set_role, belt_id, role.id if role else None
        )
        note = setup.unchecked_channels(permissions.hidden_channels(guild) if role else 0)
        await replies.reply(interaction, drawn.page(found, note))

    @control(BeltIds.ASK_VACATE)
    async def ask_vacate(
        self, interaction: discord.Interaction, belt_id: int, holder_id: int
    ) -> None:
        belt = await self.play(interaction, management.to_vacate, belt_id, holder_id)
        await self.open_form(interaction, drawn.vacate_form(belt, holder_id))

    @control(BeltIds.VACATE)
    async def vacate(self, interaction: discord.Interaction, belt_id: int, holder_id: int) -> None:
        reason = inputs.filled(interaction).get("reason", "")
        found = await self.play(interaction, management.vacate, belt_id, holder_id, reason)
        await replies.reply(interaction, drawn.page(found))

    @control(BeltIds.ASK_DELETE)
    async def ask_delete(self, interaction: discord.Interaction, belt_id: int) -> None:
        belt = await self.play(interaction, management.to_change, belt_id)
        await replies.reply(interaction, drawn.ask_delete(belt))

    @control(BeltIds.DELETE)
    async def delete(self, interaction: discord.Interaction, belt_id: int) -> None:
        left = await self.play(interaction, management.delete, belt_id)
        await replies.reply(interaction, drawn.listing(left))

    @control(StakeIds.ASK_STAKE)
    async def ask_stake(self, interaction: discord.Interaction, match_id: int) -> None:
        stored_match, belts = await self.play(interaction, title_matches.choices, match_id)
        await replies.reply(interaction, stake_menu(stored_match, belts))

    @control(StakeIds.STAKE)
    async def stake(self, interaction: discord.Interaction, match_id: int) -> None:
        belt_id = int(inputs.chosen(interaction)) or None
        await self.play(interaction, title_matches.stake, match_id, belt_id)
        await replies.reply(interaction, _("The card now shows what is at stake."))

    @control(BeltIds.HONOURS)
    async def show_honours(self, interaction: discord.Interaction, page: int) -> None:
        found = await self.play(interaction, honours.of_server, page)
        client, here = interaction.client, caller(interaction).channel_id
        shown = await asyncio.gather(
            *(channel_audience.may_mention(client, cup.channel_id, here) for cup in found.cups)
        )
        found = replace(found, cups=list(compress(found.cups, shown)))
        await replies.reply(interaction, drawn_honours.page(found))
