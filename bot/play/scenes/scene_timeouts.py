"""Reminds or skips a scene's late writer, and puts an idle scene to rest.

The scheduler calls this module as it calls `deadlines.timeouts` for matches.
"""

from datetime import datetime, timedelta

from bot.model.owed_posts import NextUp, SceneCard
from bot.model.scenes import Scene, SceneStatus
from bot.play import turn_clock
from bot.play.context import Context
from bot.play.prose import queued_posts
from bot.play.scenes import opening, turns
from bot.storage.account import people
from bot.storage.scenes import scenes

_BATCH = 50
_SHORTEST_WAIT = timedelta(seconds=30)


def next_due(ctx: Context) -> datetime | None:
    return scenes.next_wake(ctx.conn, ctx.shards)


def due(ctx: Context) -> list[int]:
    return scenes.due(ctx.conn, ctx.shards, ctx.now, _BATCH)


def wake(ctx: Context, scene_id: int) -> None:
    scene = scenes.get(ctx.conn, scene_id)
    if not (scene and scene.schedule.wake_at and scene.schedule.wake_at <= ctx.now):
        return
    if turn_clock.abandoned_at(scene) <= ctx.now:
        opening.end(ctx, scene, SceneStatus.RESTING)
        ctx.owe(scene, SceneCard(scene.id, anew=True))
    elif scene.schedule.due_at and scene.schedule.due_at <= ctx.now:
        if queued_posts.written_in_time(ctx, scene):
            _wait_for_post(ctx, scene, scene.schedule.due_at)
        else:
            _skip(ctx, scene)
    else:
        _remind(ctx, scene)
        turns.settle(ctx, scene)


def postpone(ctx: Context, scene_id: int, by: timedelta) -> None:
    scenes.set_wake(ctx.conn, scene_id, ctx.now + by)


def set_locked(ctx: Context, scene: Scene, locked: bool) -> None:
    if scene.clock.locked != locked:
        scene.clock.locked, scene.schedule.active_at = locked, ctx.now
        turns.save(ctx, scene)
        if not locked:
            # Somebody may have come back meanwhile.
            scenes.set_wake(ctx.conn, scene.id, ctx.wake(ctx.now))


def _wait_for_post(ctx: Context, scene: Scene, due_at: datetime) -> None:
    """Puts off the deadline for a queued post, which will move the turn when it arrives.

    The post may never arrive, so the scene wakes again. Each wait is twice the last, which keeps a
    channel that is failing from being polled.
    """
    wait = max(_SHORTEST_WAIT, ctx.now - due_at)
    scenes.set_wake(ctx.conn, scene.id, ctx.wake(ctx.now + wait))


def _skip(ctx: Context, scene: Scene) -> None:
    """Skips a late writer. Once all were late in a row, nobody is called on until someone posts."""
    scene.skipped += 1
    silent = scene.skipped >= len(turns.present(scene, ctx.now))
    after = None if silent else turns.following(scene, scene.turn, ctx.now)
    turns.hand_to(ctx, scene, after, late=scene.awaited.number if scene.awaited else None)


def _remind(ctx: Context, scene: Scene) -> None:
    role = scene.awaited
    if role and role.user_id and turn_clock.reach_reminder(scene, ctx.now):
        where = people.get(ctx.conn, role.user_id).reminders
        if where != "off":
            ctx.owe(scene, NextUp(scene.id, scene.decision, reminder=where))
