"""Works out a turn's deadline and reminders in a match or scene. The caller saves the changes."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from bot.model.activity import Activity, Participant, Schedule, TurnClock
from bot.play.context import Context
from bot.play.durations import HOUR

ABANDONED_AFTER = timedelta(days=30)
MOST_ABSENCE = timedelta(days=30)
# A busy activity wakes after this long without progress, in case a restart has cut it short.
_RECHECK_BUSY_AFTER = timedelta(seconds=15)

AnyActivity = Activity[Participant]


def schedule_wake(ctx: Context, activity: AnyActivity) -> None:
    """Sets the clock and the next wake-up of an activity that has begun."""
    # A prompt is posted again if it is deleted, so deletions in its channel matter.
    ctx.tag_cache.channels.add(activity.channel_id)
    _update(activity, ctx.now)
    activity.schedule.wake_at = (
        ctx.now + _RECHECK_BUSY_AFTER if activity.busy else _next_wake(activity)
    )
    if activity.schedule.wake_at:
        ctx.wake(activity.schedule.wake_at)


def start(activity: AnyActivity, now: datetime) -> None:
    """Starts a turn's clock once its prompt is posted. Posting the prompt again changes nothing."""
    if activity.prompt.decision == activity.decision:
        return
    activity.prompt.decision, activity.clock.reposts = activity.decision, 0
    if activity.time_limit and activity.awaited:
        activity.schedule.due_at = now + timedelta(seconds=activity.time_limit)


def extend(ctx: Context, activity: AnyActivity, by: timedelta) -> None:
    _credit_stopped_time(activity, ctx.now)
    activity.schedule.due_at = max(activity.schedule.due_at or ctx.now, ctx.now) + by
    activity.clock.overdue = False
    keep_active(activity.schedule, ctx.now)
    activity.clock.reminders = sum(when <= ctx.now for when in reminder_times(activity))
    schedule_wake(ctx, activity)


def hold_for_dispute(activity: AnyActivity, now: datetime, until: datetime | None) -> None:
    """Stops the clock until then, or lets it go on. `schedule_wake` then moves the deadline."""
    _credit_stopped_time(activity, now)
    activity.clock.disputed_until = until


def is_late(activity: AnyActivity, now: datetime) -> bool:
    """Tells whether the deadline has passed, even if the scheduler has yet to notice."""
    due_at = activity.schedule.due_at
    return activity.clock.overdue or bool(due_at and due_at <= (activity.clock.stopped_at or now))


def deadline(activity: AnyActivity, now: datetime) -> datetime | None:
    """Returns the deadline that a prompt should show if it is posted at `now`."""
    posted = replace(
        activity,
        prompt=replace(activity.prompt),
        schedule=replace(activity.schedule),
        clock=replace(activity.clock),
    )
    start(posted, now)
    _update(posted, now)
    return None if posted.clock.stopped_at else posted.schedule.due_at


def reminder_times(activity: AnyActivity) -> list[datetime]:
    length = activity.time_limit or 0
    if activity.schedule.due_at is None or length < HOUR:
        return []
    return [activity.schedule.due_at - timedelta(seconds=length / share) for share in (2, 10)]


def reach_reminder(activity: AnyActivity, now: datetime) -> bool:
    """Tells whether a reminder has fallen due since the last one, and if so counts it as given."""
    reached, before = (
        sum(when <= now for when in reminder_times(activity)),
        activity.clock.reminders,
    )
    activity.clock.reminders = max(reached, before)
    return reached > before


def keep_active(schedule: Schedule, until: datetime) -> None:
    """Marks an activity as active until then, unless an absence has already set a later time."""
    schedule.active_at = max(schedule.active_at or until, until)


def abandoned_at(activity: AnyActivity) -> datetime:
    # Matches stored before they had clocks were never marked active.
    return (activity.schedule.active_at or activity.created_at) + ABANDONED_AFTER


def urgency(activity: AnyActivity) -> datetime:
    """Returns a sort key that puts the earliest deadline first, and those without one last."""
    return activity.schedule.due_at or datetime.max.replace(tzinfo=UTC)


def stands_still(activity: AnyActivity) -> bool:
    return activity.clock.locked or activity.paused


def _update(activity: AnyActivity, now: datetime) -> None:
    clock = activity.clock
    _credit_stopped_time(activity, now)
    clock.extended &= not clock.overdue
    if not activity.under_way or activity.prompt.decision != activity.decision:
        activity.schedule.due_at, clock.reminders, clock.overdue, clock.extended = (
            None,
            0,
            False,
            False,
        )
    elif activity.schedule.due_at and not clock.overdue:
        if stands_still(activity):
            clock.stopped_at = now
        else:
            _extend_for_absence(activity, now)
            _extend_for_dispute(activity, now)


def _credit_stopped_time(activity: AnyActivity, now: datetime) -> None:
    """Extends the deadline by the time that the clock has stood still, less any unused hold."""
    clock = activity.clock
    if activity.schedule.due_at and clock.moved_for_dispute:
        activity.schedule.due_at -= _dispute_time_left(clock, now)
    clock.moved_for_dispute = False
    if activity.schedule.due_at and clock.stopped_at:
        activity.schedule.due_at += now - clock.stopped_at
    if activity.schedule.due_at and clock.held_until and clock.held_until > now:
        activity.schedule.due_at -= clock.held_until - now
        clock.away_spent -= (clock.held_until - now).total_seconds()
    clock.stopped_at = clock.held_until = None


def _extend_for_absence(activity: AnyActivity, now: datetime) -> None:
    until = activity.awaited.away_until if activity.awaited else None
    if not (activity.schedule.due_at and until):
        return
    granted = min(until - now, MOST_ABSENCE - timedelta(seconds=activity.clock.away_spent))
    if granted > timedelta():
        activity.schedule.due_at += granted
        activity.clock.held_until = now + granted
        activity.clock.away_spent += granted.total_seconds()
        keep_active(activity.schedule, activity.clock.held_until)


def _extend_for_dispute(activity: AnyActivity, now: datetime) -> None:
    if activity.schedule.due_at and (left := _dispute_time_left(activity.clock, now)):
        activity.schedule.due_at += left
        activity.clock.moved_for_dispute = True


def _dispute_time_left(clock: TurnClock, now: datetime) -> timedelta:
    """Returns how long a call will still stop the clock, beyond what an absence does."""
    start = max(clock.held_until or now, now)
    return max((clock.disputed_until or start) - start, timedelta())


def _next_wake(activity: AnyActivity) -> datetime | None:
    if not activity.under_way or stands_still(activity):
        return None
    times = [abandoned_at(activity)]
    if activity.schedule.due_at and not activity.clock.overdue:
        times += [activity.schedule.due_at, *reminder_times(activity)[activity.clock.reminders :]]
    return min(times)
