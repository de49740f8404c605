"""`/stats` and `/ladder`, which show a character's record and the server's ranking."""

import asyncio
from dataclasses import replace
from itertools import compress

import discord
from discord import app_commands

from bot.cogs import autocomplete, inputs, options
from bot.cogs.base import Cog, caller, control
from bot.delivery import channel_audience, honours_audience, replies, rivalry_audience
from bot.play.arena.ladder import rivalries, standings
from bot.ui import controls
from bot.ui.arena import standings as drawn
from bot.ui.arena.rivalries import RivalryIds, head_to_head
from bot.ui.control_ids import Controls
from bot.ui.message import Message


class StandingsCommands(Cog):
    @app_commands.command(description="Show a character's level, record and recent matches")
    @app_commands.describe(
        character="Which one; by default the active one",
        member="Whose; by default yours",
        system=options.WHICH_SHEET,
        versus="Show the head-to-head record against this member",
    )
    @options.from_systems(system=options.systems)
    @app_commands.autocomplete(character=autocomplete.character)
    async def stats(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        member: discord.User | None = None,
        system: str | None = None,
        versus: discord.User | None = None,
    ) -> None:
        if versus:
            message, hidden = await self._head_to_head(
                interaction, member or interaction.user, versus, character, system
            )
            await (replies.reply if hidden else replies.announce)(interaction, message)
            return
        summary = await self.play(
            interaction, standings.summary, character, member.id if member else None, system
        )
        won = await honours_audience.shown_in(interaction, summary.honours)
        summary = replace(summary, honours=won)
        if summary.hidden:
            await replies.reply(interaction, drawn.summary(summary))
            return
        client, here = interaction.client, caller(interaction).channel_id
        shown = await asyncio.gather(
            *(
                channel_audience.may_mention(client, stored_match.channel_id, here)
                for _how, stored_match in summary.recent
            )
        )
        summary = replace(summary, recent=list(compress(summary.recent, shown)))
        await replies.announce(interaction, drawn.summary(summary))

    @control(RivalryIds.CHOOSE)
    async def choose_rival(self, interaction: discord.Interaction) -> None:
        rival = inputs.chosen_member(interaction)
        message, _hidden = await self._head_to_head(interaction, interaction.user, rival)
        await replies.reply_beside(interaction, message)

    async def _head_to_head(
        self,
        interaction: discord.Interaction,
        member: discord.User | discord.Member,
        rival: discord.User | discord.Member,
        character: str | None = None,
        system: str | None = None,
    ) -> tuple[Message, bool]:
        """Returns the answer, and whether it is about a hidden character."""
        found = await self.play(
            interaction, rivalries.against, member.id, rival.id, character, system
        )
        here = caller(interaction).channel_id
        record = await rivalry_audience.shown_in(interaction.client, found.record, here)
        recent = await self.engine.ask(rivalries.recent, record)
        name = found.character_name or member.display_name
        return head_to_head(name, rival.display_name, record, recent, system), found.hidden

    @app_commands.command(description="Show this server's ranking")
    @app_commands.describe(system="By default that of your character", season="An earlier season")
    @options.from_systems(system=options.systems)
    async def ladder(
        self, interaction: discord.Interaction, system: str | None = None, season: int | None = None
    ) -> None:
        ladder = await self.play(interaction, standings.ladder, system, season, 0)
        await replies.announce(interaction, drawn.ladder(ladder))

    @control(Controls.LADDER)
    async def page(
        self, interaction: discord.Interaction, system: str, season: int, page: int
    ) -> None:
        ladder = await self.play(interaction, standings.ladder, system, season, page)
        message = drawn.ladder(ladder)
        if replies.on_panel(interaction):
            home = controls.home_button()
            message.view = message.view.add_item(home) if message.view else controls.rows([home])
        await replies.reply(interaction, message)
