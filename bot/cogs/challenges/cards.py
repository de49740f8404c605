"""The controls on a challenge's card: accepting, declining, and choosing a fighter and gear."""

import discord

from bot.cogs import errors, inputs
from bot.cogs.base import Cog, control
from bot.delivery import permissions, replies
from bot.play.challenges import challenge_flow, lineup
from bot.ui.challenges import cards, story_traits_panel
from bot.ui.control_ids import Controls


class ChallengeControls(Cog):
    @control(Controls.ACCEPT)
    async def accept(self, interaction: discord.Interaction, match_id: int, revision: int) -> None:
        await permissions.require_essential(interaction)
        if not await self.play(interaction, challenge_flow.accept, match_id, revision):
            await self._offer_fighters(interaction, match_id, accepting=True)

    @control(Controls.DECLINE)
    async def decline(self, interaction: discord.Interaction, match_id: int) -> None:
        await self.play(interaction, challenge_flow.decline, match_id)

    @control(Controls.WITHDRAW)
    async def withdraw(self, interaction: discord.Interaction, match_id: int) -> None:
        await self.play(interaction, challenge_flow.withdraw, match_id)

    @control(Controls.CHOOSE)
    async def choose(self, interaction: discord.Interaction, match_id: int) -> None:
        await self._offer_fighters(interaction, match_id, accepting=False)

    async def _offer_fighters(
        self, interaction: discord.Interaction, match_id: int, *, accepting: bool
    ) -> None:
        options = await self.play(interaction, lineup.options, match_id)
        await replies.reply(interaction, cards.picker(options, accepting))

    @control(Controls.PICK)
    async def pick(self, interaction: discord.Interaction, match_id: int, accepting: bool) -> None:
        name = inputs.chosen(interaction)
        seat = await self.play(interaction, lineup.pick, match_id, name, accepting)
        await replies.reply(interaction, cards.lineup_changed(seat))

    @control(Controls.NEW_FIGHTER)
    async def new_fighter(
        self, interaction: discord.Interaction, match_id: int, accepting: bool
    ) -> None:
        options = await self.play(interaction, lineup.options, match_id)
        await self.open_form(
            interaction, cards.fighter_form(options.stored_match, options.seat, accepting)
        )

    @control(Controls.SAVE_FIGHTER)
    async def save_fighter(
        self, interaction: discord.Interaction, match_id: int, accepting: bool
    ) -> None:
        form = inputs.filled(interaction)
        errors.hand_back_on_error(interaction, "\n\n".join(form.values()))
        name = form.get("name", "")
        before = await self.active_character(interaction)
        if "numbers" in form:
            seat = await self.play(
                interaction,
                lineup.create_and_pick,
                match_id,
                name,
                form["numbers"],
                accepting,
            )
        else:
            seat = await self.play(interaction, lineup.pick, match_id, name, accepting)
        message = cards.lineup_changed(seat)
        message.content += await self.active_character_note(interaction, before)
        await replies.reply(interaction, message)

    @control(Controls.STYLE)
    async def style(self, interaction: discord.Interaction, match_id: int, accepting: bool) -> None:
        seat = await self.play(interaction, lineup.switch_style, match_id, accepting)
        await replies.reply(interaction, cards.style_changed(seat))

    @control(Controls.GEAR)
    async def gear(self, interaction: discord.Interaction, match_id: int) -> None:
        options = await self.play(interaction, lineup.options, match_id)
        lineup.check_equippable(options.stored_match.mode, options.seat)
        await self.open_form(interaction, cards.gear_form(options.stored_match, options.seat))

    @control(Controls.SAVE_GEAR)
    async def save_gear(self, interaction: discord.Interaction, match_id: int) -> None:
        levels = {item: int(level) for item, level in inputs.filled(interaction).items()}
        await self.play(interaction, lineup.equip, match_id, levels)

    @control(Controls.STORY)
    async def story_traits(self, interaction: discord.Interaction, match_id: int) -> None:
        stored_match, seats = await self.play(interaction, lineup.switchable, match_id)
        await replies.reply(interaction, story_traits_panel.panel(stored_match, seats))

    @control(Controls.STORY_OF)
    async def story_of(
        self, interaction: discord.Interaction, match_id: int, revision: int
    ) -> None:
        stored_match, seats = await self.play(interaction, lineup.switchable, match_id, revision)
        await replies.reply(
            interaction,
            story_traits_panel.panel(stored_match, seats, int(inputs.chosen(interaction))),
        )

    @control(Controls.SWITCH)
    async def switch(
        self, interaction: discord.Interaction, match_id: int, revision: int, number: int
    ) -> None:
        key, on = story_traits_panel.flipped(inputs.chosen(interaction))
        stored_match, seats = await self.play(
            interaction, lineup.switch, match_id, revision, number, key, on
        )
        await replies.reply(interaction, story_traits_panel.panel(stored_match, seats, number))
