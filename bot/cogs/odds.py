"""`/odds`."""

import asyncio

import discord
from discord import app_commands

from bot.cogs import suggest
from bot.cogs.base import Cog
from bot.delivery import replies
from bot.play import odds
from bot.ui.odds import answer

_fighters = suggest.among(lambda ctx, who, options: odds.everyone(ctx, who))


class Odds(Cog):
    @app_commands.command(
        name="odds", description="Show the exact odds of a match-up, or of this match"
    )
    @app_commands.describe(
        first="A character or stock fighter. Leave both out for this channel's match",
        second="Their opponent; by default your active character",
    )
    @app_commands.autocomplete(first=_fighters, second=_fighters)
    async def odds_(
        self, interaction: discord.Interaction, first: str | None = None, second: str | None = None
    ) -> None:
        question = await self.play(interaction, odds.ask, first, second)
        await replies.announce(interaction, await asyncio.to_thread(answer, question))
