"""`/mod`: the rulings. `moderation` adds the rest of the group."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands

from bot.cogs import inputs, options, suggest
from bot.cogs.base import Cog
from bot.delivery import replies
from bot.play.arena import rulings
from bot.play.arena.rulings import Case
from bot.play.context import Caller, Context
from bot.storage.records import Bout
from bot.text.language import N_, _
from bot.text.systems import WORDINGS
from bot.ui.mine import link

P = ParamSpec("P")
C = TypeVar("C", bound=Callable[..., Any])

_FIGHTER = "Which fighter"


def _ruling(command: C) -> C:
    """The two options that every ruling has."""
    described = app_commands.describe(
        reason="Why; it is announced and kept", match="Which match; by default this channel's"
    )
    return described(app_commands.autocomplete(match=suggest.rulable_match)(command))


class Rulings(Cog):
    mod = app_commands.Group(name="mod", description="For Battle Moderators")

    @mod.command(description="Pause a match and its clock")
    @_ruling
    async def pause(
        self, interaction: discord.Interaction, reason: str | None = None, match: str | None = None
    ) -> None:
        await self._rule(interaction, reason, match, rulings.pause, True)

    @mod.command(description="Let a paused match go on")
    @_ruling
    async def resume(
        self, interaction: discord.Interaction, reason: str | None = None, match: str | None = None
    ) -> None:
        await self._rule(interaction, reason, match, rulings.pause, False)

    @mod.command(description="Give the awaited player more time")
    @app_commands.describe(by="Such as 30m, 12h or 2 days; by default 24h")
    @app_commands.autocomplete(by=suggest.examples("10m", "1h", "12h", "24h", N_("3 days")))
    @_ruling
    async def extend(
        self,
        interaction: discord.Interaction,
        by: str = "24h",
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule(interaction, reason, match, rulings.extend, by)

    @mod.command(description="Take back moves, even a finishing blow")
    @app_commands.describe(steps="How many moves or rulings; by default 1")
    @_ruling
    async def undo(
        self,
        interaction: discord.Interaction,
        steps: int = 1,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule(interaction, reason, match, rulings.undo, steps)

    @mod.command(description="Skip the awaited fighter's move")
    @_ruling
    async def skip(
        self, interaction: discord.Interaction, reason: str | None = None, match: str | None = None
    ) -> None:
        await self._rule(interaction, reason, match, rulings.skip)

    @mod.command(description="Move for an absent player. I choose whatever you leave out")
    @app_commands.describe(
        aim="TGT: the body part to aim at",
        style="3D&T: in melee or at range",
        target="Whom to attack",
        how="3D&T: dodge or block",
    )
    @app_commands.choices(
        style=options.system_choices("3dt", "melee", "ranged"),
        how=options.system_choices("3dt", "dodge", "block"),
    )
    @app_commands.autocomplete(aim=suggest.ruled_aim, target=suggest.ruled_fighter)
    @_ruling
    async def act(
        self,
        interaction: discord.Interaction,
        aim: str | None = None,
        style: str | None = None,
        target: str | None = None,
        how: str | None = None,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        choices = options.given(aim=aim, style=style)
        await self._rule(interaction, reason, match, rulings.act, choices, target, how)

    @mod.command(description="Set a fighter's HP")
    @app_commands.describe(fighter=_FIGHTER, value="From 0 to their maximum")
    @app_commands.autocomplete(fighter=suggest.ruled_fighter)
    @_ruling
    async def hp(
        self,
        interaction: discord.Interaction,
        fighter: str,
        value: int,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule(interaction, reason, match, rulings.set_hp, fighter, value)

    @mod.command(description="3D&T: set or lift a condition")
    @app_commands.describe(fighter=_FIGHTER, condition="Which one", lift="End it instead")
    @app_commands.choices(condition=options.choices(WORDINGS["3dt"].marks))
    @app_commands.autocomplete(fighter=suggest.ruled_fighter)
    @_ruling
    async def condition(
        self,
        interaction: discord.Interaction,
        fighter: str,
        condition: str,
        lift: bool = False,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule(
            interaction, reason, match, rulings.set_condition, fighter, condition, not lift
        )

    @mod.command(description="TGT: take a fighter's gear, or give it back")
    @app_commands.describe(fighter=_FIGHTER, item="Which piece", action="Take it or give it back")
    @app_commands.choices(
        item=options.choices({"weapon": N_("Weapon"), "armor": N_("Armor")}),
        action=options.choices({"take": N_("Take it"), "give": N_("Give it back")}),
    )
    @app_commands.autocomplete(fighter=suggest.ruled_fighter)
    @_ruling
    async def gear(
        self,
        interaction: discord.Interaction,
        fighter: str,
        item: str,
        action: str,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule(
            interaction, reason, match, rulings.set_gear, fighter, item, action == "give"
        )

    @mod.command(description="End a match, or overrule how one ended")
    @app_commands.describe(outcome="The winner's name, draw, or void")
    @app_commands.autocomplete(outcome=suggest.outcome)
    @_ruling
    async def end(
        self,
        interaction: discord.Interaction,
        outcome: str,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule(interaction, reason, match, rulings.end, outcome)

    async def _rule(
        self,
        interaction: discord.Interaction,
        reason: str | None,
        match: str | None,
        use_case: Callable[Concatenate[Context, Caller, Case, P], Bout],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        case = Case(inputs.match_number(match), reason)
        bout = await self.play(interaction, use_case, case, *args, **kwargs)
        if bout.channel_id != interaction.channel_id:
            await replies.reply(interaction, _("Your ruling on {match} is made.", match=link(bout)))
