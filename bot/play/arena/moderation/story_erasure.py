"""Records that a moderator has erased the posts of a story whose channel was deleted."""

from bot.model.stories import StoryId
from bot.play.arena.moderation import audit_log
from bot.play.context import Caller, Context
from bot.play.prose.stories import deleted_channels
from bot.storage.scenes import scenes


def begin(ctx: Context, caller: Caller, story: StoryId, whole: bool) -> None:
    """Checks that the caller may erase the posts, and audits the erasure of a whole story.

    The audit is written before any post goes, so that a restart cannot leave it out.
    """
    deleted_channels.require_erasable(ctx, caller, story, whole)
    if not whole:
        return
    if story.kind == "match":
        audit_log.note(ctx, caller, "match-erased", None, amount=story.id)
    elif scene := scenes.get(ctx.conn, story.id):
        audit_log.note(ctx, caller, "scene-erased", None, subject=scene.title)
