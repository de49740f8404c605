"""Keeps a scene's posting order, and decides whose turn it is to write."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from bot.model.owed_posts import NextUp, Retraction
from bot.model.prose import Prose
from bot.model.scenes import Departure, Fight, Order, Role, Scene, SceneStatus
from bot.play import turn_clock
from bot.play.context import Caller, Context
from bot.play.scenes import scene_lookup, story_entries
from bot.play.signals import AbsenceChanged, MatchBegan, MatchEnded, ResultChanged
from bot.storage.fights import matches
from bot.storage.prose import prose
from bot.storage.scenes import happenings, scene_posts, scenes
from rules.errors import Refusal

# With no game master, any of the cast may skip a turn that has lasted this long.
STALLED_AFTER = timedelta(days=1)
_MENTION = re.compile(r"<@!?(\d+)>")


def has_turns(scene: Scene) -> bool:
    return scene.order != Order.FREE and len(scene.people) > 1


def is_away(role: Role, now: datetime) -> bool:
    return role.away_until is not None and role.away_until > now


def is_barred(role: Role, now: datetime) -> bool:
    return role.barred and (role.barred_until is None or role.barred_until > now)


def present(scene: Scene, now: datetime) -> list[Role]:
    """Returns the people who can be given the turn."""
    return [each for each in scene.people if not (is_away(each, now) or is_barred(each, now))]


def following(scene: Scene, place: int | None, now: datetime) -> Role | None:
    """Returns who follows that place: the next in a rotation, or else who has waited longest."""
    others = [each for each in present(scene, now) if each.place != place]
    if scene.order == Order.PASS:
        return min(others, key=lambda each: each.last_turn, default=None)
    return min(others, key=lambda each: place is not None and each.place < place, default=None)


def hand_to(
    ctx: Context,
    scene: Scene,
    role: Role | None,
    *,
    late: int | None = None,
    passed: int | None = None,
    passed_over: int | None = None,
) -> None:
    """Gives the turn to a role, or to anyone if `role` is None, and saves the scene.

    The keyword arguments are passed on to `NextUp`.
    """
    scene.turns, scene.turn_since = scene.turns + 1, ctx.now
    scene.turn = role.place if role and has_turns(scene) else None
    for each in scene.seats:
        if each.place == scene.turn:
            each.last_turn = scene.turns
    if scene.under_way and not scene.fighting and has_turns(scene):
        ctx.owe(scene, NextUp(scene.id, scene.turns, late, passed=passed, passed_over=passed_over))
    else:
        replace_line(ctx, scene, None)
    scenes.save_roles(ctx.conn, scene)
    save(ctx, scene)


def settle(ctx: Context, scene: Scene) -> None:
    """Makes sure, after people have come or gone, that the turn is with someone who is there.

    It also saves the scene.
    """
    awaited, after = scene.awaited, None
    if has_turns(scene):
        after = following(scene, scene.turn or scene.last_writer, ctx.now)
    if scene.turn is None and scene.skipped:
        # Everyone who was there has been late. Whoever has come back since has not.
        there = present(scene, ctx.now)
        after = min(there, key=lambda each: each.last_turn, default=None)
        moves = has_turns(scene) and len(there) > scene.skipped
    elif scene.turn is None:
        moves = after is not None
    else:
        moves = awaited not in present(scene, ctx.now) or not has_turns(scene)
    if moves:
        hand_to(ctx, scene, after)
    else:
        save(ctx, scene)


def regroup(ctx: Context, scene: Scene) -> None:
    """Settles the turn and restarts the count of skips, since the late writers may have gone.

    It also saves the scene.
    """
    if scene.turn is not None:
        scene.skipped = 0
    settle(ctx, scene)


def save(ctx: Context, scene: Scene) -> None:
    turn_clock.schedule_wake(ctx, scene)
    ends = (until for each in scene.people for until in (each.away_until, each.barred_until))
    returns = [until for until in ends if until and until > ctx.now]
    if scene.schedule.wake_at and returns and scene.turn is None:
        scene.schedule.wake_at = ctx.wake(min(scene.schedule.wake_at, *returns))
    scenes.save(ctx.conn, scene)


def replace_line(ctx: Context, scene: Scene, message_id: int | None) -> None:
    if scene.prompt.message_id not in (None, message_id):
        take_down(ctx, scene, scene.prompt.message_id or 0)
    scene.prompt.message_id = message_id


def take_down(ctx: Context, scene: Scene, message_id: int) -> None:
    ctx.owe(scene, Retraction(scene.parent_id, ((message_id, None),)))


def pass_on(
    ctx: Context,
    caller: Caller,
    user_id: int | None,
    scene_id: int | None = None,
    decision: int | None = None,
) -> None:
    """Passes the turn. A game master may name who is next, as may a writer in the `pass` order."""
    scene = scene_lookup.live(ctx, caller, scene_id)
    if decision not in (None, scene.decision):
        raise Refusal("scene-moved-on")
    if scene.order == Order.FREE or scene.fighting:
        raise Refusal("scene-fighting" if scene.fighting else "scene-is-free")
    skips = user_id is None and may_skip(scene, caller.user_id, ctx.now)
    if not (skips or scene_lookup.runs(ctx, caller, scene)):
        _require_may_pass(scene, scene_lookup.person(scene, caller.user_id), user_id)
    chosen = (
        scene_lookup.person(scene, user_id) if user_id else following(scene, scene.turn, ctx.now)
    )
    if chosen is None or not has_turns(scene):
        raise Refusal("nobody-to-pass-to")
    if is_away(chosen, ctx.now):
        raise Refusal("writer-away", user=user_id, when=chosen.away_until)
    if is_barred(chosen, ctx.now):
        raise Refusal("writer-barred", user=user_id)
    scene.skipped = 0
    turn_clock.keep_active(scene.schedule, ctx.now)
    awaited = scene.awaited
    if awaited is None or awaited is chosen:
        hand_to(ctx, scene, chosen)
    elif awaited.user_id == caller.user_id:
        hand_to(ctx, scene, chosen, passed=awaited.number)
    else:
        if user_id:
            _keep_their_wait(scene, awaited)
        hand_to(ctx, scene, chosen, passed_over=awaited.number)


def may_skip(scene: Scene, user_id: int, now: datetime) -> bool:
    """Tells whether one of the cast may skip a stalled turn, for want of a game master."""
    return scene.is_shared_with(user_id) and bool(scene.awaited) and _stalls_at(scene) <= now


def _stalls_at(scene: Scene) -> datetime:
    """A writer keeps all the time that a deadline, or a call for a moderator, gives them."""
    after_a_day = (scene.turn_since or scene.created_at) + STALLED_AFTER
    return max(filter(None, (after_a_day, scene.schedule.due_at, scene.clock.disputed_until)))


def may_name_next(scene: Scene, role: Role) -> bool:
    holds = role.place == scene.turn or (role.place == scene.last_writer and not scene.skipped)
    return scene.order == Order.PASS and holds


def take_post(ctx: Context, scene: Scene, written: Prose, *, adopted: bool = False) -> None:
    """Adds a post to the scene's story, and moves the turn if it was its writer's.

    Posts count in the order in which they were written, whichever reaches the channel first. An old
    post that its writer has `adopted` as their move counts as written now.
    """
    prose.give_to_scene(ctx.conn, written.id, scene.id)
    if scene.under_way:
        turn_clock.keep_active(scene.schedule, ctx.now)
    if adopted and (last := prose.last_in(ctx.conn, scene.channel_id)):
        written = replace(written, id=last.id)
    waits = scene.fighting and (adopted or not _is_before_fight(ctx, scene, written))
    if waits or not _is_in_turn(scene, written):
        save(ctx, scene)
        return
    due: Prose | None = written
    while due:
        _end_turn(ctx, scene, due)
        # The next writer may have answered while this post was still queued.
        next_id = scene.awaited.user_id if scene.awaited else None
        due = scene_posts.next_by(ctx.conn, scene, next_id, due.id) if next_id else None


def follow_fight(ctx: Context, signal: MatchBegan | MatchEnded | ResultChanged) -> None:
    """Pauses the posting order during the scene's own fight, and then resumes it where it was."""
    stored_match = signal.stored_match
    if not (
        stored_match.terms.scene_id and (scene := scenes.get(ctx.conn, stored_match.terms.scene_id))
    ):
        return
    if isinstance(signal, MatchBegan):
        story_entries.note(ctx, scene, Fight(), match_id=stored_match.id)
    # The line that says who is next must follow the fight's last post, which is yet to be owed.
    ctx.later.append(lambda: _wait_for_fight(ctx, scene.id))


