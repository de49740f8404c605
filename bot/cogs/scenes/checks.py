"""`/scene check`, with which a game master asks for a check, and the buttons that roll it."""

import discord
from discord import app_commands

from bot.cogs import autocomplete, groups, inputs, options
from bot.cogs.base import Cog, control
from bot.cogs.scenes import who_option
from bot.delivery import replies
from bot.model.dice import CheckRequest
from bot.play.dice.checks import LONGEST_SKILL
from bot.play.scenes import scene_lookup
from bot.play.scenes.adventures import checks
from bot.play.scenes.role_lookup import LONGEST_LIST, Who
from bot.text.dice.checks import DIFFICULTIES
from bot.text.language import N_
from bot.ui.control_ids import Controls
from bot.ui.scenes import checks as drawn
from bot.ui.scenes.checks import SecretCheckControls
from rules.errors import Refusal


def _from_form(interaction: discord.Interaction, stat: str) -> tuple[CheckRequest, Who, str | None]:
    """Returns what a check's form asks for, of whom, and why."""
    typed = inputs.filled(interaction)
    modifier = inputs.whole_number(typed.get("modifier")) or 0
    asked = CheckRequest(stat or None, modifier, typed.get("skill"), typed.get("difficulty"))
    return asked, who_option.from_form(interaction), typed.get("reason")


class SceneCheckCommands(Cog):
    scene = groups.scene()

    @scene.command(description="Game master: ask the party for a check")
    @app_commands.describe(
        characteristic=N_("The stat to check"),
        skill=N_("The skill to test, in a game that has skills"),
        difficulty=N_("Of a skill's test; by default medium"),
        modifier=N_("Added to the stat: above 0 is easier"),
        who=who_option.WHO,
        reason="What for",
        secret="Roll for them at once, and show the results to you alone",
    )
    @app_commands.rename(skill=app_commands.locale_str("skill", context="perícia"))
    @app_commands.choices(difficulty=options.choices(DIFFICULTIES))
    @options.from_systems(characteristic=options.checked_stats)
    @app_commands.autocomplete(
        skill=autocomplete.suggester(lambda ctx, who, given: checks.skill_names(ctx, who)),
        who=who_option.suggest_roles(lambda ctx, scene: scene.party),
    )
    async def check(
        self,
        interaction: discord.Interaction,
        characteristic: str | None = None,
        skill: app_commands.Range[str, 1, LONGEST_SKILL] | None = None,
        difficulty: str | None = None,
        modifier: int = 0,
        who: app_commands.Range[str, 1, LONGEST_LIST] | None = None,
        reason: str | None = None,
        secret: bool = False,
    ) -> None:
        asked = CheckRequest(characteristic, modifier, skill, difficulty)
        if secret:
            call = await self.play(interaction, checks.roll_in_secret, asked, who, reason)
            await replies.reply(interaction, drawn.secret_results(call))
        else:
            await self.play(interaction, checks.ask, asked, who, reason)

    @control(Controls.ASK_CHECK)
    async def press_check(self, interaction: discord.Interaction, scene_id: int) -> None:
        await self._ask_what(interaction, scene_id, secret=False)

    @control(SecretCheckControls.ASK)
    async def choose_secret_check(self, interaction: discord.Interaction, scene_id: int) -> None:
        await self._ask_what(interaction, scene_id, secret=True)

    async def _ask_what(
        self, interaction: discord.Interaction, scene_id: int, *, secret: bool
    ) -> None:
        scene = await self.play(interaction, scene_lookup.to_run, scene_id)
        if not scene.party:
            raise Refusal("no-party")
        if chosen := inputs.chosen(interaction):
            stat = "" if chosen == drawn.A_SKILL else chosen
            await self.open_form(interaction, drawn.form(scene, stat, secret=secret))
        else:
            await replies.reply(interaction, drawn.ask_what(scene, options.checked_stats()))

    @control(Controls.SAVE_CHECK)
    async def save_check(
        self, interaction: discord.Interaction, scene_id: int, stat: str = ""
    ) -> None:
        asked, who, reason = _from_form(interaction, stat)
        await self.play(interaction, checks.ask, asked, who, reason, scene_id)

    @control(SecretCheckControls.ROLL)
    async def roll_secret_check(
        self, interaction: discord.Interaction, scene_id: int, stat: str = ""
    ) -> None:
        asked, who, reason = _from_form(interaction, stat)
        call = await self.play(interaction, checks.roll_in_secret, asked, who, reason, scene_id)
        await replies.reply_beside(interaction, drawn.secret_results(call))

    @control(Controls.ROLL_CHECK)
    async def roll_own(
        self, interaction: discord.Interaction, scene_id: int, entry_id: int
    ) -> None:
        await self.play(
            interaction, checks.roll_own, scene_id, entry_id, self.engine.unrecorded_dice
        )

    @control(Controls.ROLL_REST)
    async def roll_rest(
        self, interaction: discord.Interaction, scene_id: int, entry_id: int
    ) -> None:
        await self.play(
            interaction, checks.roll_rest, scene_id, entry_id, self.engine.unrecorded_dice
        )
