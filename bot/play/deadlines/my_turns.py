"""Lists a person's unfinished matches and scenes, across every server."""

from bot.model.matches import Status, StoredMatch
from bot.model.scenes import Scene
from bot.play.context import Context
from bot.play.turn_clock import urgency
from bot.storage.fights import matches
from bot.storage.scenes import scenes


def mine(ctx: Context, user_id: int, *, hosted_too: bool = False) -> list[StoredMatch | Scene]:
    """Returns the person's matches and scenes. Those that wait on them come first, by deadline."""
    activities: list[StoredMatch | Scene] = [
        *matches.unfinished_of(ctx.conn, user_id, hosted_too=hosted_too),
        *(each for each in scenes.of_person(ctx.conn, user_id) if each.includes(user_id)),
    ]
    return sorted(
        activities, key=lambda activity: (not waits_on(activity, user_id), urgency(activity))
    )


def waits_on(activity: StoredMatch | Scene, user_id: int) -> bool:
    if isinstance(activity, Scene) and activity.fighting:
        return False
    if isinstance(activity, StoredMatch) and activity.status == Status.OFFERED:
        return any(not seat.ready for seat in activity.seats_of(user_id))
    return bool(activity.awaited and activity.awaited.user_id == user_id)
