"""Gives and takes the roles that come with levels and belts."""

import logging
from collections.abc import Iterable

import discord

from bot.play.arena.ladder import rewards
from bot.play.arena.ladder.rewards import Entitlement
from bot.play.engine import Engine
from rules.errors import Refusal

log = logging.getLogger(__name__)

_POWERS = discord.Permissions.elevated() | discord.Permissions(
    view_audit_log=True,
    mention_everyone=True,
    manage_nicknames=True,
    manage_events=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
)


def objection(role: discord.Role, moderator_role_id: int | None) -> Refusal | None:
    """Returns the reason why a role cannot be a reward, or None if it can."""
    return objection_for(role.guild.me, role.guild.channels, role, moderator_role_id)


def objection_for(
    me: discord.Member,
    channels: Iterable[discord.abc.GuildChannel],
    role: discord.Role,
    moderator_role_id: int | None,
) -> Refusal | None:
    """Does the same as `objection`, for a fetched server that has no members or channels."""
    if role.is_default():
        return Refusal("role-everyone")
    if role.managed:
        return Refusal("role-managed")
    overwrites = (channel.overwrites_for(role).pair()[0] for channel in channels)
    powerful = any(granted.value & _POWERS.value for granted in (role.permissions, *overwrites))
    if powerful or role.id == moderator_role_id:
        return Refusal("role-powerful")
    if role >= me.top_role:
        return Refusal("role-above-bot")
    if not me.guild_permissions.manage_roles:
        return Refusal("missing-permissions", permissions=["manage_roles"])
    return None


def check_reward(role: discord.Role, setter: discord.Member, moderator_role_id: int | None) -> None:
    if refusal := objection(role, moderator_role_id):
        raise refusal
    if role >= setter.top_role and setter.id != role.guild.owner_id:
        raise Refusal("role-above-you")


async def give_and_take(
    client: discord.Client, engine: Engine, due: Entitlement, *, again: bool
) -> None:
    """Gives a member the reward roles that they have earned, and takes those they have lost.

    With `again`, a role that is noted as given is checked too, since an earlier attempt may have
    failed to give it.
    """
    guild = client.get_guild(due.guild_id)
    try:
        member = await guild.fetch_member(due.user_id) if guild else None
    except discord.NotFound:
        member = None
    if member is None:
        for role_id in due.granted if guild else ():
            await engine.ask(rewards.note_role, due, role_id, False)
        return
    for role_id in due.granted - due.earned:
        if role := member.get_role(role_id):
            await member.remove_roles(role, reason="Riposte: level or belt no longer held")
        await engine.ask(rewards.note_role, due, role_id, False)
    wanted = due.earned if again else due.earned - due.granted
    for role in filter(None, map(member.guild.get_role, wanted)):
        # The role is checked again, because it may have gained powers since it became a reward.
        if refusal := objection(role, due.moderator_role_id):
            log.warning("Not giving role %s: %s", role.id, refusal.code)
        elif role not in member.roles:
            await _give(engine, due, member, role)


async def _give(
    engine: Engine, due: Entitlement, member: discord.Member, role: discord.Role
) -> None:
    # The role is noted first. If it were given and never noted, it would pass for a moderator's
    # gift and never be taken back.
    await engine.ask(rewards.note_role, due, role.id, True)
    try:
        await member.add_roles(role, reason="Riposte: level reached or belt won")
    except discord.Forbidden:
        await engine.ask(rewards.note_role, due, role.id, False)
        raise
