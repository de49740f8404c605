"""The base class of every cog, and the helpers that work out who is calling and from where."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Coroutine
from contextlib import asynccontextmanager, nullcontext
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot import workers
from bot.delivery import permissions, replies
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.model.activity import Destination
from bot.model.characters import Character
from bot.model.match_view import seen_by
from bot.play import limits, refused_forms
from bot.play.challenges.challenge_flow import Player
from bot.play.characters import portraits, roster
from bot.play.context import Caller, Context
from bot.play.engine import Engine
from bot.text import catalogues
from bot.ui import controls
from bot.ui.characters import sheets
from bot.ui.control_ids import Control
from rules.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")
C = TypeVar("C", bound="Cog")
ControlHandler = Callable[Concatenate[C, discord.Interaction, P], Awaitable[None]]
MenuHandler = Callable[[discord.Interaction, discord.Message], Coroutine[Any, Any, None]]
MemberChannel = discord.abc.GuildChannel | discord.Thread
UseCase = Callable[Concatenate[Context, Caller, P], T]


def control(act: Control[P]) -> Callable[[ControlHandler[C, P]], ControlHandler[C, P]]:
    """Marks the method that answers a button, menu or form, given the arguments in its id."""

    def mark(handler: ControlHandler[C, P]) -> ControlHandler[C, P]:
        handler.act = act  # type: ignore[attr-defined]
        return handler

    return mark


def anywhere(command: T) -> T:
    """Marks a command or group that also works in DMs, and in servers that lack the bot."""
    command = app_commands.allowed_installs(guilds=True, users=True)(command)
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)


def in_server(interaction: discord.Interaction) -> bool:
    """Tells whether the interaction comes from a server that has installed the bot.

    A person who has installed the bot on their own account can also use it in other servers.
    """
    visiting = interaction.is_user_integration() and not interaction.is_guild_integration()
    return interaction.guild_id is not None and not visiting


def caller(interaction: discord.Interaction) -> Caller:
    """Describes who is asking and where, for a use case. It refuses outside the bot's servers."""
    if not (interaction.guild_id and interaction.channel_id and in_server(interaction)):
        raise Refusal("server-only")
    channel, allowed = interaction.channel, interaction.permissions
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return Caller(
        user_id=interaction.user.id,
        name=_name_of(interaction.user),
        guild_id=interaction.guild_id,
        channel_id=interaction.channel_id,
        parent_id=parent_id,
        category_id=_category_of(channel),
        interaction_id=interaction.id,
        language=catalogues.nearest(interaction.locale.value),
        may_speak=allowed.send_messages_in_threads if parent_id else allowed.send_messages,
        reads_history=allowed.read_message_history,
        slow_mode=_slow_mode(channel, allowed),
        has_threads=permissions.has_threads(interaction),
        role_ids=frozenset(role.id for role in getattr(interaction.user, "roles", ())),
        manages=allowed.manage_guild,
    )


def caller_in(interaction: discord.Interaction, place: Destination) -> Caller:
    """Describes who is asking as if they had asked in that place, with their permissions there."""
    who, guild, member = caller(interaction), interaction.guild, interaction.user
    if place.channel_id == who.channel_id:
        return who
    # A thread has its channel's permissions, and is missing from the cache once it is archived.
    home = guild and guild.get_channel(place.parent_id or place.channel_id)
    if not (guild and home and isinstance(member, discord.Member)):
        raise Refusal("may-not-speak")
    allowed = home.permissions_for(member)
    return replace(
        who,
        channel_id=place.channel_id,
        parent_id=place.parent_id,
        category_id=_category_of(home),
        may_speak=allowed.send_messages_in_threads if place.parent_id else allowed.send_messages,
        reads_history=allowed.read_message_history,
        slow_mode=_slow_mode(guild.get_channel_or_thread(place.channel_id), allowed),
        has_threads=not place.parent_id and isinstance(home, discord.TextChannel),
    )


def caller_from_message(
    message: discord.Message, guild: discord.Guild, allowed: discord.Permissions
) -> Caller:
    """Describes the author of a typed message and its channel, for a use case."""
    channel = message.channel
    return Caller(
        user_id=message.author.id,
        name=_name_of(message.author),
        guild_id=guild.id,
        channel_id=channel.id,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        category_id=_category_of(channel),
        language=catalogues.nearest(guild.preferred_locale.value),
        slow_mode=_slow_mode(channel, allowed),
    )


