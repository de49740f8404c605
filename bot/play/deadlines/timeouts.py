"""Reminds or times out a match's player, and gives clocks back the time that the bot was down."""

from datetime import datetime, timedelta

from bot.model.matches import Status, StoredMatch, Timeout
from bot.model.owed_posts import PromptAgain, Reminder
from bot.play import match_lookup, turn_clock
from bot.play.challenges import challenge_flow
from bot.play.context import Caller, Context
from bot.play.fights import automatic_moves, referee
from bot.play.fights.referee import waiting_side
from bot.play.match_lookup import MatchRef
from bot.play.prose import queued_posts
from bot.storage import notes, owed_posts
from bot.storage.account import people
from bot.storage.arena import belts
from bot.storage.fights import matches
from bot.storage.scenes import scenes
from bot.storage.shards import Shards
from rules.actions import Action, End, Leave, Skip
from rules.errors import Refusal

_BATCH = 50


def next_due(ctx: Context) -> datetime | None:
    return matches.next_wake(ctx.conn, ctx.shards)


def due(ctx: Context) -> list[int]:
    return matches.due(ctx.conn, ctx.shards, ctx.now, _BATCH)


def wake(ctx: Context, match_id: int) -> None:
    stored_match = matches.get(ctx.conn, match_id)
    if not (
        stored_match and stored_match.schedule.wake_at and stored_match.schedule.wake_at <= ctx.now
    ):
        return
    if stored_match.status == Status.OFFERED:
        challenge_flow.close(ctx, stored_match, Status.LAPSED)
    elif stored_match.log.run:
        referee.save(ctx, stored_match)
    elif turn_clock.abandoned_at(stored_match) <= ctx.now:
        referee.advance(ctx, stored_match, None, End(None, "abandoned"))
    elif stored_match.schedule.due_at and stored_match.schedule.due_at <= ctx.now:
        _time_out(ctx, stored_match)
    else:
        _remind(ctx, stored_match)


def postpone(ctx: Context, match_id: int, by: timedelta) -> None:
    """Keeps a match whose wake-up fails from standing in front of all the others."""
    matches.set_wake(ctx.conn, match_id, ctx.now + by)


def claim(ctx: Context, caller: Caller, ref: MatchRef, outcome: str) -> None:
    """Applies the outcome that the waiting side chooses once a `wait` deadline has passed."""
    stored_match, _ = match_lookup.fighter(ctx, caller, ref)
    if not stored_match.clock.overdue:
        raise Refusal("stale-control")
    if all(seat.user_id != caller.user_id for seat in waiting_side(stored_match)):
        raise Refusal("not-waiting")
    action = _consequence(ctx, stored_match, Timeout(outcome))
    referee.advance(ctx, stored_match, caller.interaction_id, action, timed_out=True)


def _time_out(ctx: Context, stored_match: StoredMatch) -> None:
    if owed_posts.any_for(ctx.conn, stored_match.id) or queued_posts.written_in_time(
        ctx, stored_match
    ):
        # Nothing has been getting through, so the player may have had no way to move either.
        stored_match.prompt.decision = 0
    elif stored_match.terms.timeout == Timeout.WAIT:
        stored_match.clock.overdue = True

    else:
        action = _consequence(ctx, stored_match, stored_match.terms.timeout)
        referee.advance(ctx, stored_match, None, action, timed_out=True)
        return
    referee.save(ctx, stored_match)
    ctx.owe(stored_match, PromptAgain(stored_match.log.step, stored_match.clock.overdue))


def _consequence(ctx: Context, stored_match: StoredMatch, rule: Timeout) -> Action:
    assert stored_match.awaited
    if rule == Timeout.AUTOPILOT:
        return automatic_moves.move_for_absent_player(ctx, stored_match)
    seat = stored_match.awaited.number
    return Skip(seat) if rule == Timeout.SKIP else Leave(seat, "forfeit")


def _remind(ctx: Context, stored_match: StoredMatch) -> None:
    seat = stored_match.awaited
    if seat and seat.user_id and turn_clock.reach_reminder(stored_match, ctx.now):
        where = people.get(ctx.conn, seat.user_id).reminders
        if where != "off":
            ctx.owe(stored_match, Reminder(stored_match.decision, by_dm=where == "dm"))
    referee.save(ctx, stored_match)


def heartbeat(ctx: Context, expected: timedelta | None) -> None:
    """Notes that the bot is up. A silence longer than `expected` is given back to every clock."""
    # The shards may have been dealt out differently when these servers were last served.
    beats = notes.starting_with(ctx.conn, Shards().heartbeat)
    last = max((at for key, at in beats.items() if ctx.shards.overlaps(key)), default=None)
    silence = ctx.now - datetime.fromisoformat(last) if last else timedelta()
    if expected is not None and silence > expected:
        matches.postpone_live(ctx.conn, ctx.shards, silence)
        scenes.postpone_open(ctx.conn, ctx.shards, silence)
        belts.postpone_all(ctx.conn, ctx.shards, silence)
    notes.write(ctx.conn, ctx.shards.heartbeat, ctx.now.isoformat())
    # At start-up `expected` is zero, and starting does not prove that Discord can be reached.
    if expected:
        notes.write(ctx.conn, ctx.shards.pulse, ctx.now.isoformat())
