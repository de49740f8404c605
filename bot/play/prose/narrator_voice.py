"""The narrator, whom a scene's game master can write as without making a character."""

from bot.model.characters import Character
from bot.model.scenes import SceneStatus
from bot.play.context import Caller, Context
from bot.storage.characters import characters
from bot.storage.scenes import scenes
from rules.names import key


def narrator(ctx: Context, caller: Caller) -> Character | None:
    """Returns the narrator as a character with no id, if the caller runs this channel's scene."""
    scene = scenes.latest_in(ctx.conn, caller.channel_id)
    if not (scene and scene.host_id == caller.user_id and scene.status != SceneStatus.CLOSED):
        return None
    name = scene.narrator.name
    return Character(guild_id=caller.guild_id, user_id=caller.user_id, name=name, sticks=False)


def meant(ctx: Context, caller: Caller, name: str | None) -> Character | None:
    """Returns the narrator if it is named, or if no name is given and the caller has no character.

    A character of the caller's own with that name comes first.
    """
    if not (voice := narrator(ctx, caller)):
        return None
    own = characters.listed(ctx.conn, caller.guild_id, caller.user_id, public=False)
    if name is None:
        return None if own else voice
    names = {key(voice.name), "narrator"} - {key(each.name) for each in own}
    return voice if key(name) in names else None
