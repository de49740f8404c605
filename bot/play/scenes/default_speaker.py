"""Chooses whom someone writes as in a scene, when they do not name a character."""

from bot.model.scenes import Role, Scene
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.prose import say
from bot.play.prose.typed import autoproxy_settings
from bot.play.scenes import scene_lookup
from bot.storage.characters import characters
from bot.storage.fights import matches
from rules.errors import Refusal


def begin(ctx: Context, caller: Caller, scene_id: int, as_narrator: bool) -> str:
    """Returns the name that the form of **Write** or **Narrate** starts with."""
    scene = scene_lookup.live(ctx, caller, scene_id)
    if not scene.includes(caller.user_id):
        raise Refusal("not-in-scene")
    scene_lookup.require_here(caller, scene)
    name = scene.narrator.name if as_narrator else _usual_name(ctx, caller, scene)
    return say.begin(ctx, caller, name)


def roles_of(scene: Scene, user_id: int) -> list[Role]:
    """Returns a person's roles. A game master's narrator comes after their characters."""
    own = [each for each in scene.party if each.user_id == user_id]
    return [*own, scene.narrator] if user_id in scene.game_masters else own


def usual_role(ctx: Context, caller: Caller, scene: Scene) -> Role:
    """Returns the role that `/say` would choose, or the caller's first if it is not here."""
    own, active = roles_of(scene, caller.user_id), roster.active(ctx, caller)
    chosen = (
        autoproxy_settings.untagged(ctx.tag_cache, caller.member, caller.places),
        active and active.id,
    )
    fitting = (role for each in filter(None, chosen) for role in own if role.character_id == each)
    return next(fitting, own[0])


def is_fighting(ctx: Context, caller: Caller) -> bool:
    stored_match = matches.live_in(ctx.conn, caller.channel_id)
    return bool(stored_match and stored_match.under_way and stored_match.seats_of(caller.user_id))


def _usual_name(ctx: Context, caller: Caller, scene: Scene) -> str | None:
    """Returns None in a fight, to leave the choice to `/say`, which knows whose turn it is."""
    if is_fighting(ctx, caller):
        return None
    role = usual_role(ctx, caller, scene)
    if role.narrates:
        return role.name
    # A role has the character's public name, and `/say` looks for their own.
    character = characters.get(ctx.conn, caller.guild_id, role.character_id or 0)
    return character.name if character else None
