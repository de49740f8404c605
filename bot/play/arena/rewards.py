"""Levels, and the titles and roles that they bring."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.play.context import Context, Entitlement
from bot.storage import characters
from bot.storage.arena import ledger, settings
from bot.storage.records import Character, Detail
from rules.registry import SYSTEMS


@dataclass(frozen=True)
class Progress:
    xp: int
    # None in a system that has no levels.
    level: int | None
    title: str | None


def progress(ctx: Context, character: Character, less: int = 0) -> Progress:
    xp = max(0, ledger.xp(ctx.conn, character.id) - less)
    level = SYSTEMS[character.system].level(xp, ctx.arena(character.guild_id).house)
    earned = settings.rewards_of(ctx.conn, character.guild_id) if level else []
    titles = [each.title for each in earned if each.title and each.level <= (level or 0)]
    return Progress(xp, level, titles[-1] if titles else None)


def review(ctx: Context, guild_id: int, user_ids: Iterable[int | None]) -> None:
    """Owes a change of roles to each of these people whose roles no longer fit their level."""
    for user_id in sorted(filter(None, set(user_ids))):
        due = entitlement(ctx, guild_id, user_id)
        if due.earned != due.granted:
            # Roles belong to no channel, so they queue under the server's own id.
            ctx.owe_at(guild_id, guild_id, "roles", Detail(user_id=user_id))


def entitlement(ctx: Context, guild_id: int, user_id: int) -> Entitlement:
    offered = [each for each in settings.rewards_of(ctx.conn, guild_id) if each.role_id]
    owned = characters.owned_by(ctx.conn, guild_id, user_id) if offered else []
    level = max((progress(ctx, each).level or 0 for each in owned), default=0)
    earned = {each.role_id for each in offered if each.role_id and each.level <= level}
    granted = settings.granted(ctx.conn, guild_id, user_id)
    return Entitlement(guild_id, user_id, earned, granted, ctx.arena(guild_id).moderator_role_id)


def note_role(ctx: Context, due: Entitlement, role_id: int, held: bool) -> None:
    settings.set_granted(ctx.conn, due.guild_id, due.user_id, role_id, held)
