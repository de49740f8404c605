"""What happens to a match when its time comes."""

from datetime import datetime

from bot.play import challenges
from bot.play.context import Context
from bot.storage import matches
from bot.storage.records import Status

_BATCH = 50


def next_due(ctx: Context) -> datetime | None:
    return matches.next_wake(ctx.conn)


def due(ctx: Context) -> list[int]:
    return matches.due(ctx.conn, ctx.now, _BATCH)


def wake(ctx: Context, match_id: int) -> None:
    bout = matches.get(ctx.conn, match_id)
    if bout and bout.wake_at and bout.wake_at <= ctx.now:
        challenges.close(ctx, bout, Status.LAPSED)