def caller_from_member(member: discord.Member, channel: MemberChannel) -> Caller:
    """Describes a member who acts in a channel with no interaction there, as by a reaction."""
    allowed = channel.permissions_for(member)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return Caller(
        user_id=member.id,
        name=_name_of(member),
        guild_id=member.guild.id,
        channel_id=channel.id,
        parent_id=parent_id,
        category_id=_category_of(channel),
        language=catalogues.nearest(member.guild.preferred_locale.value),
        may_speak=allowed.send_messages_in_threads if parent_id else allowed.send_messages,
        role_ids=frozenset(role.id for role in member.roles),
        manages=allowed.manage_guild,
    )


def _slow_mode(channel: object, allowed: discord.Permissions) -> int:
    return 0 if allowed.bypass_slowmode else getattr(channel, "slowmode_delay", 0)


def _category_of(channel: object) -> int | None:
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    return getattr(home, "category_id", None)


def player(user: discord.User | discord.Member) -> Player:
    if user.bot:
        raise Refusal("challenge-bot")
    return Player(user.id, _name_of(user))


def _name_of(user: discord.User | discord.Member) -> str:
    """Returns the display name, or the username if the display name looks blank."""
    return limits.visible_name(user.display_name) or user.name


async def require_playable_channel(
    interaction: discord.Interaction, *, thread: bool = False
) -> None:
    """Refuses a channel in which the bot could not run a match or a scene."""
    caller(interaction)
    await permissions.require_essential(interaction, thread=thread)


class Cog(commands.Cog):
    """The base class of Riposte's cogs, which runs use cases and sends the posts that they owe."""

    def __init__(self, engine: Engine, dispatcher: Dispatcher) -> None:
        self.engine = engine
        self.dispatcher = dispatcher

    def message_menus(self) -> dict[str, MenuHandler]:
        """Returns the handlers of this cog's message menus, by menu name.

        discord.py has no decorator for a context menu inside a cog.
        """
        return {}

    async def play(
        self,
        interaction: discord.Interaction,
        use_case: UseCase[P, T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Runs a use case for whoever is asking, and sends the posts that it owes.

        Any match that it returns lacks the numbers that are hidden from that person.
        """
        done = await self.engine.run(use_case, caller(interaction), *args, **kwargs)
        await self.dispatcher.deliver(done.owed, interaction)
        return seen_by(done.value, interaction.user.id)

    @asynccontextmanager
    async def heavy(self, interaction: discord.Interaction) -> AsyncIterator[None]:
        """Defers a request that takes seconds or holds a file, and waits for its turn to run."""
        replies.defer(interaction)
        async with self.engine.heavy.turn(interaction.user.id, interaction.guild_id):
            yield

    @asynccontextmanager
    async def worker(
        self, interaction: discord.Interaction, *, is_heavy: bool
    ) -> AsyncIterator[workers.Worker]:
        """Defers a request and yields a worker for it, so that small jobs never wait for large."""
        replies.defer(interaction)
        async with self.heavy(interaction) if is_heavy else nullcontext():
            yield workers.FILES if is_heavy else workers.BRIEF

    @asynccontextmanager
    async def downloaded(
        self, interaction: discord.Interaction, upload: discord.Attachment
    ) -> AsyncIterator[bytes]:
        """Yields the bytes of an uploaded picture, once the memory budget has room for them."""
        replies.defer(interaction)
        async with self.engine.picture_budget.holding(upload.size, interaction.guild_id or 0):
            yield await upload.read()

    async def portrait_from(
        self, interaction: discord.Interaction, upload: discord.Attachment | None
    ) -> bytes | None:
        if upload is None:
            return None
        portraits.check_size(upload.size)
        async with self.downloaded(interaction, upload) as picture:
            return await workers.PICTURES.run(portraits.make_portrait, picture)

    async def active_character(self, interaction: discord.Interaction) -> Character | None:
        return await self.engine.ask(roster.active, caller(interaction))

    async def active_character_note(
        self, interaction: discord.Interaction, before: Character | None
    ) -> str:
        """Returns the line about the active character that follows a creation or a deletion."""
        return sheets.active_line(before, await self.active_character(interaction))

    async def open_form(
        self, interaction: discord.Interaction, form: discord.ui.Modal, fresh: Collection[str] = ()
    ) -> None:
        """Opens a form, refilled with what was typed into it if it was recently refused.

        The fields whose keys are in `fresh` are not refilled.
        """
        typed = await self.engine.ask(refused_forms.recall, caller(interaction), form.custom_id)
        if typed is not None:
            controls.refill(form, typed, fresh)
        await replies.show_form(interaction, form)
