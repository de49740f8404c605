"""What every cog shares."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.delivery import permissions
from bot.delivery.courier import Courier
from bot.play.challenges import Player
from bot.play.context import Caller, Context
from bot.play.engine import Engine
from bot.text import catalogues
from bot.ui.ids import Act
from rules.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
UseCase = Callable[Concatenate[Context, Caller, P], T]


def control(act: Act) -> Callable[[Handler], Handler]:
    """Marks the method that answers a button, menu or form. It gets the id's arguments."""

    def mark(handler: Handler) -> Handler:
        handler.act = act  # type: ignore[attr-defined]
        return handler

    return mark


def caller(interaction: discord.Interaction) -> Caller:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal("server-only")
    channel, allowed = interaction.channel, interaction.permissions
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return Caller(
        user_id=interaction.user.id,
        name=interaction.user.display_name,
        guild_id=interaction.guild_id,
        channel_id=interaction.channel_id,
        parent_id=parent_id,
        interaction_id=interaction.id,
        language=catalogues.nearest(interaction.locale.value),
        may_speak=allowed.send_messages_in_threads if parent_id else allowed.send_messages,
        role_ids=frozenset(role.id for role in getattr(interaction.user, "roles", ())),
        manages=allowed.manage_guild,
    )


def player(user: discord.User) -> Player:
    if user.bot:
        raise Refusal("challenge-bot")
    return Player(user.id, user.display_name)


def require_arena(interaction: discord.Interaction, *, thread: bool = False) -> None:
    """Refuses a place in which the bot could not run a match."""
    caller(interaction)
    permissions.require_essential(interaction, thread=thread)


class Cog(commands.Cog):
    def __init__(self, engine: Engine, courier: Courier) -> None:
        self.engine = engine
        self.courier = courier

    def context_menus(self) -> list[discord.app_commands.ContextMenu]:
        """discord.py has no decorator for these inside a cog."""
        return []

    async def play(
        self,
        interaction: discord.Interaction,
        use_case: UseCase[P, T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Runs a use case for whoever is asking, and sends the posts that it owes."""
        done = await self.engine.run(use_case, caller(interaction), *args, **kwargs)
        await self.courier.deliver(done.owed, interaction)
        return done.value
