"""The answer to `/duel mine`, which lists a person's matches and scenes and whose turn it is."""

from collections.abc import Sequence

import discord

from bot.model.matches import Status, StoredMatch
from bot.model.scenes import Scene
from bot.play.deadlines.my_turns import waits_on
from bot.text.language import _
from bot.text.markup import clip, escape
from bot.text.times import moment
from bot.ui import controls
from bot.ui.fights import post_parts
from bot.ui.message import BLUE, Message, fit


def listing(activities: Sequence[StoredMatch | Scene], user_id: int) -> Message:
    if not activities:
        return Message(_("You are in no match. Start one with `/duel challenge`."))
    lines = [
        f"{'🔔' if waits_on(each, user_id) else '⏳'} {link(each)}\n{state(each, user_id)}"
        for each in activities
    ]
    has_scenes = any(isinstance(each, Scene) for each in activities)
    title = _("Your matches and scenes") if has_scenes else _("Your matches")
    return Message(embed=discord.Embed(title=title, description=fit(lines), colour=BLUE))


def scene_address(scene: Scene) -> str:
    """Returns the URL of the scene's latest prompt, or of its channel if there is none."""
    return controls.address(scene, scene.prompt.message_id)


def address(activity: StoredMatch | Scene) -> str:
    return scene_address(activity) if isinstance(activity, Scene) else post_parts.address(activity)


def link(activity: StoredMatch | Scene) -> str:
    if isinstance(activity, StoredMatch):
        return post_parts.link(activity)
    return f"🎭 [{escape(clip(activity.title, 80))}]({scene_address(activity)})"


def state(activity: StoredMatch | Scene, user_id: int) -> str:
    own = waits_on(activity, user_id)
    if isinstance(activity, StoredMatch) and activity.status == Status.OFFERED:
        return _("Waiting for your answer") if own else _("Not begun yet")
    if isinstance(activity, Scene) and (activity.fighting or not activity.awaited):
        return _("In a fight") if activity.fighting else _("Anyone may post")
    if activity.awaited is None or activity.paused:
        return _("On hold")
    name = (
        activity.awaited.name
        if isinstance(activity, StoredMatch)
        else activity.awaited.player or ""
    )
    turn = _("Your turn") if own else _("Waiting for {name}", name=escape(name))
    if activity.schedule.due_at is None or activity.clock.stopped_at:
        return turn
    if activity.clock.overdue:
        return f"{turn} · ⌛ **{_('overdue')}** {moment(activity.schedule.due_at)}"
    return f"{turn} · {_('due {when}', when=moment(activity.schedule.due_at))}"
