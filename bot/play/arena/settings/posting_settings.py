"""Sets where a server allows posting in character, and where its staff's log goes."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.model.arena import NOWHERE, Arena
from bot.play.arena.moderation import audit_log
from bot.play.arena.settings import server_setup
from bot.play.context import Caller, Context
from bot.storage.arena import settings


@dataclass(frozen=True, kw_only=True)
class PostingChanges:
    """Changes to a server's posting settings. A field that is None leaves its setting as it is."""

    channels: server_setup.ChannelChanges | None = None
    log_channel_id: int | None = None
    # The setting of this name is put back to its default.
    clear: str | None = None


def change(ctx: Context, caller: Caller, changes: PostingChanges) -> Arena:
    arena = server_setup.current(ctx, caller)
    before = _values(arena)
    if changes.clear:
        setattr(arena, changes.clear, getattr(Arena(guild_id=0), changes.clear))
    if changes.channels and arena.posting_channels == NOWHERE:
        arena.posting_channels = changes.channels.applied_to(()) or NOWHERE
    elif changes.channels:
        arena.posting_channels = changes.channels.applied_to(arena.posting_channels)
    if changes.log_channel_id:
        arena.log_channel_id, arena.log_language = changes.log_channel_id, caller.language
    settings.save(ctx.conn, arena)
    audit_log.note_changes(ctx, caller, "setup", before, _values(arena))
    return arena


def log_channel(ctx: Context, guild_id: int) -> int | None:
    return ctx.arena(guild_id).log_channel_id


def forget_channels(ctx: Context, guild_id: int, gone: Collection[int]) -> Arena:
    """Takes deleted channels out of all of a server's settings, and returns those.

    If the last channel that allows posting goes, posting is allowed nowhere, since an empty list
    would allow it everywhere.
    """
    arena = ctx.arena(guild_id)
    if not any(each in gone for each in arena.chosen_channels):
        return arena
    arena.channels = tuple(each for each in arena.channels if each not in gone)
    if arena.posting_channels:
        left = tuple(each for each in arena.posting_channels if each not in gone)
        arena.posting_channels = left or NOWHERE
    if arena.results_channel_id in gone:
        arena.results_channel_id = None
    if arena.review_channel_id in gone:
        arena.review_channel_id = None
    if arena.log_channel_id in gone:
        arena.log_channel_id = None
    settings.save(ctx.conn, arena)
    return arena


def _values(arena: Arena) -> dict[str, object]:
    return {
        "posting_channels": " ".join(map(str, arena.posting_channels)),
        "log_channel_id": arena.log_channel_id,
    }
