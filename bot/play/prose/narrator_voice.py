"""The narrator and passing NPCs, whom a game master can write as without making a character."""

from bot.model.characters import Character
from bot.model.scenes import SceneStatus
from bot.play import bestiary_access, limits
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
    """Returns a character with no id for one post, unless it could pass for a player's.

    One who is in the campaign's bestiary has the name and the portrait that are kept there.
    """
    require_game_master(ctx, caller)
    name = limits.clean_name(typed)
    monster = bestiary_access.named(ctx, caller, _campaign_here(ctx, caller), name)
    # Somebody's Goblin elsewhere in the server does not silence the bestiary's.
    if _plays_here(ctx, caller, name) or (
        not monster and stored_speakers.is_anothers_name(ctx.conn, *caller.member, name)
    ):
        raise Refusal("npc-name-taken", typed=name)
    return _voice(caller, monster.name, monster.portrait_id) if monster else _voice(caller, name)


def known_npcs(ctx: Context, caller: Caller) -> list[str]:
    """Returns the NPCs whom the caller has lately spoken as here, and then the bestiary's."""
    spoken = stored_speakers.recent(ctx.conn, caller.channel_id)
    recent = [name for name, user_id, played in spoken if user_id == caller.user_id and not played]
    monsters = bestiary_access.listed(ctx, caller, _campaign_here(ctx, caller))
    return [*recent, *(each.name for each in monsters)]


def _campaign_here(ctx: Context, caller: Caller) -> int | None:
    scene = scenes.latest_in(ctx.conn, caller.channel_id)
    return scene.campaign_id if scene else None


def _plays_here(ctx: Context, caller: Caller, name: str) -> bool:
    """Compares a name loosely with those whom other people play here."""
    scene = scenes.latest_in(ctx.conn, caller.channel_id)
    here = matches.live_in(ctx.conn, caller.channel_id)
    playing = [
        *(scene.seats if scene else ()),
        *(speakers.others_fighters(caller, here) if here else ()),
    ]
    players = [each for each in playing if each.user_id not in (None, caller.user_id)]
    spoken = stored_speakers.recent(ctx.conn, caller.channel_id)
    theirs = [known for known, user_id, played in spoken if user_id != caller.user_id and played]
    is_playing = any(speakers.goes_by(ctx, each, name) for each in players)
    return is_playing or speakers.passes_for(name, theirs)


def _voice(caller: Caller, name: str, portrait_id: int | None = None) -> Character:
    return Character(
        guild_id=caller.guild_id,
        user_id=caller.user_id,
        name=name,
        portrait_id=portrait_id,
        sticks=False,
    )
