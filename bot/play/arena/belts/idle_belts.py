"""Warns the holder of a belt that lies idle, and then vacates it."""

from datetime import datetime, timedelta

from bot.model.belts import BeltCause, BeltNews
from bot.play.arena.belts import holders
from bot.play.context import Context
from bot.storage.arena import belts

_BATCH = 50
# A belt that is being fought for is looked at again after this long.
_WHILE_CONTESTED = timedelta(days=1)


def next_due(ctx: Context) -> datetime | None:
    return belts.next_wake(ctx.conn, ctx.shards)


def due(ctx: Context) -> list[int]:
    return belts.due(ctx.conn, ctx.shards, ctx.now, _BATCH)


def wake(ctx: Context, belt_id: int) -> None:
    belt = belts.get(ctx.conn, belt_id)
    if not (belt and belt.wake_at and belt.wake_at <= ctx.now):
        return
    if belts.is_contested(ctx.conn, belt.id):
        postpone(ctx, belt.id, _WHILE_CONTESTED)
    elif belt.warned:
        holders.vacate(ctx, belt, BeltCause.IDLE)
    else:
        belt.warned, belt.wake_at = True, ctx.now + holders.WARNING
        belts.save(ctx.conn, belt)
        holders.announce(ctx, belt, BeltNews(belt.id, "warning", belt.holder_id))


def postpone(ctx: Context, belt_id: int, by: timedelta) -> None:
    belts.set_wake(ctx.conn, belt_id, ctx.now + by)
