"""Checks that a caller is a moderator or a manager, and that a channel allows matches.

Discord's command permissions can be overridden, so these checks have the last word.
"""

from bot.play.context import Caller, Context
from rules.errors import Refusal


def is_moderator(ctx: Context, caller: Caller) -> bool:
    return caller.manages or ctx.arena(caller.guild_id).moderator_role_id in caller.role_ids


def require_moderator(ctx: Context, caller: Caller) -> None:
    if not is_moderator(ctx, caller):
        raise Refusal("not-a-moderator")


def require_manager(ctx: Context, caller: Caller) -> None:
    if not caller.manages:
        raise Refusal("not-a-manager")


def require_arena_channel(ctx: Context, caller: Caller) -> None:
    allowed = ctx.arena(caller.guild_id).channels
    if allowed and not set(allowed) & {caller.channel_id, caller.parent_id}:
        raise Refusal("not-an-arena", channels=allowed)
