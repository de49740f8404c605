"""`/stats` and `/ladder`, which show a character's record and the server's ranking."""

import asyncio
from dataclasses import replace
from itertools import compress

import discord
from discord import app_commands

from bot.cogs import autocomplete, options
from bot.cogs.base import Cog, caller, control
from bot.delivery import channel_audience, replies
from bot.play.arena.ladder import standings
from bot.ui.arena import standings as drawn
from bot.ui.control_ids import Controls


class StandingsCommands(Cog):
    @app_commands.command(description="Show a character's level, record and recent matches")
    @app_commands.describe(
        character="Which one; by default the active one",
        member="Whose; by default yours",
        system=options.WHICH_SHEET,
    )
    @options.from_systems(system=options.systems)
    @app_commands.autocomplete(character=autocomplete.character)
    async def stats(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        member: discord.User | None = None,
        system: str | None = None,
    ) -> None:
        summary = await self.play(
            interaction, standings.summary, character, member.id if member else None, system
        )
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
        await replies.reply(interaction, drawn.ladder(ladder))
