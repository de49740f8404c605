"""The buttons, menus and forms of the panel from which a game master rules on a match."""

from collections.abc import Mapping

import discord

from bot.cogs import errors, inputs
from bot.cogs.base import Cog, UseCase, control
from bot.delivery import replies
from bot.model.matches import StoredMatch
from bot.play.arena.moderation import effect_rulings, reinforcements, ruling_target, rulings
from bot.play.arena.moderation.ruling_target import RulingTarget
from bot.ui.arena import gm_panel, monsters, ruling_forms
from bot.ui.arena.gm_panel_ids import RulingControls
from bot.ui.challenges import story_traits_panel
from bot.ui.control_ids import Controls
from rules.errors import Refusal
from rules.sheet import HP

_ON_OR_OFF: Mapping[str, UseCase[[RulingTarget, int, str, bool], StoredMatch]] = {
    gm_panel.CONDITION: rulings.set_condition,
    gm_panel.SWITCH: rulings.switch,
    gm_panel.GEAR: rulings.set_gear,
}


class GameMasterControls(Cog):
    @control(Controls.MASTER)
    async def panel(self, interaction: discord.Interaction, match_id: int) -> None:
        stored_match = await self.play(interaction, ruling_target.to_rule_on, match_id)
        seat = inputs.whole_number(inputs.chosen(interaction) or None)
        await _redraw(interaction, stored_match, seat)

    @control(RulingControls.WHOLE_MATCH)
    async def whole_match(self, interaction: discord.Interaction, match_id: int) -> None:
        await self.panel(interaction, match_id)

    @control(Controls.ASK_MONSTER)
    async def ask_monster(self, interaction: discord.Interaction, match_id: int) -> None:
        stored_match, absent, characters = await self.play(
            interaction, reinforcements.candidates, match_id
        )
        await self.open_form(interaction, monsters.form(stored_match, absent, characters))

    @control(Controls.SAVE_MONSTER)
    async def save_monster(self, interaction: discord.Interaction, match_id: int) -> None:
        form = inputs.filled(interaction)
        errors.hand_back_on_error(interaction, form.get("sheet"))
        if ("sheet" in form) == ("character" in form):
            raise Refusal("monster-which")
        wanted = reinforcements.ReinforcementRequest(
            who=form.get("sheet") or form["character"],
            pasted="sheet" in form,
            searches_bestiary=False,
            copies=inputs.whole_number(form.get("copies", "1")) or 0,
            side=inputs.whole_number(form.get("side")),
            autopilot="autopilot" in form,
        )
        added = await self.play(interaction, reinforcements.bring, RulingTarget(match_id), wanted)
        await replies.reply(interaction, monsters.arrived(added, interaction.user.id))

    @control(Controls.ASK_POOL)
    async def ask_pool(
        self, interaction: discord.Interaction, match_id: int, seat: int, pool: str
    ) -> None:
        stored_match = await self.play(interaction, ruling_target.to_rule_on, match_id)
        await self.open_form(
            interaction, ruling_forms.pool_form(stored_match, seat, pool), fresh=["value"]
        )

    @control(Controls.SAVE_POOL)
    async def save_pool(
        self, interaction: discord.Interaction, match_id: int, seat: int, pool: str
    ) -> None:
        form = inputs.filled(interaction)
        target = RulingTarget(match_id, form.get("reason"))
        value = inputs.whole_number(form.get("value", "")) or 0
        if pool == HP:
            stored_match = await self.play(interaction, rulings.set_hp, target, seat, value)
        else:
            stored_match = await self.play(interaction, rulings.set_pool, target, seat, pool, value)
        await _redraw(interaction, stored_match, seat)

    @control(Controls.ASK_EFFECT)
    async def ask_effect(self, interaction: discord.Interaction, match_id: int, seat: int) -> None:
        stored_match = await self.play(interaction, ruling_target.to_rule_on, match_id)
        await self.open_form(interaction, ruling_forms.effect_form(stored_match, seat))

    @control(Controls.SAVE_EFFECT)
    async def save_effect(self, interaction: discord.Interaction, match_id: int, seat: int) -> None:
        form = inputs.filled(interaction)
        amount, turns = (inputs.whole_number(form.get(key)) for key in ("amount", "turns"))
        wanted = effect_rulings.EffectRequest(form.get("name", ""), form.get("stat"), amount, turns)
        target = RulingTarget(match_id, form.get("reason"))
        stored_match = await self.play(interaction, effect_rulings.put, target, seat, wanted)
        await _redraw(interaction, stored_match, seat)

    @control(Controls.END_EFFECT)
    async def end_effect(self, interaction: discord.Interaction, match_id: int, seat: int) -> None:
        name = inputs.chosen(interaction)
        stored_match = await self.play(
            interaction, effect_rulings.end, RulingTarget(match_id), seat, name
        )
        await _redraw(interaction, stored_match, seat)

    @control(Controls.RULE_STATE)
    async def rule_state(self, interaction: discord.Interaction, match_id: int, seat: int) -> None:
        value = inputs.chosen(interaction)
        ruling = _ON_OR_OFF.get(value[:1], rulings.set_condition)
        key, on = story_traits_panel.flipped(value[1:])
        stored_match = await self.play(interaction, ruling, RulingTarget(match_id), seat, key, on)
        await _redraw(interaction, stored_match, seat)

    @control(Controls.RULE_UNDO)
    async def undo(self, interaction: discord.Interaction, match_id: int, step: int) -> None:
        stored_match = await self.play(
            interaction, rulings.undo, RulingTarget(match_id, step=step), 1
        )
        await _redraw(interaction, stored_match)

    @control(Controls.RULE_SKIP)
    async def skip(self, interaction: discord.Interaction, match_id: int, step: int) -> None:
        stored_match = await self.play(interaction, rulings.skip, RulingTarget(match_id, step=step))
        await _redraw(interaction, stored_match)

    @control(Controls.RULE_PAUSE)
    async def pause(self, interaction: discord.Interaction, match_id: int, on: bool) -> None:
        stored_match = await self.play(interaction, rulings.pause, RulingTarget(match_id), on)
        await _redraw(interaction, stored_match)

    @control(RulingControls.ASK_ACT)
    async def ask_act(self, interaction: discord.Interaction, match_id: int, step: int) -> None:
        stored_match = await self.play(
            interaction, rulings.to_act, RulingTarget(match_id, step=step)
        )
        await self.open_form(interaction, ruling_forms.act_form(stored_match))

    @control(RulingControls.RULE_ACT)
    async def act(self, interaction: discord.Interaction, match_id: int, step: int) -> None:
        choices = inputs.filled(interaction)
        reason, foe, how = (choices.pop(key, None) for key in ("reason", "target", "how"))
        target = RulingTarget(match_id, reason, step)
        stored_match = await self.play(interaction, rulings.act, target, choices, foe, how)
        await _redraw(interaction, stored_match)

    @control(RulingControls.RULE_AUTOPILOT)
    async def autopilot(self, interaction: discord.Interaction, match_id: int, step: int) -> None:
        await self.act(interaction, match_id, step)

    @control(RulingControls.ASK_UNDO)
    async def ask_undo(self, interaction: discord.Interaction, match_id: int) -> None:
        stored_match = await self.play(interaction, ruling_target.to_rule_on, match_id)
        await self.open_form(interaction, ruling_forms.undo_form(stored_match))

    @control(RulingControls.RULE_UNDO_SEVERAL)
    async def undo_several(
        self, interaction: discord.Interaction, match_id: int, step: int
    ) -> None:
        form = inputs.filled(interaction)
        target = RulingTarget(match_id, form.get("reason"), step)
        count = inputs.whole_number(form.get("count", "")) or 0
        stored_match = await self.play(interaction, rulings.undo, target, count)
        await _redraw(interaction, stored_match)

    @control(RulingControls.ASK_EXTEND)
    async def ask_extend(self, interaction: discord.Interaction, match_id: int) -> None:
        stored_match = await self.play(interaction, ruling_target.to_rule_on, match_id)
        await self.open_form(interaction, ruling_forms.extend_form(stored_match))

    @control(RulingControls.RULE_EXTEND)
    async def extend(self, interaction: discord.Interaction, match_id: int) -> None:
        form = inputs.filled(interaction)
        target = RulingTarget(match_id, form.get("reason"))
        stored_match = await self.play(interaction, rulings.extend, target, form.get("by", ""))
        await _redraw(interaction, stored_match)

    @control(RulingControls.ASK_END)
    async def ask_end(self, interaction: discord.Interaction, match_id: int) -> None:
        stored_match = await self.play(interaction, ruling_target.to_rule_on, match_id)
        await self.open_form(interaction, ruling_forms.end_form(stored_match))

    @control(RulingControls.RULE_END)
    async def end(
        self, interaction: discord.Interaction, match_id: int, seen: int | None = None
    ) -> None:
        form = inputs.filled(interaction)
        target = RulingTarget(match_id, form.get("reason"))
        verdict = ruling_forms.chosen_verdict(form["outcome"])
        stored_match = await self.play(interaction, rulings.end, target, verdict, seen)
        await _redraw(interaction, stored_match)


async def _redraw(
    interaction: discord.Interaction, stored_match: StoredMatch, seat: int | None = None
) -> None:
    await replies.reply(interaction, gm_panel.panel(stored_match, interaction.user.id, seat))
