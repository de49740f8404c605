"""`/roll` and `/check`, which roll dice outside any match."""

from collections.abc import Sequence
from contextlib import suppress

import discord
from discord import app_commands

from bot.cogs import autocomplete, inputs, options
from bot.cogs.base import Cog, anywhere, control, in_server
from bot.delivery import replies
from bot.model.dice import CheckRequest, RollSummary, summary
from bot.play import limits
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.dice import checks, saved_rolls, secret_rolls
from bot.play.dice.rolls import PreparedRoll, prepare, report, saved_here
from bot.storage.database import Unavailable
from bot.text.dice import checks as worded
from bot.text.dice import rolls
from bot.text.dice.secret_rolls import who_else_sees
from bot.text.language import N_
from bot.ui.characters import saved_rolls as saved_rolls_panel
from bot.ui.characters.character_ids import CharacterControls
from bot.ui.home.home_ids import HomeControls
from bot.ui.message import Message
from rules import notation
from rules.errors import Refusal

_SECRET = N_("Show it only to you and, if you play in a scene here, its game master")


@autocomplete.suggester
def _skill(ctx: Context, who: Caller, given: app_commands.Namespace) -> list[str]:
    return checks.skill_names(ctx, who, given.character)


def _saved_names(ctx: Context, who: Caller, given: object) -> list[str]:
    return list(saved_here(ctx, who))


async def _saved_roll(
    interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    """Suggests saved rolls. No name starts with a digit, so typing most dice costs no query."""
    if typed[:1].isdigit():
        return []
    return await autocomplete.suggester(_saved_names)(interaction, typed)


class DiceCommands(Cog):
    @app_commands.command(description="Roll dice, such as 1d20+5, 4d6kh3, 3#2d8 or 1d+H+F")
    @anywhere
    @app_commands.describe(
        dice="What to roll, then a label if you like",
        secret=_SECRET,
        save="A name to keep this roll under, for your character",
    )
    @app_commands.autocomplete(dice=_saved_roll, save=autocomplete.suggester(_saved_names))
    async def roll(
        self,
        interaction: discord.Interaction,
        dice: str,
        secret: bool = False,
        save: app_commands.Range[str, 1, limits.ROLL_NAME] | None = None,
    ) -> None:
        await self._roll(interaction, dice, secret=secret, save=save)

    @control(HomeControls.ROLL)
    async def roll_from_form(self, interaction: discord.Interaction) -> None:
        form = inputs.filled(interaction)
        await self._roll(interaction, form.get("dice", ""), secret="secret" in form)

    async def _roll(
        self, interaction: discord.Interaction, dice: str, *, secret: bool, save: str | None = None
    ) -> None:
        prepared = await self._prepare(interaction, dice, save)
        sheet, speaker = prepared.sheet, prepared.speaker
        roll = notation.evaluate(prepared.formula, self.engine.unrecorded_dice, sheet)
        whose = (sheet.name, sheet.system) if sheet else ()
        roller, note = speaker or interaction.user.display_name, ""
        if secret:
            readers = await self._report_secret(interaction, summary(roll, roller))
            note = who_else_sees(readers)
        send = replies.reply_beside if secret else replies.announce
        await send(interaction, Message(rolls.roll_text(roller, roll, *whose, note=note)))
        if in_server(interaction) and not secret:
            # The roll is recorded after the answer, so that it neither waits for the database nor
            # fails with it.
            with suppress(Unavailable):
                name = speaker or (sheet.name if sheet else "")
                await self.play(interaction, report, summary(roll, name))
        if prepared.saved_for and save:
            await replies.reply(interaction, saved_rolls_panel.saved(prepared.saved_for, save))

    async def _report_secret(
        self, interaction: discord.Interaction, made: RollSummary
    ) -> Sequence[int]:
        """Returns who sees a secret roll besides the roller. With no database, nobody does."""
        if in_server(interaction) and self._may_have_scene(interaction):
            with suppress(Unavailable):
                return await self.play(interaction, secret_rolls.report, made)
        return ()

    def _may_have_scene(self, interaction: discord.Interaction) -> bool:
        # Every channel with an open scene is among these.
        return interaction.channel_id in self.engine.tag_cache.channels

    async def _prepare(
        self, interaction: discord.Interaction, dice: str, save: str | None
    ) -> PreparedRoll:
        """Prepares a roll. Plain dice need the database only for a name, and can do without."""
        if save is None and not in_server(interaction):
            return PreparedRoll(notation.parse(dice))
        formula = None
        with suppress(Refusal):
            formula = notation.parse(dice)
        if save is not None or not formula or formula.stat_names:
            return await self.play(interaction, prepare, dice, save)
        if self._may_have_scene(interaction):
            with suppress(Unavailable):
                return await self.play(interaction, prepare, dice, None)
        return PreparedRoll(formula)

    @control(CharacterControls.SAVED_ROLLS)
    async def list_saved(self, interaction: discord.Interaction, character_id: int) -> None:
        character = await self.play(interaction, roster.own, character_id)
        await replies.reply_beside(interaction, saved_rolls_panel.listed(character))

    @control(CharacterControls.REMOVE_ROLLS)
    async def remove_saved(self, interaction: discord.Interaction, character_id: int) -> None:
        gone = inputs.every_chosen(interaction)
        character = await self.play(interaction, saved_rolls.remove, character_id, gone)
        await replies.reply(interaction, saved_rolls_panel.listed(character))

    @app_commands.command(description=N_("Roll a check against a stat or a skill"))
    @app_commands.describe(
        characteristic=N_("The stat to check"),
        modifier=N_("Added to the stat: above 0 is easier"),
        character="Who; by default your fighter here, or your active character",
        skill=N_("The skill to test, in a game that has skills"),
        difficulty=N_("Of a skill's test; by default medium"),
        secret=_SECRET,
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
        secret: bool = False,
    ) -> None:
        asked = CheckRequest(characteristic, modifier, skill, difficulty)
        dice = self.engine.unrecorded_dice
        if secret:
            made, readers = await self.play(
                interaction, checks.check_in_secret, character, asked, dice
            )
            await replies.reply(
                interaction, f"{worded.check_text(made)}\n-# {who_else_sees(readers)}"
            )
        else:
            made = await self.play(interaction, checks.check, character, asked, dice)
            await replies.announce(interaction, Message(worded.check_text(made)))
