"""Posts a match's prompt, or the line that says who is next in a scene, again if it is deleted."""

from collections.abc import Collection

from bot.model.owed_posts import NextUp, PromptAgain
from bot.play.context import Context
from bot.play.turn_clock import AnyActivity
from bot.storage.fights import matches
from bot.storage.scenes import scenes

# Another bot may delete every message in a channel, so a turn's prompt returns only this often.
MOST_REPOSTS = 3


def watch_channels(ctx: Context) -> None:
    """Notes which channels have a prompt, so that deletions there are noticed after a restart."""
    channels = matches.live_channels(ctx.conn, ctx.shards)
    channels |= scenes.open_channels(ctx.conn, ctx.shards)
    ctx.once_committed.append(lambda: ctx.tag_cache.channels.update(channels))


def repost(ctx: Context, channel_id: int, deleted: Collection[int]) -> None:
    """Has a deleted prompt posted again, with the same deadline and no second ping."""
    stored_match = matches.live_in(ctx.conn, channel_id)
    if stored_match and stored_match.prompt.message_id in deleted and _take_repost(stored_match):
        ctx.owe(stored_match, PromptAgain(stored_match.log.step))
        matches.save(ctx.conn, stored_match)
    scene = scenes.open_in(ctx.conn, channel_id)
    if scene and scene.prompt.message_id in deleted:
        if _take_repost(scene):
            ctx.owe(scene, NextUp(scene.id, scene.decision))
        scene.prompt.message_id = None
        scenes.save(ctx.conn, scene)


def _take_repost(activity: AnyActivity) -> bool:
    """Uses up one of the turn's reposts, unless none is left or a newer prompt is on its way."""
    if (
        activity.prompt.decision != activity.decision
        or activity.busy
        or activity.clock.reposts >= MOST_REPOSTS
    ):
        return False
    activity.clock.reposts += 1
    return True