def follow_absence(ctx: Context, signal: AbsenceChanged) -> None:
    for scene in scenes.of_person(ctx.conn, signal.user_id):
        if role := scene.person(signal.user_id):
            until = min(role.away_until or ctx.now, ctx.now + turn_clock.MOST_ABSENCE)
            turn_clock.keep_active(
                scene.schedule, until if not present(scene, ctx.now)[1:] else ctx.now
            )
            regroup(ctx, scene)


def _wait_for_fight(ctx: Context, scene_id: int) -> None:
    scene = scenes.get(ctx.conn, scene_id)
    assert scene
    here = matches.live_in(ctx.conn, scene.channel_id)
    fighting = bool(here and here.terms.scene_id == scene_id)
    if fighting != scene.fighting:
        scene.fighting = fighting
        turn_clock.keep_active(scene.schedule, ctx.now)
        hand_to(ctx, scene, scene.awaited)
        settle(ctx, scene)


def is_for_scene(ctx: Context, scene: Scene, written: Prose) -> bool:
    """Tells whether a post belongs to the scene.

    A post that was on its way when the scene closed still belongs to it, but a post of another
    match does not.
    """
    if not (scene.includes(written.user_id) or _has_left_since(ctx, scene, written)):
        return False
    closed_at = scene.ended_at if scene.status == SceneStatus.CLOSED else None
    if closed_at and closed_at <= written.created_at:
        return False
    stored_match = (
        matches.get(ctx.conn, written.match_id or 0) if written.seat is not None else None
    )
    return (
        not stored_match
        or stored_match.terms.scene_id == scene.id
        or not (stored_match.under_way or written.of_move)
    )


