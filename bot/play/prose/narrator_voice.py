"""The narrator and passing NPCs, whom a game master can write as without making a character."""

from bot.model.characters import Character
from bot.model.scenes import SceneStatus
from bot.play import limits
from bot.play.context import Caller, Context
from bot.play.prose import speakers
from bot.storage.characters import characters
from bot.storage.fights import matches
from bot.storage.prose import speakers as stored_speakers
from bot.storage.scenes import scenes
from rules.errors import Refusal
from rules.names import key


def narrator(ctx: Context, caller: Caller) -> Character | None:
    """Returns the narrator as a character with no id, if the caller runs this channel's scene."""
    scene = scenes.latest_in(ctx.conn, caller.channel_id)
    if not (scene and caller.user_id in scene.game_masters and scene.status != SceneStatus.CLOSED):
        return None
    return _voice(caller, scene.narrator.name)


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


def require_game_master(ctx: Context, caller: Caller) -> None:
    here = matches.live_in(ctx.conn, caller.channel_id)
    if not (narrator(ctx, caller) or (here and caller.user_id in here.game_masters)):
        raise Refusal("npc-not-master")


def npc(ctx: Context, caller: Caller, typed: str) -> Character:
    """Returns a character with no id for one post, unless it could pass for a player's."""
    require_game_master(ctx, caller)
    name = limits.clean_name(typed)
    if _is_a_players(ctx, caller, name):
        raise Refusal("npc-name-taken", typed=name)
    return _voice(caller, name)


def recent_npcs(ctx: Context, caller: Caller) -> list[str]:
    spoken = stored_speakers.recent(ctx.conn, caller.channel_id)
    return [name for name, user_id, played in spoken if user_id == caller.user_id and not played]


def _is_a_players(ctx: Context, caller: Caller, name: str) -> bool:
    """Compares a name loosely with those who play here, and exactly with the rest of the server."""
    scene = scenes.latest_in(ctx.conn, caller.channel_id)
    here = matches.live_in(ctx.conn, caller.channel_id)
    playing = [*(scene.seats if scene else ()), *(here.seats if here else ())]
    players = [each for each in playing if each.user_id not in (None, caller.user_id)]
    spoken = stored_speakers.recent(ctx.conn, caller.channel_id)
    theirs = [known for known, user_id, played in spoken if user_id != caller.user_id and played]
    return (
        any(speakers.goes_by(ctx, each, name) for each in players)
        or speakers.passes_for(name, theirs)
        or stored_speakers.is_anothers_name(ctx.conn, caller.guild_id, caller.user_id, name)
    )


def _voice(caller: Caller, name: str) -> Character:
    return Character(guild_id=caller.guild_id, user_id=caller.user_id, name=name, sticks=False)
