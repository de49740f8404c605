"""Attacking, defending and passing, by command or by control."""

import discord
from discord import app_commands

from bot.cogs import inputs, options, suggest
from bot.cogs.base import Cog, control
from bot.play import access, moves
from bot.play.access import HERE, Ref
from bot.ui import prompts
from bot.ui.ids import Act


class Fighting(Cog):
    @app_commands.command(description="Attack on your turn. I choose whatever you leave out")
    @app_commands.describe(
        aim="TGT: the body part to aim at",
        style="3D&T: in melee or at range",
        target="Whom to attack, if you have several foes",
        move="TGT: a special move",
        second_aim="TGT: where the second blow of a double strike goes",
    )
    @app_commands.choices(
        style=options.system_choices("3dt", "melee", "ranged"),
        move=options.system_choices("tgt", "double", "disarm-weapon", "disarm-armor"),
    )
    @app_commands.autocomplete(
        aim=suggest.attack_option("aim"),
        second_aim=suggest.attack_option("aim"),
        target=suggest.foe,
    )
    async def attack(
        self,
        interaction: discord.Interaction,
        aim: str | None = None,
        style: str | None = None,
        target: str | None = None,
        move: str | None = None,
        second_aim: str | None = None,
    ) -> None:
        choices = options.given(aim=aim, style=style, move=move, second_aim=second_aim)
        await self.play(interaction, moves.attack, HERE, choices, target)

    @app_commands.command(description="3D&T: answer the attack that is coming at you")
    @app_commands.describe(how="Try to dodge it, or block it")
    @app_commands.choices(how=options.system_choices("3dt", "dodge", "block"))
    async def defend(self, interaction: discord.Interaction, how: str) -> None:
        await self.play(interaction, moves.defend, HERE, how)

    @control(Act.ATTACK)
    async def quick_attack(
        self,
        interaction: discord.Interaction,
        match_id: int,
        decision: int,
        option: str = "",
        value: str = "",
    ) -> None:
        choices = {option: value or inputs.chosen(interaction)} if option else {}
        await self.play(interaction, moves.attack, Ref(match_id, decision), choices)

    @control(Act.PLAN)
    async def plan(self, interaction: discord.Interaction, match_id: int, decision: int) -> None:
        bout, _seat = await self.play(interaction, access.mover, Ref(match_id, decision))
        await interaction.response.send_modal(prompts.plan_form(bout))

    @control(Act.SAVE_PLAN)
    async def planned(self, interaction: discord.Interaction, match_id: int, decision: int) -> None:
        choices = inputs.filled(interaction)
        target = choices.pop("target", None)
        await self.play(interaction, moves.attack, Ref(match_id, decision), choices, target)

    @control(Act.DEFEND)
    async def quick_defence(
        self, interaction: discord.Interaction, match_id: int, decision: int, how: str
    ) -> None:
        await self.play(interaction, moves.defend, Ref(match_id, decision), how)

    @control(Act.PASS)
    async def pass_(self, interaction: discord.Interaction, match_id: int, decision: int) -> None:
        await self.play(interaction, moves.pass_turn, Ref(match_id, decision))
