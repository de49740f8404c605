"""Posts a match's prompt, or the line that says who is next in a scene, again if it is deleted."""

from collections.abc import Collection

from bot.model.posts import NextUp, PromptAgain
from bot.play.context import Context
from bot.play.turn_clock import AnyStage
from bot.storage import matches, scenes

# Another bot may delete every message in a channel, so a turn's prompt returns only this often.
MOST_REPOSTS = 3


def watch_channels(ctx: Context) -> None:
    """After a restart, deletions must be heard wherever a prompt stands."""
    channels = matches.live_channels(ctx.conn, ctx.shards)
    channels |= scenes.open_channels(ctx.conn, ctx.shards)
    ctx.once_committed.append(lambda: ctx.voices.channels.update(channels))


def repost(ctx: Context, channel_id: int, deleted: Collection[int]) -> None:
    """The turn keeps its deadline, and nobody is pinged a second time."""
    bout = matches.live_in(ctx.conn, channel_id)
    if bout and bout.prompt_id in deleted and _take_repost(bout):
        ctx.owe(bout, PromptAgain(bout.step))
        matches.save(ctx.conn, bout)
    scene = scenes.open_in(ctx.conn, channel_id)
    if scene and scene.prompt_id in deleted:
        if _take_repost(scene):
            ctx.owe(scene, NextUp(scene.id, scene.decision))
        scene.prompt_id = None
        scenes.save(ctx.conn, scene)


def _take_repost(stage: AnyStage) -> bool:
    """Uses up one of the turn's reposts, unless none is left or a newer prompt is on its way."""
    if stage.prompted != stage.decision or stage.busy or stage.clock.reposts >= MOST_REPOSTS:
        return False
    stage.clock.reposts += 1
    return True
