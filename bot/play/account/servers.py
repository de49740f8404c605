"""Reacts when a thread is locked, a channel is deleted, or the bot joins or leaves a server."""

from collections.abc import Collection
from datetime import datetime, timedelta

from bot.model.activity import Destination
from bot.model.owed_posts import Welcome
from bot.model.scenes import SceneStatus
from bot.play.arena.settings import posting_settings
from bot.play.campaigns import lifecycle
from bot.play.challenges.threads import close_quietly
from bot.play.context import Context
from bot.play.fights import referee
from bot.play.prose.stories import deleted_channels
from bot.play.scenes import opening, scene_timeouts
from bot.storage.account import erasure
from bot.storage.arena import tournaments
from bot.storage.fights import matches
from bot.storage.scenes import scenes

KEPT_FOR = timedelta(days=30)


def set_locked(ctx: Context, thread_id: int, locked: bool) -> None:
    """Stops or restarts the turn clocks in a thread, since nobody can move while it is locked."""
    stored_match = matches.live_in(ctx.conn, thread_id)
    if stored_match and stored_match.clock.locked != locked:
        stored_match.clock.locked, stored_match.schedule.active_at = locked, ctx.now
        referee.save(ctx, stored_match)
    if scene := scenes.open_in(ctx.conn, thread_id):
        scene_timeouts.set_locked(ctx, scene, locked)


def channel_gone(ctx: Context, guild_id: int, channel_id: int) -> None:
    # Tournaments are cancelled first, or the end of one match would make them begin others.
    for tournament in tournaments.unfinished(ctx.conn, guild_id):
        if tournament.channel_id == channel_id:
            tournament.status = "cancelled"
            tournaments.save(ctx.conn, tournament)
    for stored_match in matches.unfinished_under(ctx.conn, guild_id, channel_id):
        close_quietly(ctx, stored_match)
    ctx.catch_up()
    for scene in scenes.open_under(ctx.conn, guild_id, channel_id):
        scene.prompt.message_id = None
        opening.end(ctx, scene, SceneStatus.CLOSED)
    lifecycle.follow_deleted_channel(ctx, guild_id, channel_id)
    posting_settings.forget_channels(ctx, guild_id, [channel_id])
    # This comes last, since it also gives up whatever the steps above have owed to the channel.
    deleted_channels.note(ctx, guild_id, channel_id)


def welcome(ctx: Context, guild_id: int, channel_id: int, language: str) -> None:
    """Owes a server the post that says how to begin, in `language` unless it has chosen one."""
    language = ctx.arena(guild_id).language or language
    destination = Destination(
        guild_id=guild_id, channel_id=channel_id, parent_id=None, language=language
    )
    ctx.owe(destination, Welcome())


def set_present(ctx: Context, guild_ids: Collection[int], present: bool) -> None:
    departed = erasure.departures(ctx.conn)
    for guild_id in guild_ids:
        if present == (guild_id in departed):
            _record_presence(ctx, guild_id, present)


def _record_presence(ctx: Context, guild_id: int, present: bool) -> None:
    """Records the bot's return or removal. A server's clocks stand still while the bot is out."""
    erasure.set_departure(ctx.conn, guild_id, None if present else ctx.now)
    if not present:
        ctx.wake(ctx.now + KEPT_FOR)
    for stored_match in matches.live_of(ctx.conn, guild_id):
        stored_match.clock.locked, stored_match.schedule.active_at = not present, ctx.now
        referee.save(ctx, stored_match)
    for scene in scenes.open_under(ctx.conn, guild_id):
        scene_timeouts.set_locked(ctx, scene, not present)


def note_departures(ctx: Context, present: Collection[int]) -> None:
    """Catches up with removals and returns that happened while the bot was down."""
    departed = erasure.departures(ctx.conn)
    for guild_id in filter(ctx.shards.owns, erasure.servers(ctx.conn) | departed.keys()):
        if (guild_id in present) == (guild_id in departed):
            _record_presence(ctx, guild_id, guild_id in present)


def purge(ctx: Context, present: Collection[int]) -> datetime | None:
    """Erases one batch of a server that the bot left long ago. Returns when to erase the next.

    An erasure that has begun is finished even if the bot is added again, or the server would be
    left with half of its data.
    """
    begun = set(filter(ctx.shards.owns, erasure.purges(ctx.conn)))
    due = []
    for guild_id, left_at in erasure.departures(ctx.conn).items():
        if guild_id in begun or not ctx.shards.owns(guild_id):
            continue
        if guild_id in present:
            _record_presence(ctx, guild_id, True)
        elif left_at + KEPT_FOR <= ctx.now and not begun:
            erasure.begin_purge(ctx.conn, guild_id)
            begun.add(guild_id)
        else:
            due.append(left_at + KEPT_FOR)
    if begun:
        _erase_batch(ctx, min(begun))
        return ctx.now
    return min(due, default=None)


def _erase_batch(ctx: Context, guild_id: int) -> None:
    if not erasure.erase_server_batch(ctx.conn, guild_id):
        erasure.erase_server(ctx.conn, guild_id)
        ctx.once_committed.append(
            lambda: ctx.tag_cache.forget(lambda member: member[0] == guild_id)
        )
