"""The controls on a lobby's card: joining, choosing sides, adding NPCs and starting the match."""

import discord

from bot.cogs import inputs
from bot.cogs.base import Cog, control
from bot.delivery import permissions, replies
from bot.play.challenges import lineup, lobbies, npc_seating
from bot.ui.challenges import cards
from bot.ui.challenges import lobbies as drawn
from bot.ui.control_ids import Controls
from rules.errors import Refusal


class LobbyControls(Cog):
    @control(Controls.JOIN)
    async def join(self, interaction: discord.Interaction, match_id: int) -> None:
        seat = await self.play(interaction, lobbies.join, match_id)
        if seat.stats is None:
            options = await self.play(interaction, lineup.options, match_id)
            await replies.reply(interaction, cards.picker(options, accepting=False))

    @control(Controls.LEAVE)
    async def leave(self, interaction: discord.Interaction, match_id: int) -> None:
        await self.play(interaction, lobbies.leave, match_id)

    @control(Controls.SIDE)
    async def side(self, interaction: discord.Interaction, match_id: int) -> None:
        await self.play(interaction, lobbies.pick_side, match_id, int(inputs.chosen(interaction)))

    @control(Controls.START)
    async def start(self, interaction: discord.Interaction, match_id: int) -> None:
        await permissions.require_essential(interaction)
        await self.play(interaction, lobbies.start, match_id)

    @control(Controls.ADD_NPC)
    async def add_npc(self, interaction: discord.Interaction, match_id: int) -> None:
        stored_match, characters, foes = await self.play(
            interaction, npc_seating.candidates, match_id
        )
        await replies.reply(interaction, drawn.npc_picker(stored_match, characters, foes))

    @control(Controls.SAVE_NPC)
    async def save_npc(self, interaction: discord.Interaction, match_id: int) -> None:
        await self.play(interaction, npc_seating.add_npc, match_id, inputs.chosen(interaction))
        # The menu is drawn again, so that the same monster can be chosen a second time.
        await self.add_npc(interaction, match_id)

    @control(Controls.LOBBY_SWITCH)
    async def switch(self, interaction: discord.Interaction, match_id: int, on: bool) -> None:
        await self.play(interaction, lobbies.set_switch, match_id, on)

    @control(Controls.SET_UP)
    async def set_up(self, interaction: discord.Interaction, match_id: int) -> None:
        stored_match = await self.play(interaction, lobbies.hosted, match_id)
        if not stored_match.seats:
            raise Refusal("lobby-empty")
        await replies.reply(interaction, drawn.setup_panel(stored_match))

    @control(Controls.ARRANGE)
    async def arrange(self, interaction: discord.Interaction, match_id: int, revision: int) -> None:
        number = int(inputs.chosen(interaction))
        stored_match, seat = await self.play(
            interaction, lobbies.to_arrange, match_id, revision, number
        )
        await self.open_form(interaction, drawn.arrangement_form(stored_match, seat))

    @control(Controls.SAVE_ARRANGEMENT)
    async def arranged(
        self, interaction: discord.Interaction, match_id: int, revision: int, number: int
    ) -> None:
        form = inputs.filled(interaction)
        wanted = lobbies.Arrangement(
            side=inputs.whole_number(form.get("side")),
            hp=inputs.whole_number(form.get("hp")),
            ambushed="ambushed" in form,
            autopilot="autopilot" in form,
            remove="remove" in form,
        )
        stored_match = await self.play(
            interaction, lobbies.arrange, match_id, revision, number, wanted
        )
        if stored_match.seats:
            await replies.reply(interaction, drawn.setup_panel(stored_match))
