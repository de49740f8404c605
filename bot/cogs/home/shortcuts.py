"""The home's controls that begin a challenge, a lobby or a tournament, or fetch a story."""

import discord

from bot.cogs import inputs
from bot.cogs.base import Cog, control, player, require_playable_channel
from bot.delivery import replies
from bot.play.arena.tournaments import entries
from bot.play.challenges import challenge_flow, lobbies, open_challenges
from bot.play.challenges.terms import RequestedTerms
from bot.play.home import duties, matchmaking
from bot.ui.home.home_ids import HomeControls


class HomeShortcuts(Cog):
    @control(HomeControls.CHALLENGE)
    async def challenge(self, interaction: discord.Interaction, mode: str) -> None:
        opponent, terms = player(inputs.chosen_member(interaction)), await self._terms(interaction)
        await self.play(interaction, challenge_flow.challenge, opponent, mode=mode, requested=terms)

    @control(HomeControls.OPEN_CHALLENGE)
    async def challenge_anyone(self, interaction: discord.Interaction, mode: str) -> None:
        terms = await self._terms(interaction)
        await self.play(interaction, open_challenges.post, mode=mode, requested=terms)

    @control(HomeControls.OPEN_LOBBY)
    async def open_lobby(self, interaction: discord.Interaction, mode: str) -> None:
        await self.play(interaction, lobbies.open_lobby, mode, await self._terms(interaction))

    async def _terms(self, interaction: discord.Interaction) -> RequestedTerms:
        thread = await self.play(interaction, matchmaking.needs_thread)
        await require_playable_channel(interaction, thread=thread)
        return RequestedTerms(thread=thread)

    @control(HomeControls.NEW_TOURNAMENT)
    async def new_tournament(self, interaction: discord.Interaction) -> None:
        await require_playable_channel(interaction, thread=True)
        form = inputs.filled(interaction)
        name, terms = form.get("name", ""), RequestedTerms()
        await self.play(
            interaction, entries.create, name, form["format"], form["mode"], terms, manual=False
        )

    @control(HomeControls.BEGIN_ROUND)
    async def begin_round(
        self, interaction: discord.Interaction, tournament_id: int, after: int
    ) -> None:
        replies.defer(interaction)
        await self.play(interaction, duties.begin_round, tournament_id, after)
