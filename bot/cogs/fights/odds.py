"""`/odds`, which shows each side's chances in a match-up or in the channel's match."""

import discord
from discord import app_commands

from bot import workers
from bot.cogs import autocomplete, options
from bot.cogs.base import Cog
from bot.delivery import replies
from bot.play.fights import odds
from bot.ui.fights.odds import answer

_first = autocomplete.suggester(lambda ctx, who, given: odds.everyone(ctx, who, given.first or ""))
_second = autocomplete.suggester(
    lambda ctx, who, given: odds.everyone(ctx, who, given.second or "")
)


class OddsCommands(Cog):
    @app_commands.command(name="odds", description="Show the odds of a match-up, or of this match")
    @app_commands.describe(
        first="A character or stock fighter. Leave both out for this channel's match",
        second="Their opponent; by default your active character",
        system=options.WHICH_SHEET,
    )
    @options.from_systems(system=options.systems)
    @app_commands.autocomplete(first=_first, second=_second)
    async def odds_(
        self,
        interaction: discord.Interaction,
        first: str | None = None,
        second: str | None = None,
        system: str | None = None,
    ) -> None:
        question = await self.play(interaction, odds.ask, first, second, system)
        if not (chances := await self.engine.odds_calculator.quickly(question.match)):
            replies.defer(interaction, public=not question.private)
            async with self.heavy(interaction):
                chances = await self.engine.odds_calculator.slowly(question.match)
        send = replies.reply if question.private else replies.announce
        await send(interaction, await workers.BRIEF.run(answer, question, chances))
