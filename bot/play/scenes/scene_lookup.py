"""Finds the scene that someone means, and says who may run it."""

from bot.model.scenes import Role, Scene, SceneStatus
from bot.play import authority
from bot.play.context import Caller, Context
from bot.play.prose import staff_log
from bot.storage.scenes import scenes
from rules.errors import Refusal


def any_state(ctx: Context, caller: Caller, scene_id: int | None = None) -> Scene:
    """Returns the scene that a control names, or else this channel's latest, open or not.

    A panel can be shown in another channel, and can outlast its reader's access. So someone with no
    part in a scene reaches it only from its own channel.
    """
    scene = unchecked(ctx, caller, scene_id)
    is_shown = scene.under_way or caller.reads_history
    if (is_shown and scene.channel_id == caller.channel_id) or has_part(ctx, caller, scene):
        return scene
    require_here(caller, scene)
    raise _none_here(ctx, caller)


def require_here(caller: Caller, scene: Scene) -> None:
    """Refuses a caller in another channel, whose permissions say nothing of the scene's."""
    if scene.channel_id != caller.channel_id:
        raise Refusal("scene-elsewhere", channel=scene.channel_id)


def unchecked(ctx: Context, caller: Caller, scene_id: int | None) -> Scene:
    """Returns the scene as `any_state` does, for a use case that has its own rule of access."""
    if scene_id is None:
        scene = scenes.latest_in(ctx.conn, caller.channel_id)
    else:
        scene = scenes.get(ctx.conn, scene_id)
    if scene and scene.guild_id == caller.guild_id:
        return scene
    raise _none_here(ctx, caller)


def _none_here(ctx: Context, caller: Caller) -> Refusal:
    for below in scenes.open_under(ctx.conn, caller.guild_id, caller.channel_id):
        if below.includes(caller.user_id):
            return Refusal("scene-in-thread", channel=below.channel_id)
    return Refusal("no-scene-here")


def live(ctx: Context, caller: Caller, scene_id: int | None = None) -> Scene:
    scene = any_state(ctx, caller, scene_id)
    if not scene.under_way:
        raise Refusal("scene-resting" if scene.status == SceneStatus.RESTING else "scene-closed")
    return scene


def runs(ctx: Context, caller: Caller, scene: Scene) -> bool:
    return caller.user_id in scene.game_masters or authority.is_moderator(ctx, caller)


def has_part(ctx: Context, caller: Caller, scene: Scene) -> bool:
    return scene.includes(caller.user_id) or runs(ctx, caller, scene)


def to_run(ctx: Context, caller: Caller, scene_id: int | None = None) -> Scene:
    """Returns the open scene, and refuses anyone but its game master or a moderator."""
    scene = live(ctx, caller, scene_id)
    if not runs(ctx, caller, scene):
        raise not_master(scene)
    return scene


def directs(ctx: Context, caller: Caller, scene: Scene) -> bool:
    """Tells whether the caller runs the scene, or shares in running one with no game master."""
    return scene.is_shared_with(caller.user_id) or runs(ctx, caller, scene)


def to_direct(ctx: Context, caller: Caller, scene_id: int | None = None) -> Scene:
    """Returns the open scene as `to_run` does, and also to a cast that has no game master."""
    scene = live(ctx, caller, scene_id)
    require_director(ctx, caller, scene)
    return scene


def require_director(ctx: Context, caller: Caller, scene: Scene) -> None:
    if not directs(ctx, caller, scene):
        raise Refusal("only-the-cast") if scene.leaderless else not_master(scene)


def not_master(scene: Scene) -> Refusal:
    if scene.leaderless:
        return Refusal("needs-a-master")
    if not scene.game_masters:
        return Refusal("campaign-has-no-master" if scene.campaign_id else "scene-has-no-master")
    return Refusal("not-the-scenes-master", user=scene.game_masters[0])


def require_may_post(ctx: Context, caller: Caller) -> None:
    """Refuses anyone who may not post in character here, since scenes are for those who may."""
    if not caller.may_speak:
        raise Refusal("may-not-speak")
    staff_log.require_allowed(ctx, caller, in_match=False)


def person(scene: Scene, user_id: int) -> Role:
    if role := scene.person(user_id):
        return role
    raise Refusal("not-in-cast", user=user_id)
