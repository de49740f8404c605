"""Handles **Use as my move** in a scene, for those who write as themselves or via another bot."""

from bot.model.characters import Character
from bot.model.scenes import Role, Scene
from bot.play import limits
from bot.play.context import Caller, Context
from bot.play.prose import posting_rules, publishing, speakers
from bot.play.prose.move_drafts import OfferedMessage
from bot.play.prose.stories import story_pictures
from bot.play.scenes import default_speaker, scene_lookup, turns
from bot.play.signals import Posted
from bot.storage.characters import characters
from bot.storage.prose import prose
from bot.storage.scenes import scenes
from rules.errors import Refusal


def adopt(ctx: Context, caller: Caller, message: OfferedMessage) -> bool:
    """Adds a message to the scene, or returns False if the caller is fighting or not in one."""
    scene = scenes.open_in(ctx.conn, caller.channel_id)
    if not (scene and scene.includes(caller.user_id)) or default_speaker.is_fighting(ctx, caller):
        return False
    scene_lookup.require_may_post(ctx, caller)
    if known := prose.shown_by(ctx.conn, message.id):
        if known.user_id != caller.user_id:
            raise Refusal("not-your-message")
        if known.scene_id or known.of_move:
            raise Refusal("in-story-already")
        if turns.is_for_scene(ctx, scene, known):
            turns.take_post(ctx, scene, known, adopted=True)
            if known.manner.attachments:
                story_pictures.owe_or_drop(ctx, known.id)
        return True
    character = _character_of(ctx, caller, _role(ctx, caller, scene, message))
    speaker = speakers.Speaker(character, None, None)
    posting_rules.require_approved(ctx, caller, speaker)
    written = publishing.compose(ctx, caller, speaker, limits.clean_post(message.text))
    written.borrowed = not message.own
    publishing.adopt(ctx, written, message.id)
    ctx.signal(Posted(written))
    return True


def _role(ctx: Context, caller: Caller, scene: Scene, message: OfferedMessage) -> Role:
    if message.own:
        return default_speaker.usual_role(ctx, caller, scene)
    own = default_speaker.roles_of(scene, caller.user_id)
    if not (name := message.posted_as):
        raise Refusal("not-your-message")
    if role := next((each for each in own if speakers.goes_by(ctx, each, name)), None):
        return role
    raise Refusal("not-your-roles-name", typed=name, names=[each.name for each in own])


def _character_of(ctx: Context, caller: Caller, role: Role) -> Character:
    """Returns the role's character, or an unsaved one for the narrator or a deleted character."""
    stand_in = Character(guild_id=caller.guild_id, user_id=caller.user_id, name=role.name)
    return characters.get(ctx.conn, caller.guild_id, role.character_id or 0) or stand_in
