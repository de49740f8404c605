"""Invites whoever posts in character in a scene's channel without having joined."""

from bot.model.prose import Prose
from bot.model.scenes import Invitation, Scene
from bot.play.context import Context
from bot.play.scenes import joining, story_entries
from bot.play.signals import Posted
from bot.storage.scenes import happenings, scene_posts, scenes


def follow_post(ctx: Context, signal: Posted) -> None:
    """Invites the post's writer if they are new to the scene.

    It must be the last listener, so that the scene and any match can claim the post first.
    """
    written = signal.prose
    scene = scenes.open_in(ctx.conn, written.channel_id)
    if scene and _is_newcomers(ctx, scene, written):
        story_entries.announce(ctx, scene, Invitation(), user_id=written.user_id)


def _is_newcomers(ctx: Context, scene: Scene, written: Prose) -> bool:
    """Tells whether to invite the writer. One who was in the scene, or was invited, knows of it."""
    return (
        not scene.seats_of(written.user_id)
        and len(scene.people) < joining.MOST_PEOPLE
        and not happenings.any_about(ctx.conn, scene.id, Invitation, user_id=written.user_id)
        and scene_posts.is_left_out(ctx.conn, scene, written)
    )
