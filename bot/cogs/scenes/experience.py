"""`/scene xp`, with which a game master awards XP and a moderator puts it on the sheets."""

import discord
from discord import app_commands

from bot.cogs import groups, inputs, options
from bot.cogs.base import Cog, control
from bot.cogs.scenes import who_option
from bot.delivery import replies
from bot.play.scenes.adventures import xp_awards, xp_grants
from bot.play.scenes.role_lookup import LONGEST_LIST
from bot.ui.control_ids import Controls
from bot.ui.scenes import experience as drawn
from rules.errors import Refusal


class SceneXpCommands(Cog):
    scene = groups.scene()

    @scene.command(description="Game master: award XP in this scene, or in its campaign")
    @app_commands.describe(
        amount="For each of them. A negative amount takes XP back",
        who=who_option.WHO,
        reason="What for",
        grant="Moderators: put all of this scene's XP on the sheets",
        system=options.WHICH_SHEET,
    )
    @options.from_systems(system=options.systems)
    @app_commands.autocomplete(who=who_option.suggest_roles(xp_awards.candidates))
    async def xp(
        self,
        interaction: discord.Interaction,
        amount: int = 0,
        who: app_commands.Range[str, 1, LONGEST_LIST] | None = None,
        reason: str | None = None,
        grant: bool = False,
        system: str | None = None,
    ) -> None:
        if not grant:
            await self.play(interaction, xp_awards.award, amount, who, reason)
            return
        if (who or reason) and not amount:
            raise Refusal("grant-is-whole")
        replies.defer(interaction)
        if amount:
            claims = await self.play(
                interaction, xp_grants.award_and_grant, amount, who, reason, system
            )
        else:
            claims = await self.play(interaction, xp_grants.grant, system)
        await replies.reply(interaction, drawn.outcome(claims))

    @control(Controls.ASK_XP)
    async def press_xp(self, interaction: discord.Interaction, scene_id: int) -> None:
        scene, among = await self.play(interaction, xp_awards.begin, scene_id)
        await self.open_form(interaction, drawn.form(scene, among))

    @control(Controls.SAVE_XP)
    async def save_xp(self, interaction: discord.Interaction, scene_id: int) -> None:
        typed, who = inputs.filled(interaction), who_option.from_form(interaction)
        amount = inputs.whole_number(typed.get("amount")) or 0
        await self.play(interaction, xp_awards.award, amount, who, typed.get("reason"), scene_id)

    @control(Controls.REVIEW_XP)
    async def review_xp(self, interaction: discord.Interaction, scene_id: int) -> None:
        await replies.reply(
            interaction, drawn.review(await self.play(interaction, xp_grants.review, scene_id))
        )

    @control(Controls.GRANT_XP)
    async def grant_xp(
        self,
        interaction: discord.Interaction,
        scene_id: int,
        fingerprint: int,
        system: str | None = None,
    ) -> None:
        claims = await self.play(interaction, xp_grants.grant, system, scene_id, fingerprint)
        await replies.reply(interaction, drawn.outcome(claims))
