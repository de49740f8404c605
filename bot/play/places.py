"""Where a match is held, and what becomes of it when that place changes."""

from bot.play import challenges, clocks, referee
from bot.play.context import Context
from bot.storage import matches, posts
from bot.storage.arena import settings, tournaments
from bot.storage.records import Bout, Detail, Kind, Status
from rules.actions import End


def move_into_thread(ctx: Context, bout: Bout, thread_id: int) -> None:
    bout.parent_id, bout.channel_id = bout.channel_id, thread_id
    _open(ctx, bout)


def stay_in_channel(ctx: Context, bout: Bout) -> None:
    """For a match whose thread could not be made."""
    if bout.kind == Kind.TOURNAMENT or matches.live_in(ctx.conn, bout.channel_id):
        close_quietly(ctx, bout)
        ctx.owe(bout, "notice", Detail(what="no-thread", seats=tuple(range(len(bout.seats)))))
    else:
        _open(ctx, bout)


def set_locked(ctx: Context, thread_id: int, locked: bool) -> None:
    """Nobody can move in a locked thread, so its clock stands still."""
    bout = matches.live_in(ctx.conn, thread_id)
    if bout and bout.clock.locked != locked:
        bout.clock.locked, bout.active_at = locked, ctx.now
        clocks.save(ctx, bout)


def channel_gone(ctx: Context, guild_id: int, channel_id: int) -> None:
    for bout in matches.unfinished_under(ctx.conn, guild_id, channel_id):
        close_quietly(ctx, bout)
    for tournament in tournaments.unfinished(ctx.conn, guild_id):
        if tournament.channel_id == channel_id:
            tournament.status = "cancelled"
            tournaments.save(ctx.conn, tournament)
    arena = ctx.arena(guild_id)
    if channel_id in (*arena.channels, arena.results_channel_id):
        arena.channels = tuple(each for each in arena.channels if each != channel_id)
        if arena.results_channel_id == channel_id:
            arena.results_channel_id = None
        settings.save(ctx.conn, arena)
    posts.forget_channel(ctx.conn, channel_id)


def close_quietly(ctx: Context, bout: Bout) -> None:
    if bout.status == Status.LIVE:
        referee.advance(ctx, bout, None, End(None, "closed"))
    elif bout.status == Status.OFFERED:
        challenges.close(ctx, bout, Status.LAPSED)
    posts.forget_match(ctx.conn, bout.id)
    ctx.owed[:] = [each for each in ctx.owed if each.post.match_id != bout.id]


def _open(ctx: Context, bout: Bout) -> None:
    bout.awaiting_thread = False
    clocks.save(ctx, bout)
    if bout.kind == Kind.TOURNAMENT:
        # Calling both players is also what adds them to the thread.
        ctx.owe(bout, "card", Detail(seats=(0, 1)))
    ctx.owe(bout, "turn", Detail(first_step=0, last_step=bout.step))
