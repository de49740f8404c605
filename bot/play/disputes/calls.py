"""Calls a moderator to a match or a scene, and stops its clock within bounds."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.model.disputes import Dispute, DisputeLogEntry, DisputePost, DisputeStatus
from bot.model.matches import StoredMatch
from bot.model.owed_posts import NextUp, PromptAgain
from bot.model.scenes import Scene
from bot.play import limits, turn_clock
from bot.play.context import Caller, Context
from bot.play.durations import DAY, HOUR
from bot.play.fights import referee
from bot.play.prose import staff_log
from bot.play.scenes import turns
from bot.storage.arena import disputes
from bot.storage.fights import matches
from bot.storage.scenes import scenes
from rules.errors import Refusal

LONGEST_TEXT = 1_000
# A call lapses after this long, and then no longer counts towards the two limits below.
LIFETIME = timedelta(days=30)
MOST_CALLS_EACH = 2
MOST_STOPS = 4
# A call stops the clock for the length of a turn, but within these bounds.
_SHORTEST_STOP, _LONGEST_STOP = HOUR, DAY


def activity_of(
    ctx: Context, match_id: int | None, scene_id: int | None
) -> StoredMatch | Scene | None:
    return matches.get(ctx.conn, match_id) if match_id else scenes.get(ctx.conn, scene_id or 0)


def parties(activity: StoredMatch | Scene) -> set[int]:
    """Returns everyone who plays in a match or a scene, or has done, and its game masters."""
    return {each.user_id for each in activity.seats if each.user_id} | {*activity.game_masters}


def own_open_call(ctx: Context, caller: Caller, match_id: int, scene_id: int) -> Dispute | None:
    """Returns the caller's open call. If they have none, it checks that they may make one."""
    activity = _to_call_in(ctx, caller, match_id, scene_id)
    return _open_call_or_room(caller, _recent(ctx, activity))


def call(ctx: Context, caller: Caller, match_id: int, scene_id: int, text: str) -> Dispute:
    """Makes a call in the match or in the scene. The other id is 0."""
    activity = _to_call_in(ctx, caller, match_id, scene_id)
    earlier = _recent(ctx, activity)
    if _open_call_or_room(caller, earlier):
        raise Refusal("call-is-open")
    if not text.strip():
        raise Refusal("call-needs-text")
    dispute = Dispute(
        guild_id=activity.guild_id,
        channel_id=activity.channel_id,
        parent_id=activity.parent_id,
        language=activity.language,
        match_id=match_id or None,
        scene_id=None if match_id else scene_id,
        user_id=caller.user_id,
        player=caller.name,
        text=limits.clean_post(text)[:LONGEST_TEXT],
        created_at=ctx.now,
        holds_until=_end_of_stop(ctx, activity, earlier),
    )
    disputes.save(ctx.conn, dispute)
    ctx.owe(dispute, DisputePost(dispute.id, DisputeStatus.OPEN))
    if ctx.arena(caller.guild_id).log_channel_id:
        queue = staff_log.log_queue(caller.guild_id)
        ctx.owe(dispute, DisputeLogEntry(dispute.id), channel_id=queue)
    _set_clock(ctx, activity)
    return dispute


def find_open(ctx: Context, caller: Caller, dispute_id: int) -> Dispute:
    dispute = disputes.get(ctx.conn, dispute_id)
    if not (
        dispute
        and dispute.guild_id == caller.guild_id
        and dispute.status == DisputeStatus.OPEN
        and dispute.created_at > ctx.now - LIFETIME
    ):
        raise Refusal("call-closed")
    return dispute


def withdraw(ctx: Context, caller: Caller, dispute_id: int) -> None:
    dispute = find_open(ctx, caller, dispute_id)
    if dispute.user_id != caller.user_id:
        raise Refusal("call-is-anothers", user=dispute.user_id)
    close(ctx, dispute, DisputeStatus.WITHDRAWN)


def close(
    ctx: Context, dispute: Dispute, status: DisputeStatus, ruling_id: int | None = None
) -> None:
    dispute.status = status
    disputes.save(ctx.conn, dispute)
    ctx.owe(dispute, DisputePost(dispute.id, status, ruling_id))
    activity = activity_of(ctx, dispute.match_id, dispute.scene_id)
    if activity:
        _set_clock(ctx, activity)


def _to_call_in(ctx: Context, caller: Caller, match_id: int, scene_id: int) -> StoredMatch | Scene:
    activity = activity_of(ctx, match_id, scene_id)
    if not (activity and activity.guild_id == caller.guild_id and activity.under_way):
        raise Refusal("call-too-late")
    if isinstance(activity, Scene):
        takes_part = activity.includes(caller.user_id)
    else:
        takes_part = caller.user_id in parties(activity)
    if not takes_part:
        raise Refusal("call-needs-part")
    return activity


def _recent(ctx: Context, activity: StoredMatch | Scene) -> list[Dispute]:
    match_id, scene_id = (None, activity.id) if isinstance(activity, Scene) else (activity.id, None)
    return disputes.made_in(ctx.conn, match_id, scene_id, ctx.now - LIFETIME)


def _open_call_or_room(caller: Caller, recent: Sequence[Dispute]) -> Dispute | None:
    """Returns the caller's open call, and refuses if they have none and may make no more."""
    own = [each for each in recent if each.user_id == caller.user_id]
    if own and own[-1].status == DisputeStatus.OPEN:
        return own[-1]
    if len(own) >= MOST_CALLS_EACH:
        raise Refusal("too-many-calls", limit=MOST_CALLS_EACH, when=own[0].created_at + LIFETIME)
    return None


def _end_of_stop(
    ctx: Context, activity: StoredMatch | Scene, earlier: Sequence[Dispute]
) -> datetime | None:
    """Returns the time until which a new call may stop the clock, or None if it may not."""
    stops = sum(each.holds_until is not None for each in earlier)
    if not activity.time_limit or stops >= MOST_STOPS or turn_clock.is_late(activity, ctx.now):
        return None
    seconds = min(max(activity.time_limit, _SHORTEST_STOP), _LONGEST_STOP)
    return ctx.now + timedelta(seconds=seconds)


def _set_clock(ctx: Context, activity: StoredMatch | Scene) -> None:
    """Has the clock stand for as long as any open call holds it, and shows a changed deadline."""
    still_open = (each for each in _recent(ctx, activity) if each.status == DisputeStatus.OPEN)
    until = max(filter(None, (each.holds_until for each in still_open)), default=None)
    if until == activity.clock.disputed_until:
        return
    was_due = activity.schedule.due_at
    turn_clock.hold_for_dispute(activity, ctx.now, until)
    turn_clock.schedule_wake(ctx, activity)
    has_moved = activity.schedule.due_at != was_due and not turn_clock.stands_still(activity)
    if isinstance(activity, Scene):
        if has_moved:
            turns.replace_line(ctx, activity, None)
            ctx.owe(activity, NextUp(activity.id, activity.decision))
        turns.save(ctx, activity)
    else:
        if has_moved:
            ctx.owe(activity, PromptAgain(activity.log.step))
        referee.save(ctx, activity)
