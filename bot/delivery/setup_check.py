"""Checks a server's settings against its channels, roles and permissions, from the cache alone."""

from collections.abc import Iterable, Iterator, Sequence

import discord
from discord.abc import GuildChannel

from bot.delivery import channel_audience, permissions
from bot.model.arena import Arena
from bot.ui.arena.setup_panel import Findings, MissingPermission
from rules.errors import Refusal

_FOR_THREADS = {"send_messages_in_threads", "create_public_threads"}


def available_guild(interaction: discord.Interaction) -> discord.Guild | None:
    """Returns the server, or None until Discord has said which channels it has."""
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    return guild if guild and not guild.unavailable else None


def require_guild(interaction: discord.Interaction) -> discord.Guild:
    if guild := available_guild(interaction):
        return guild
    raise Refusal("server-unavailable")


def deleted_channels(arena: Arena, guild: discord.Guild) -> list[int]:
    """Lists the channels that the settings name but that no longer exist.

    They were deleted while the bot was down, and nobody could pick them in order to remove them.
    """
    return [each for each in arena.chosen_channels if guild.get_channel(each) is None]


def log_is_open(arena: Arena, guild: discord.Guild) -> bool:
    log = guild.get_channel(arena.log_channel_id or 0)
    return bool(log and channel_audience.ordinary_readers(log, arena.moderator_role_id))


def findings(arena: Arena, guild: discord.Guild, here: int, *, typing: bool) -> Findings:
    """Checks each chosen channel. Where any channel will do, `here` stands for them all."""
    # Manage Roles is not a matter of channels, and `/arena rewards` checks it.
    used = [key for key, on in permissions.used(typing=typing) if on and key != "manage_roles"]
    fights = bool(arena.systems)
    wanted: dict[str, tuple[Sequence[int | None], Sequence[str]]] = {
        "channels": (arena.channels or [here] * fights, used),
        "posting_channels": (
            arena.posting_channels or [here],
            [key for key in used if key != "create_public_threads"],
        ),
        "results_channel_id": ([arena.results_channel_id], permissions.essential(in_thread=False)),
        "log_channel_id": ([arena.log_channel_id], permissions.FOR_THE_LOG),
    }
    role_id = arena.moderator_role_id
    pinged = guild.get_role(arena.challenge_role_id or 0)
    may_ping_any = guild.me.guild_permissions.mention_everyone
    return Findings(
        missing=[
            MissingPermission(setting, channel.id, permission)
            for setting, (channel_ids, needed) in wanted.items()
            for channel in _channels(guild, channel_ids)
            for permission in _missing(channel, needed)
        ],
        log_is_open=log_is_open(arena, guild),
        role_is_deleted=bool(role_id and guild.get_role(role_id) is None),
        challenge_role_is_deleted=bool(arena.challenge_role_id and pinged is None),
        challenge_role_is_silent=bool(pinged and not (pinged.mentionable or may_ping_any)),
        typed_posts=typing,
    )


def _channels(guild: discord.Guild, channel_ids: Iterable[int | None]) -> Iterator[GuildChannel]:
    """Yields the channels, with each category replaced by those in it."""
    for channel_id in channel_ids:
        channel = guild.get_channel(channel_id or 0)
        if isinstance(channel, discord.CategoryChannel):
            yield from channel.channels
        elif channel:
            yield channel


def _missing(channel: GuildChannel, needed: Sequence[str]) -> list[str]:
    if permissions.missing_in(channel, ["view_channel"]):
        # Discord withholds the other permissions of a channel that the bot cannot view.
        return ["view_channel"]
    if isinstance(channel, discord.ForumChannel):
        # A forum has nothing but threads, which its members start.
        unused = {"send_messages", "create_public_threads"}
    else:
        unused = set() if isinstance(channel, discord.TextChannel) else _FOR_THREADS
    return permissions.missing_in(channel, [key for key in needed if key not in unused])
