"""What happens to a match when its time comes."""

from datetime import datetime, timedelta

from bot.model.matches import Bout, Status, Timeout
from bot.model.posts import PromptAgain, Reminder
from bot.play import access, turn_clock
from bot.play.access import Ref
from bot.play.challenges import offers
from bot.play.context import Caller, Context
from bot.play.fights import automatic, referee
from bot.play.fights.referee import waiting_side
from bot.play.prose import queued
from bot.storage import matches, people, posts
from rules.actions import Action, End, Leave, Skip
from rules.errors import Refusal

_BATCH = 50


def next_due(ctx: Context) -> datetime | None:
    return matches.next_wake(ctx.conn, ctx.shards)


def due(ctx: Context) -> list[int]:
    return matches.due(ctx.conn, ctx.shards, ctx.now, _BATCH)


def wake(ctx: Context, match_id: int) -> None:
    bout = matches.get(ctx.conn, match_id)
    if not (bout and bout.wake_at and bout.wake_at <= ctx.now):
        return
    if bout.status == Status.OFFERED:
        offers.close(ctx, bout, Status.LAPSED)
    elif bout.run:
        referee.save(ctx, bout)
    elif turn_clock.abandoned_at(bout) <= ctx.now:
        referee.advance(ctx, bout, None, End(None, "abandoned"))
    elif bout.due_at and bout.due_at <= ctx.now:
        _time_out(ctx, bout)
    else:
        _remind(ctx, bout)


def postpone(ctx: Context, match_id: int, by: timedelta) -> None:
    """Keeps a match whose wake-up fails from standing in front of all the others."""
    matches.set_wake(ctx.conn, match_id, ctx.now + by)


def claim(ctx: Context, caller: Caller, ref: Ref, outcome: str) -> None:
    """What the waiting side may do once a `wait` deadline has passed."""
    bout, _ = access.fighter(ctx, caller, ref)
    if not bout.clock.overdue:
        raise Refusal("stale-control")
    if all(seat.user_id != caller.user_id for seat in waiting_side(bout)):
        raise Refusal("not-waiting")
    action = _consequence(ctx, bout, Timeout(outcome))
    referee.advance(ctx, bout, caller.interaction_id, action, timed_out=True)


def _time_out(ctx: Context, bout: Bout) -> None:
    if posts.any_for(ctx.conn, bout.id) or queued.written_in_time(ctx, bout):
        # Nothing has been getting through, so the player may have had no way to move either.
        bout.prompted = 0
    elif bout.terms.timeout == Timeout.WAIT:
        bout.clock.overdue = True

    else:
        action = _consequence(ctx, bout, bout.terms.timeout)
        referee.advance(ctx, bout, None, action, timed_out=True)
        return
    referee.save(ctx, bout)
    ctx.owe(bout, PromptAgain(bout.step, bout.clock.overdue))


def _consequence(ctx: Context, bout: Bout, rule: Timeout) -> Action:
    assert bout.awaited
    if rule == Timeout.AUTOPILOT:
        return automatic.stand_in(ctx, bout)
    seat = bout.awaited.number
    return Skip(seat) if rule == Timeout.SKIP else Leave(seat, "forfeit")


def _remind(ctx: Context, bout: Bout) -> None:
    seat = bout.awaited
    if seat and seat.user_id and turn_clock.reach_reminder(bout, ctx.now):
        where = people.get(ctx.conn, seat.user_id).reminders
        if where != "off":
            ctx.owe(bout, Reminder(bout.decision, by_dm=where == "dm"))
    referee.save(ctx, bout)
