"""Writes what happens into a scene's story."""

from dataclasses import replace
from typing import TypeVar

from bot.model.activity import Destination
from bot.model.dice import Check
from bot.model.owed_posts import DeletedRollsLine, HappeningPost
from bot.model.prose import Prose
from bot.model.scene_checks import OwnCheck, OwnRoll
from bot.model.scenes import DeletedRolls, Happening, Scene, SceneEntry
from bot.play.context import Context
from bot.play.prose import quotation_updates
from bot.play.signals import RolledOpenly, RollsDeleted
from bot.storage.fights import matches
from bot.storage.prose import prose
from bot.storage.scenes import happenings, scenes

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


def follow_roll(ctx: Context, signal: RolledOpenly) -> None:
    """Adds a public `/roll` or `/check` to the scene's story, if the roller is in the scene."""
    scene, user_id, made = scenes.open_in(ctx.conn, signal.channel_id), signal.user_id, signal.made
    if scene and scene.includes(user_id):
        role = scene.seats_of(user_id)[0]
        told = OwnCheck(made) if isinstance(made, Check) else OwnRoll(role.number, made)
        note(ctx, scene, told, user_id=user_id)


def keep_deleted_rolls(ctx: Context, signal: RollsDeleted) -> None:
    """Puts a deleted post's rolls in its place in a scene's story, or else in its channel."""
    written, scene_id = signal.prose, signal.prose.scene_id
    if scene_id is None:
        # A typed post can be seen, and taken away again, before its scene has been given it.
        scene = scenes.open_in(ctx.conn, written.channel_id)
        if not (scene and scene.includes(written.user_id)) or written.created_at < scene.created_at:
            line = DeletedRollsLine(
                user_id=written.user_id,
                name=written.name,
                rolls=written.rolls,
                left_as_typed=signal.left_as_typed,
            )
            ctx.owe(_place_of(ctx, written), line)
            return
        scene_id = scene.id
    entry = SceneEntry(
        scene_id=scene_id,
        happening=DeletedRolls(written.rolls, signal.left_as_typed),
        created_at=written.created_at,
        after_prose=written.id,
        user_id=written.user_id,
    )
    happenings.save(ctx.conn, entry)


def _place_of(ctx: Context, written: Prose) -> Destination:
    """Returns the post's channel, with the language of its match if it has one."""
    place = quotation_updates.destination_of(ctx, written)
    if stored_match := matches.get(ctx.conn, written.match_id or 0):
        ctx.update_language(stored_match)
        return replace(place, language=stored_match.language)
    return place
