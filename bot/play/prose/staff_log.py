"""Enforces the staff's limits on posting in character, and logs posts for the staff to see."""

from dataclasses import replace
from datetime import timedelta

from bot.model.activity import Destination
from bot.model.arena import NOWHERE
from bot.model.owed_posts import LogAction, LogEntry, OwedPost, Payload
from bot.model.prose import Prose
from bot.play.context import Caller, Context
from bot.storage.arena import bars
from bot.storage.prose import staff_log_entries as stored
from rules.errors import Refusal

# An entry waits this long for a log channel that refuses it.
PATIENCE = timedelta(days=1)


def require_allowed(ctx: Context, caller: Caller, *, in_match: bool) -> None:
    """Refuses a barred writer, or a channel in which the staff do not allow posts in character.

    `in_match` exempts someone who has a part in this channel's match from the second rule.
    """
    require_unbarred(ctx, caller)
    allowed = () if in_match else ctx.arena(caller.guild_id).posting_channels
    if allowed and not set(allowed) & {caller.channel_id, caller.parent_id, caller.category_id}:
        refusal = Refusal("posting-not-here")
        closed = allowed == NOWHERE
        refusal.also.append(
            Refusal("posting-nowhere") if closed else Refusal("posting-there", channels=allowed)
        )
        raise refusal


def require_unbarred(ctx: Context, caller: Caller) -> None:
    if bar := bars.on(ctx.conn, caller.guild_id, caller.user_id, ctx.now):
        refusal = Refusal("barred")
        if bar.until:
            refusal.also.append(Refusal("bar-ends", when=bar.until))
        raise refusal


def log_post(ctx: Context, written: Prose) -> None:
    """Logs a post that has reached its channel, once its messages are stored."""
    _log(ctx, written, LogAction.POSTED)


def log_edit(ctx: Context, written: Prose, text: str) -> None:
    """Logs an edit. `written` is the post as it was before."""
    if text != written.text:
        _log(ctx, replace(written, text=text), LogAction.EDITED, before=written.text)


def log_deletion(ctx: Context, written: Prose, deleter_id: int | None) -> None:
    _log(ctx, written, LogAction.DELETED, deleter_id=deleter_id)


def log_left_as_typed(ctx: Context, written: Prose) -> None:
    _log(ctx, written, LogAction.LEFT_AS_TYPED)


def log_cut(ctx: Context, written: Prose, lost: str) -> None:
    _log(ctx, replace(written, text=lost), LogAction.CUT)


def log_queue(guild_id: int) -> int:
    """Returns a queue number that is no channel's id, so that entries never hold up a post."""
    return -guild_id


def drop_stale_entries(ctx: Context, refused: OwedPost[Payload]) -> bool:
    """Drops the old entries of a channel that refuses them, and tells whether `refused` was one."""
    oldest = ctx.now - PATIENCE
    stored.drop_older(ctx.conn, refused.channel_id, oldest)
    return refused.created_at < oldest


def _log(
    ctx: Context,
    written: Prose,
    deed: LogAction,
    *,
    before: str = "",
    deleter_id: int | None = None,
) -> None:
    arena = ctx.arena(written.guild_id)
    if arena.log_channel_id is None:
        return
    entry = LogEntry(
        deed=deed,
        prose_id=written.id,
        user_id=written.user_id,
        name=written.name,
        channel_id=written.channel_id,
        parent_id=written.parent_id,
        text=written.text,
        before=before,
        deleter_id=deleter_id,
        flagged=written.flagged,
        borrowed=written.borrowed,
        has_files=written.manner.attachments,
        rolls=written.rolls,
    )
    language = arena.language or arena.log_language
    queue = log_queue(arena.guild_id)
    ctx.owe(Destination(guild_id=arena.guild_id, channel_id=queue, language=language), entry)
