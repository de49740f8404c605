"""Helpers that make a move which may come with prose, and keep the prose if it is refused."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.cogs import errors
from bot.cogs.base import Cog, caller
from bot.delivery import replies
from bot.delivery.failures import Undelivered
from bot.play.fights import moves
from bot.play.fights.abilities import AbilityRequest
from bot.play.match_lookup import MatchRef
from bot.play.prose import move_drafts
from bot.ui.fights import prompts
from rules.actions import Choices
from rules.errors import Refusal


async def attack_with(
    cog: Cog,
    interaction: discord.Interaction,
    ref: MatchRef,
    choices: Choices,
    target: str | None = None,
    post: str | None = None,
) -> None:
    async with saving_draft_if_refused(cog, interaction, ref, post):
        if asked := await cog.play(interaction, moves.attack, ref, choices, target, post):
            await replies.reply(interaction, prompts.ask_for_aim(asked))


async def use_with(
    cog: Cog,
    interaction: discord.Interaction,
    ref: MatchRef,
    wanted: AbilityRequest,
    post: str | None = None,
) -> None:
    async with saving_draft_if_refused(cog, interaction, ref, post):
        await cog.play(interaction, moves.use, ref, wanted, post)


@asynccontextmanager
async def saving_draft_if_refused(
    cog: Cog, interaction: discord.Interaction, ref: MatchRef, post: str | None
) -> AsyncIterator[None]:
    """Hands a refused move's post back to its writer, and saves it as a draft for the next form."""
    errors.hand_back_on_error(interaction, post)
    try:
        yield
    except Refusal as refusal:
        if post and not isinstance(refusal, Undelivered):
            with suppress(Refusal):
                await cog.engine.ask(move_drafts.set_aside, caller(interaction), ref, post)
        raise