def _has_left_since(ctx: Context, scene: Scene, written: Prose) -> bool:
    """Tells whether the writer left after writing this post, as they may while it is queued."""
    own = {each.number for each in scene.seats_of(written.user_id) if not each.removed}
    departures = happenings.since_post(ctx.conn, scene.id, Departure, written.id) if own else []
    return any(own.intersection(each.roles) for each in departures)


def _is_before_fight(ctx: Context, scene: Scene, written: Prose) -> bool:
    """Tells whether a post was written before the fight began, and so used its writer's turn."""
    return bool(happenings.since_post(ctx.conn, scene.id, Fight, written.id))


def _is_in_turn(scene: Scene, written: Prose) -> bool:
    writer = scene.person(written.user_id)
    if writer is None or written.of_move:
        return False
    return scene.turn is None or (scene.turn == writer.place and written.id >= scene.turn_after)


def _end_turn(ctx: Context, scene: Scene, written: Prose) -> None:
    place = scene_lookup.person(scene, written.user_id).place
    scene.last_writer, scene.skipped, scene.turn_after = place, 0, written.id
    named = _named_in(ctx, scene, written) if scene.order == Order.PASS else None
    hand_to(ctx, scene, named or following(scene, place, ctx.now))


def _named_in(ctx: Context, scene: Scene, written: Prose) -> Role | None:
    """Returns the last person whom the post mentions, among the others who can take the turn."""
    others = {each.user_id: each for each in present(scene, ctx.now)}
    others.pop(written.user_id, None)
    named = (others.get(int(each)) for each in reversed(_MENTION.findall(written.text)))
    return next(filter(None, named), None)


def _require_may_pass(scene: Scene, role: Role, named_id: int | None) -> None:
    naming = named_id is not None
    if naming and scene.order != Order.PASS:
        raise Refusal("order-is-fixed")
    if not (may_name_next(scene, role) if naming else role.place == scene.turn):
        if scene.leaderless and scene.awaited and not naming:
            raise Refusal("turn-not-stalled", when=_stalls_at(scene))
        raise Refusal("not-your-post-yet")
    # Naming oneself, or whoever is next already, would start a new deadline with nothing written.
    if named_id == role.user_id:
        raise Refusal("name-another")
    if scene.awaited and named_id == scene.awaited.user_id:
        raise Refusal("next-already", user=named_id)


def _keep_their_wait(scene: Scene, role: Role) -> None:
    """Puts someone back among those who have waited longest, since they never got to write."""
    for each in scene.seats_of(role.user_id or 0):
        each.last_turn = 0
