"""Healing and spells from the scene's panel."""

from collections.abc import Callable, Sequence

import discord

from bot.cogs import inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play.fights.abilities import AbilityRequest
from bot.play.scenes.adventures import casting
from bot.play.scenes.adventures.camp import Caster
from bot.ui.control_ids import Controls
from bot.ui.fights.abilities import page_chosen
from bot.ui.message import Message
from bot.ui.scenes import casting as drawn
from bot.ui.scenes.casting import CastingIds


class CastingControls(Cog):
    @control(Controls.SCENE_HEAL)
    async def press_heal(self, interaction: discord.Interaction, scene_id: int) -> None:
        await self._choose(interaction, scene_id, drawn.ask_remedy)

    @control(CastingIds.CAST)
    async def press_cast(self, interaction: discord.Interaction, scene_id: int) -> None:
        await self._choose(interaction, scene_id, drawn.ask_spell)

    async def _choose(
        self,
        interaction: discord.Interaction,
        scene_id: int,
        menu: Callable[[int, Sequence[Caster], int], Message],
    ) -> None:
        chosen = inputs.chosen(interaction)
        role, _colon, key = chosen.partition(":")
        if not key:
            casters = await self.play(interaction, casting.casters, scene_id)
            await replies.reply(interaction, menu(scene_id, casters, page_chosen(chosen) or 0))
            return
        caster, ability = await self.play(interaction, casting.affordable, scene_id, int(role), key)
        if ability.free:
            wanted = AbilityRequest(ability=key)
            await self.play(interaction, casting.cast, wanted, None, scene_id, int(role))
        else:
            await self.open_form(interaction, drawn.form(caster, ability))

    @control(Controls.SAVE_SCENE_HEAL)
    async def save(
        self, interaction: discord.Interaction, scene_id: int, role: int, ability: str
    ) -> None:
        form = inputs.filled(interaction)
        post, targets = form.pop("post", None), inputs.all_chosen(interaction, "targets")
        wanted = AbilityRequest(ability=ability, targets=list(map(int, targets)), choices=form)
        await self.play(interaction, casting.cast, wanted, post, scene_id, role)
