"""The controls that answer a challenge, choose its fighters and gear, and ask for a rematch."""

import discord

from bot.cogs import errors, inputs
from bot.cogs.base import Cog, control, require_playable_channel
from bot.delivery import permissions, replies
from bot.play.challenges import challenge_flow, lineup, open_challenges, rematches
from bot.play.home import matchmaking
from bot.ui.challenges import cards, story_traits_panel
from bot.ui.control_ids import Controls
from bot.ui.fights.rematch_ids import RematchIds


class ChallengeControls(Cog):
    @control(Controls.ACCEPT)
    async def accept(self, interaction: discord.Interaction, match_id: int, revision: int) -> None:
        await permissions.require_essential(interaction)
        if not await self.play(interaction, open_challenges.accept, match_id, revision):
            await self._offer_fighters(interaction, match_id, accepting=True)

    @control(Controls.DECLINE)
    async def decline(self, interaction: discord.Interaction, match_id: int) -> None:
        await self.play(interaction, open_challenges.decline, match_id)

    @control(Controls.WITHDRAW)
    async def withdraw(self, interaction: discord.Interaction, match_id: int) -> None:
        await self.play(interaction, challenge_flow.withdraw, match_id)

    @control(RematchIds.ASK)
    async def rematch(self, interaction: discord.Interaction, match_id: int) -> None:
        thread = await self.play(interaction, matchmaking.needs_thread)
        await require_playable_channel(interaction, thread=thread)
        if earlier := await self.play(interaction, rematches.ask, match_id, thread=thread):
            await replies.reply(interaction, cards.rematch_exists(earlier))

    @control(Controls.CHOOSE)
    async def choose(self, interaction: discord.Interaction, match_id: int) -> None:
        await self._offer_fighters(interaction, match_id, accepting=False)

    async def _offer_fighters(
        self, interaction: discord.Interaction, match_id: int, *, accepting: bool
    ) -> None:
        options = await self.play(interaction, lineup.options, match_id)
        await replies.reply(interaction, cards.picker(options, accepting))

    @control(Controls.PICK)
    async def pick(
        self,
        interaction: discord.Interaction,
        match_id: int,
        accepting: bool,
        taking: int | None = None,
    ) -> None:
        name = inputs.chosen(interaction)
        seat = await self.play(interaction, lineup.pick, match_id, name, accepting, taking)
        await replies.reply(interaction, cards.lineup_changed(seat))

    @control(Controls.NEW_FIGHTER)
    async def new_fighter(
        self,
        interaction: discord.Interaction,
        match_id: int,
        accepting: bool,
        taking: int | None = None,
    ) -> None:
        options = await self.play(interaction, lineup.options, match_id, taking)
        await self.open_form(interaction, cards.fighter_form(options, accepting))

    @control(Controls.SAVE_FIGHTER)
    async def save_fighter(
        self,
        interaction: discord.Interaction,
        match_id: int,
        accepting: bool,
        taking: int | None = None,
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
                taking,
            )
        else:
            seat = await self.play(interaction, lineup.pick, match_id, name, accepting, taking)
        message = cards.lineup_changed(seat)
        message.content += await self.active_character_note(interaction, before)
        await replies.reply(interaction, message)

    @control(Controls.STYLE)
    async def style(
        self,
        interaction: discord.Interaction,
        match_id: int,
        accepting: bool,
        taking: int | None = None,
    ) -> None:
        seat = await self.play(interaction, lineup.switch_style, match_id, accepting, taking)
        await replies.reply(interaction, cards.style_changed(seat))

    @control(Controls.GEAR)
    async def gear(self, interaction: discord.Interaction, match_id: int) -> None:
        stored_match, seat = await self.play(interaction, challenge_flow.invited, match_id)
        lineup.check_equippable(stored_match.mode, seat)
        await self.open_form(interaction, cards.gear_form(stored_match, seat))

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
