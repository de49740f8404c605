"""`/roll` and `/check`, which roll dice outside any match."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.cogs import autocomplete, inputs, options
from bot.cogs.base import Cog, anywhere, control, in_server
from bot.delivery import replies
from bot.model.dice import CheckRequest
from bot.play.context import Caller, Context
from bot.play.dice import checks
from bot.play.dice.rolls import report
from bot.storage.database import Unavailable
from bot.text.dice import checks as worded
from bot.text.dice import rolls
from bot.text.language import N_
from bot.ui.home.home_ids import HomeControls
from bot.ui.message import Message
from rules import notation


@autocomplete.suggester
def _skill(ctx: Context, who: Caller, given: app_commands.Namespace) -> list[str]:
    return checks.skill_names(ctx, who, given.character)


class DiceCommands(Cog):
    @app_commands.command(description="Roll dice, such as 1d20+5, 4d6kh3, 3#2d8 or 1d+H+F")
    @anywhere
    @app_commands.describe(
        dice="What to roll, then a label if you like", secret="Show the result to you alone"
    )
    async def roll(self, interaction: discord.Interaction, dice: str, secret: bool = False) -> None:
        await self._roll(interaction, dice, secret=secret)

    @control(HomeControls.ROLL)
    async def roll_from_form(self, interaction: discord.Interaction) -> None:
        form = inputs.filled(interaction)
        await self._roll(interaction, form.get("dice", ""), secret="secret" in form)

    async def _roll(self, interaction: discord.Interaction, dice: str, *, secret: bool) -> None:
        formula = notation.parse(dice)
        sheet = None
        if formula.stat_names and in_server(interaction):
            sheet = await self.play(interaction, checks.sheet_to_roll, formula.stat_names)
        roll = notation.evaluate(formula, self.engine.unrecorded_dice, sheet)
        whose = (sheet.name, sheet.system) if sheet else ()
        said = rolls.roll_text(interaction.user.display_name, roll, *whose)
        send = replies.reply_beside if secret else replies.announce
        await send(interaction, Message(said))
        if in_server(interaction) and not secret:
            # The roll is recorded after the answer, so that it neither waits for the database nor
            # fails with it.
            with suppress(Unavailable):
                await self.play(
                    interaction, report, rolls.summary(roll, sheet.name if sheet else "")
                )

    @app_commands.command(description=N_("Roll a check against a stat or a skill"))
    @app_commands.describe(
        characteristic=N_("The stat to check"),
        modifier=N_("Added to the stat: above 0 is easier"),
        character="Who; by default your fighter here, or your active character",
        skill=N_("The skill to test, in a game that has skills"),
        difficulty=N_("Of a skill's test; by default medium"),
    )
    # Elsewhere an option of this name is the characteristic, which has another translation.
    @app_commands.rename(skill=app_commands.locale_str("skill", context="perícia"))
    @app_commands.choices(difficulty=options.choices(worded.DIFFICULTIES))
    @options.from_systems(characteristic=options.checked_stats)
    @app_commands.autocomplete(character=autocomplete.speaker, skill=_skill)
    async def check(
        self,
        interaction: discord.Interaction,
        characteristic: str | None = None,
        modifier: int = 0,
        character: str | None = None,
        skill: app_commands.Range[str, 1, checks.LONGEST_SKILL] | None = None,
        difficulty: str | None = None,
    ) -> None:
        asked = CheckRequest(characteristic, modifier, skill, difficulty)
        dice = self.engine.unrecorded_dice
        made = await self.play(interaction, checks.check, character, asked, dice)
        await replies.announce(interaction, Message(worded.check_text(made)))
