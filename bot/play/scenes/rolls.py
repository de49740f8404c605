"""Adds a public `/roll` or `/check` to the scene's story, if the roller is in the scene."""

from bot.model.dice import Check
from bot.model.scene_checks import OwnCheck, OwnRoll
from bot.play.context import Context
from bot.play.scenes import story_entries
from bot.play.signals import RolledOpenly
from bot.storage.scenes import scenes


def follow(ctx: Context, signal: RolledOpenly) -> None:
    scene, user_id, made = scenes.open_in(ctx.conn, signal.channel_id), signal.user_id, signal.made
    if scene and scene.includes(user_id):
        role = scene.seats_of(user_id)[0]
        told = OwnCheck(made) if isinstance(made, Check) else OwnRoll(role.number, made)
        story_entries.note(ctx, scene, told, user_id=user_id)
