"""The doctor's check that the bot has the permissions that one server's set-up needs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import discord

from bot.cli.doctor.report import Report
from bot.delivery import permissions, reward_roles
from bot.model.arena import NOWHERE
from bot.storage.diagnostics import ServerUsage
from bot.text import refusals
from bot.text.language import all_of
from bot.text.permissions import consequence_of_lacking, permission_name


@dataclass(frozen=True)
class _CheckedChannel:
    channel_id: int
    purpose: str
    # The channel was chosen with this command.
    command: str | None = None
    # The channel is of no use without these permissions. None stands for those of a match.
    needs: Sequence[str] | None = None


@dataclass(frozen=True)
class ServerCheck:
    guild: discord.Guild
    me: discord.Member
    # Discord leaves out the channels that the bot cannot view.
    channels: Mapping[int, discord.abc.GuildChannel]
    owner_has_2fa: bool

    def check(self, report: Report, usage: ServerUsage, *, typing: bool) -> None:
        if self.me.is_timed_out():
            report.problem("timed-out", "The bot is timed out. A moderator must lift that.")
            return
        used = permissions.used(typing=typing)
        self._check_role(report, used)
        self._check_2fa(report, used)
        # Whatever the bot's role lacks has been reported already, and Manage Roles is not needed in
        # a channel.
        expected = used & self.me.guild_permissions & ~discord.Permissions(manage_roles=True)
        for place in _places(usage):
            self._check_place(report, place, expected)
        if all(_lacking(self._granted(each), _essential(each)) for each in self._playable()):
            report.problem(
                "channels-closed",
                "There is no channel in which the bot can post. In one at least, allow it "
                f"{_named(permissions.essential(in_thread=False))}.",
            )
        self._check_roles(report, usage)

    def _check_role(self, report: Report, used: discord.Permissions) -> None:
        if lacking := _lacking(self.me.guild_permissions, _keys(used)):
            report.warn(
                "role-lacks",
                f"The bot's role lacks {_with_costs(lacking)} Grant that under Server Settings, "
                "Roles, or open the invite link again.",
            )

    def _check_2fa(self, report: Report, used: discord.Permissions) -> None:
        if self.guild.mfa_level is discord.MFALevel.require_2fa and not self.owner_has_2fa:
            report.problem(
                "2fa-required",
                "It requires two-factor authentication of moderators, so the bot cannot use "
                f"{_named(_keys(used & discord.Permissions.elevated()))}. Turn it on for the "
                "Discord account that owns the application.",
            )

    def _check_place(
        self, report: Report, place: _CheckedChannel, expected: discord.Permissions
    ) -> None:
        channel = self.channels.get(place.channel_id)
        if channel is None or not self._granted(channel).view_channel:
            otherwise = f", or change that with {place.command}" if place.command else ""
            report.problem(
                "channel-hidden",
                f"Channel {place.channel_id}, {place.purpose}, is deleted or hidden from the bot. "
                f"Allow it View Channel there{otherwise}.",
            )
            return
        granted, where = (
            self._granted(channel),
            f"In #{channel.name}, {place.purpose}, the bot lacks",
        )
        remedy = "Allow that under Edit Channel, Permissions."
        if lacking := _lacking(granted, place.needs or _essential(channel)):
            report.problem("channel-closed", f"{where} {_named(lacking)}. {remedy}")
        elif not place.needs and (lacking := _lacking(granted, _keys(expected))):
            report.warn("channel-lacks", f"{where} {_with_costs(lacking)} {remedy}")

    def _check_roles(self, report: Report, usage: ServerUsage) -> None:
        moderators = usage.arena.moderator_role_id
        if moderators and not self.guild.get_role(moderators):
            report.warn(
                "role-gone",
                "The Battle Moderators' role is deleted. Choose another with /arena setup.",
            )
        for reward in (each for each in usage.rewards if each.role_id):
            what = f"The reward role of level {reward.level}"
            role = self.guild.get_role(reward.role_id or 0)
            if role is None:
                report.warn("role-gone", f"{what} is deleted. Choose another with /arena rewards.")
            elif refusal := reward_roles.objection_for(
                self.me, self.channels.values(), role, moderators
            ):
                report.problem(
                    refusal.code,
                    f"{what}, @{role.name}, is never given. "
                    f"As /arena rewards would say: “{refusals.message(refusal)}”",
                )

    def _granted(self, channel: discord.abc.GuildChannel) -> discord.Permissions:
        return channel.permissions_for(self.me)

    def _playable(self) -> Iterator[discord.abc.GuildChannel]:
        channels = self.channels.values()
        return (each for each in channels if not isinstance(each, discord.CategoryChannel))


async def fetch(client: discord.Client, guild_id: int) -> ServerCheck:
    assert client.user
    guild = await client.fetch_guild(guild_id, with_counts=False)
    me = await guild.fetch_member(client.user.id)
    channels = {each.id: each for each in await guild.fetch_channels()}
    # For a bot, `mfa_enabled` tells whether its owner has two-factor authentication.
    return ServerCheck(guild, me, channels, client.user.mfa_enabled)


def _places(usage: ServerUsage) -> Iterator[_CheckedChannel]:
    arena = usage.arena
    played = {
        each: _CheckedChannel(each, "which has a live match or scene")
        for each in sorted(usage.live_in)
    }
    for each in arena.posting_channels if arena.posting_channels != NOWHERE else ():
        played[each] = _CheckedChannel(each, "chosen for posts in character", "/arena posting")
    for each in arena.channels:
        played[each] = _CheckedChannel(each, "chosen for matches", "/arena setup")
    yield from played.values()
    if results := arena.results_channel_id:
        needs = permissions.essential(in_thread=False)
        yield _CheckedChannel(results, "chosen for results", "/arena setup", needs)
    if log := arena.log_channel_id:
        yield _CheckedChannel(
            log, "chosen for the staff's log", "/arena posting", permissions.FOR_THE_LOG
        )


def _essential(channel: discord.abc.GuildChannel) -> list[str]:
    return permissions.essential(in_thread=isinstance(channel, discord.ForumChannel))


def _keys(wanted: discord.Permissions) -> list[str]:
    return [key for key, is_wanted in wanted if is_wanted]


def _lacking(granted: discord.Permissions, keys: Iterable[str]) -> list[str]:
    return [key for key in keys if not getattr(granted, key)]


def _named(keys: Iterable[str]) -> str:
    return all_of([permission_name(key) for key in keys])


def _with_costs(keys: Iterable[str]) -> str:
    return (
        all_of(
            [f"{permission_name(key)} ({consequence_of_lacking(key).rstrip('.')})" for key in keys]
        )
        + "."
    )
