"""`/mod bar`, which bars a member from posting in character, lifts a bar or lists the bars."""

import discord
from discord import app_commands

from bot.cogs import autocomplete, groups
from bot.cogs.base import Cog, player
from bot.delivery import replies
from bot.play.arena.moderation import post_moderation
from bot.text.arena.rulings import describe
from bot.text.language import N_
from bot.text.markup import escape
from bot.ui.arena import posting_panels as drawn
from rules.errors import Refusal

_lengths = autocomplete.examples("1h", "24h", N_("3 days"), N_("1 week"), "30d")


class BarCommands(Cog):
    mod = groups.mod()

    @mod.command(description="Bar a member from posting in character, or list who is barred")
    @app_commands.rename(length="for")
    @app_commands.describe(
        member="Whom",
        length="How long; by default until it is lifted",
        reason="Why; it is kept in the audit",
        lift="End it instead",
    )
    @app_commands.autocomplete(length=_lengths)
    async def bar(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        length: str | None = None,
        reason: str | None = None,
        lift: bool = False,
    ) -> None:
        barred = await self.play(interaction, post_moderation.barred)
        if not (member or length or reason or lift):
            await replies.reply(interaction, drawn.bars(barred))
            return
        if member is None or member.bot:
            raise Refusal("bar-whom")
        if lift and length:
            raise Refusal("bar-or-lift")
        if lift:
            ruling = await self.play(interaction, post_moderation.lift, player(member), reason)
        else:
            ruling = await self.play(
                interaction, post_moderation.bar, player(member), length, reason
            )
        await replies.reply(interaction, f"⚖️ {escape(describe(ruling, ruling.subject))}")
