"""Writes what happens into a scene's story."""

from typing import TypeVar

from bot.model.owed_posts import HappeningPost
from bot.model.scenes import Happening, Scene, SceneEntry
from bot.play.context import Context
from bot.storage.prose import prose
from bot.storage.scenes import happenings

H = TypeVar("H", bound=Happening)


def note(
    ctx: Context,
    scene: Scene,
    happening: H,
    *,
    user_id: int | None = None,
    match_id: int | None = None,
) -> SceneEntry[H]:
    last = prose.last_in(ctx.conn, scene.channel_id)
    entry = SceneEntry(
        scene_id=scene.id,
        happening=happening,
        created_at=ctx.now,
        after_prose=last.id if last else 0,
        user_id=user_id,
        match_id=match_id,
    )
    happenings.save(ctx.conn, entry)
    return entry


def announce(
    ctx: Context,
    scene: Scene,
    happening: H,
    *,
    user_id: int | None = None,
    match_id: int | None = None,
) -> SceneEntry[H]:
    """Writes a happening into the story as `note` does, and also tells the channel."""
    entry = note(ctx, scene, happening, user_id=user_id, match_id=match_id)
    ctx.owe(scene, HappeningPost(scene.id, entry.id))
    return entry
