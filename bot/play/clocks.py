"""The arithmetic of a turn's time limit."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.play.context import Context
from bot.play.durations import HOUR
from bot.storage import matches
from bot.storage.records import Bout, Status

ABANDONED_AFTER = timedelta(days=30)
MOST_ABSENCE = timedelta(days=30)


def save(ctx: Context, bout: Bout) -> None:
    wind(ctx, bout)
    matches.save(ctx.conn, bout)


def wind(ctx: Context, bout: Bout) -> None:
    """Puts right the clock and the next wake-up of a match that has begun."""
    _tend(bout, ctx.now)
    bout.wake_at = _next_wake(bout)
    if bout.wake_at:
        ctx.wake(bout.wake_at)


def start(bout: Bout, now: datetime) -> None:
    """For when a prompt has really been posted. Posting it again changes nothing."""
    if bout.prompted == bout.match.decision:
        return
    bout.prompted = bout.match.decision
    if bout.terms.deadline and bout.awaited:
        bout.due_at = now + timedelta(seconds=bout.terms.deadline)


def extend(ctx: Context, bout: Bout, by: timedelta) -> None:
    _square_up(bout, ctx.now)
    bout.due_at = max(bout.due_at or ctx.now, ctx.now) + by
    bout.clock.overdue = False
    keep_active(bout, ctx.now)
    bout.clock.reminders = sum(when <= ctx.now for when in reminder_times(bout))
    save(ctx, bout)


def deadline(bout: Bout, now: datetime) -> datetime | None:
    """The deadline for a prompt that is posted at `now` to show."""
    posted = replace(bout, clock=replace(bout.clock))
    start(posted, now)
    _tend(posted, now)
    return None if posted.clock.stopped_at else posted.due_at


def reminder_times(bout: Bout) -> list[datetime]:
    length = bout.terms.deadline or 0
    if bout.due_at is None or length < HOUR:
        return []
    return [bout.due_at - timedelta(seconds=length / share) for share in (2, 10)]


def keep_active(bout: Bout, until: datetime) -> None:
    """Never moves the mark back: an absence may have put it in the future."""
    bout.active_at = max(bout.active_at or until, until)


def abandoned_at(bout: Bout) -> datetime:
    # Matches stored before they had clocks were never marked active.
    return (bout.active_at or bout.created_at) + ABANDONED_AFTER


def stands_still(bout: Bout) -> bool:
    return bout.clock.locked or bout.match.paused


def _tend(bout: Bout, now: datetime) -> None:
    clock = bout.clock
    _square_up(bout, now)
    if bout.status != Status.LIVE or bout.prompted != bout.match.decision:
        bout.due_at, clock.reminders, clock.overdue = None, 0, False
    elif bout.due_at and not clock.overdue:
        if stands_still(bout):
            clock.stopped_at = now
        else:
            _hold_for_absence(bout, now)


def _square_up(bout: Bout, now: datetime) -> None:
    """Credits the time stood still so far, and takes back any absence not yet used."""
    clock = bout.clock
    if bout.due_at and clock.stopped_at:
        bout.due_at += now - clock.stopped_at
    if bout.due_at and clock.held_until and clock.held_until > now:
        bout.due_at -= clock.held_until - now
        clock.away_spent -= (clock.held_until - now).total_seconds()
    clock.stopped_at = clock.held_until = None


def _hold_for_absence(bout: Bout, now: datetime) -> None:
    until = bout.awaited.away_until if bout.awaited else None
    if not (bout.due_at and until):
        return
    granted = min(until - now, MOST_ABSENCE - timedelta(seconds=bout.clock.away_spent))
    if granted > timedelta():
        bout.due_at += granted
        bout.clock.held_until = now + granted
        bout.clock.away_spent += granted.total_seconds()
        keep_active(bout, bout.clock.held_until)


def _next_wake(bout: Bout) -> datetime | None:
    if bout.status != Status.LIVE or stands_still(bout):
        return None
    times = [abandoned_at(bout)]
    if bout.due_at and not bout.clock.overdue:
        times += [bout.due_at, *reminder_times(bout)[bout.clock.reminders :]]
    return min(times)
