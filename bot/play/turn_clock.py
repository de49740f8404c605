"""The arithmetic of a turn's time limit, for any stage. The caller saves what it changes."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.model.stage import Participant, Stage
from bot.play.context import Context
from bot.play.durations import HOUR

ABANDONED_AFTER = timedelta(days=30)
MOST_ABSENCE = timedelta(days=30)
# A busy stage wakes after this long without progress, in case a restart has cut it short.
_CHECK_ON = timedelta(seconds=15)

AnyStage = Stage[Participant]


def wind(ctx: Context, stage: AnyStage) -> None:
    """Sets the clock and the next wake-up of a stage that has begun."""
    # The stage's prompt is posted again if it is deleted, so deletions in its channel matter.
    ctx.voices.channels.add(stage.channel_id)
    _update(stage, ctx.now)
    stage.wake_at = ctx.now + _CHECK_ON if stage.busy else _next_wake(stage)
    if stage.wake_at:
        ctx.wake(stage.wake_at)


def start(stage: AnyStage, now: datetime) -> None:
    """For when a prompt has really been posted. Posting it again changes nothing."""
    if stage.prompted == stage.decision:
        return
    stage.prompted, stage.clock.reposts = stage.decision, 0
    if stage.time_limit and stage.awaited:
        stage.due_at = now + timedelta(seconds=stage.time_limit)


def extend(ctx: Context, stage: AnyStage, by: timedelta) -> None:
    _credit_stopped_time(stage, ctx.now)
    stage.due_at = max(stage.due_at or ctx.now, ctx.now) + by
    stage.clock.overdue = False
    keep_active(stage, ctx.now)
    stage.clock.reminders = sum(when <= ctx.now for when in reminder_times(stage))
    wind(ctx, stage)


def deadline(stage: AnyStage, now: datetime) -> datetime | None:
    """The deadline for a prompt that is posted at `now` to show."""
    posted = replace(stage, clock=replace(stage.clock))
    start(posted, now)
    _update(posted, now)
    return None if posted.clock.stopped_at else posted.due_at


def reminder_times(stage: AnyStage) -> list[datetime]:
    length = stage.time_limit or 0
    if stage.due_at is None or length < HOUR:
        return []
    return [stage.due_at - timedelta(seconds=length / share) for share in (2, 10)]


def reach_reminder(stage: AnyStage, now: datetime) -> bool:
    """Whether a reminder has fallen due since the last one. If so, it counts as given."""
    reached, before = sum(when <= now for when in reminder_times(stage)), stage.clock.reminders
    stage.clock.reminders = max(reached, before)
    return reached > before


def keep_active(stage: AnyStage, until: datetime) -> None:
    """Never moves the mark back: an absence may have put it in the future."""
    stage.active_at = max(stage.active_at or until, until)


def abandoned_at(stage: AnyStage) -> datetime:
    # Matches stored before they had clocks were never marked active.
    return (stage.active_at or stage.created_at) + ABANDONED_AFTER


def urgency(stage: AnyStage) -> datetime:
    """To sort by: the earliest deadline first, and those without one last."""
    return stage.due_at or datetime.max.replace(tzinfo=UTC)


def stands_still(stage: AnyStage) -> bool:
    return stage.clock.locked or stage.paused


def _update(stage: AnyStage, now: datetime) -> None:
    clock = stage.clock
    _credit_stopped_time(stage, now)
    clock.extended &= not clock.overdue
    if not stage.under_way or stage.prompted != stage.decision:
        stage.due_at, clock.reminders, clock.overdue, clock.extended = None, 0, False, False
    elif stage.due_at and not clock.overdue:
        if stands_still(stage):
            clock.stopped_at = now
        else:
            _hold_for_absence(stage, now)


def _credit_stopped_time(stage: AnyStage, now: datetime) -> None:
    """Credits the time stood still so far, and takes back any absence not yet used."""
    clock = stage.clock
    if stage.due_at and clock.stopped_at:
        stage.due_at += now - clock.stopped_at
    if stage.due_at and clock.held_until and clock.held_until > now:
        stage.due_at -= clock.held_until - now
        clock.away_spent -= (clock.held_until - now).total_seconds()
    clock.stopped_at = clock.held_until = None


def _hold_for_absence(stage: AnyStage, now: datetime) -> None:
    until = stage.awaited.away_until if stage.awaited else None
    if not (stage.due_at and until):
        return
    granted = min(until - now, MOST_ABSENCE - timedelta(seconds=stage.clock.away_spent))
    if granted > timedelta():
        stage.due_at += granted
        stage.clock.held_until = now + granted
        stage.clock.away_spent += granted.total_seconds()
        keep_active(stage, stage.clock.held_until)


def _next_wake(stage: AnyStage) -> datetime | None:
    if not stage.under_way or stands_still(stage):
        return None
    times = [abandoned_at(stage)]
    if stage.due_at and not stage.clock.overdue:
        times += [stage.due_at, *reminder_times(stage)[stage.clock.reminders :]]
    return min(times)
