"""The controls of a fighter's private panels, and the answers to a proposed draw or undo."""

import discord

from bot.cogs import inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play import match_lookup
from bot.play.fights import moves, proposals, standing_orders
from bot.play.match_lookup import MatchRef
from bot.play.prose import move_drafts
from bot.text.language import _
from bot.ui.control_ids import Controls
from bot.ui.fights import panels, turns
from bot.ui.fights.foe_ids import FoeIds


class MorePanelControls(Cog):
    @control(Controls.MORE)
    async def more(self, interaction: discord.Interaction, match_id: int) -> None:
        ref = MatchRef(match_id, seat=inputs.whole_number(inputs.chosen(interaction) or None))
        stored_match, seat = await self.play(interaction, match_lookup.fighter, ref)
        await replies.reply(interaction, panels.more(stored_match, seat))

    @control(FoeIds.MOVES)
    async def foes_moves(
        self, interaction: discord.Interaction, match_id: int, decision: int
    ) -> None:
        ref = MatchRef(match_id, decision)
        stored_match, _seat = await self.play(interaction, match_lookup.mover, ref)
        written = await self.engine.ask(move_drafts.draft_status, stored_match)
        await replies.reply(
            interaction, turns.status(stored_match, self.engine.now(), written=written)
        )

    @control(Controls.STANCE)
    async def stance(
        self, interaction: discord.Interaction, match_id: int, number: int | None = None
    ) -> None:
        order = inputs.chosen(interaction)
        ref = MatchRef(match_id, seat=number)
        stored_match, seat = await self.play(interaction, standing_orders.stance, ref, order=order)
        await replies.reply(interaction, panels.stance_set(stored_match.mode, seat))

    @control(Controls.SURPRISED)
    async def surprised(
        self, interaction: discord.Interaction, match_id: int, number: int | None = None
    ) -> None:
        await self.play(
            interaction, standing_orders.stance, MatchRef(match_id, seat=number), surprised=True
        )

    @control(Controls.HANDLE_GEAR)
    async def gear(
        self,
        interaction: discord.Interaction,
        match_id: int,
        decision: int,
        item: str,
        in_use: bool,
    ) -> None:
        ref = MatchRef(match_id, decision)
        await self.play(interaction, moves.handle_gear, ref, item, in_use=in_use)

    @control(Controls.AUTOPILOT)
    async def autopilot(
        self, interaction: discord.Interaction, match_id: int, on: bool, number: int | None = None
    ) -> None:
        await self.play(
            interaction, standing_orders.set_autopilot, MatchRef(match_id, seat=number), on=on
        )

    @control(Controls.ASK_YIELD)
    async def ask_yield(
        self, interaction: discord.Interaction, match_id: int, number: int | None = None
    ) -> None:
        stored_match, seat = await self.play(
            interaction, match_lookup.fighter, MatchRef(match_id, seat=number)
        )
        await replies.reply(interaction, panels.ask_yield(stored_match, seat))

    @control(Controls.YIELD)
    async def yield_(
        self, interaction: discord.Interaction, match_id: int, number: int | None = None
    ) -> None:
        await self.play(interaction, standing_orders.give_up, MatchRef(match_id, seat=number))

    @control(Controls.PROPOSE)
    async def propose(self, interaction: discord.Interaction, match_id: int, kind: str) -> None:
        await self.play(interaction, proposals.propose, MatchRef(match_id), kind)

    @control(Controls.AGREE)
    async def agree(
        self, interaction: discord.Interaction, match_id: int, decision: int, kind: str
    ) -> None:
        await self.play(interaction, proposals.agree, MatchRef(match_id, decision), kind)

    @control(Controls.REFUSE)
    async def refuse(
        self, interaction: discord.Interaction, match_id: int, decision: int, kind: str
    ) -> None:
        await self.play(interaction, proposals.refuse, MatchRef(match_id, decision), kind)

    @control(Controls.CANCEL)
    async def cancel(self, interaction: discord.Interaction) -> None:
        await replies.reply(interaction, _("Cancelled. Nothing has changed."))
