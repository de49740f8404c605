"""Lets a scene's game master step down, and lets someone take on a scene that has none."""

from bot.model.owed_posts import SceneCard
from bot.model.scenes import Role, Scene, SteppedDown, TookOver, Volunteered
from bot.play import authority
from bot.play.context import Caller, Context
from bot.play.scenes import joining, scene_lookup, story_entries
from bot.storage.scenes import happenings, scenes
from rules.errors import Refusal


def step_down(ctx: Context, caller: Caller, scene_id: int) -> None:
    """The narrator leaves the order, and the game master's characters stay in it."""
    scene = _lone_scene(ctx, caller, scene_id)
    if caller.user_id != scene.host_id:
        raise Refusal("not-the-master-now")
    scene.host_id, scene.leaderless = None, True
    story_entries.announce(ctx, scene, SteppedDown())
    joining.remove_roles(ctx, scene, [scene.narrator])


def volunteer(ctx: Context, caller: Caller, scene_id: int) -> bool:
    """Offers to run a scene, and returns whether the caller is its game master already.

    A game master can remove people, so a player needs another's agreement, if there is another.
    """
    scene = _without_master(ctx, caller, scene_id)
    scene_lookup.require_may_post(ctx, caller)
    scene_lookup.require_director(ctx, caller, scene)
    person = scene.person(caller.user_id)
    if person is None or len(scene.people) == 1 or authority.is_moderator(ctx, caller):
        _appoint(ctx, scene, caller.user_id, caller.name)
        return True
    if any(each.user_id == caller.user_id for each in _volunteers(ctx, scene).values()):
        raise Refusal("volunteered-already")
    story_entries.announce(ctx, scene, Volunteered(person.number))
    return False


def agree(ctx: Context, caller: Caller, scene_id: int, entry_id: int) -> None:
    scene = _without_master(ctx, caller, scene_id)
    scene_lookup.require_director(ctx, caller, scene)
    role = _volunteers(ctx, scene).get(entry_id)
    if not (role and role.user_id and scene.person(role.user_id)):
        raise Refusal("offer-lapsed")
    if role.user_id == caller.user_id:
        raise Refusal("own-offer")
    _appoint(ctx, scene, role.user_id, role.player)


def _lone_scene(ctx: Context, caller: Caller, scene_id: int) -> Scene:
    scene = scene_lookup.live(ctx, caller, scene_id)
    if scene.campaign_id:
        raise Refusal("chapter-follows-campaign")
    return scene


def _without_master(ctx: Context, caller: Caller, scene_id: int) -> Scene:
    scene = _lone_scene(ctx, caller, scene_id)
    if scene.host_id:
        raise Refusal("scene-has-master", user=scene.host_id)
    return scene


def _volunteers(ctx: Context, scene: Scene) -> dict[int, Role]:
    """Returns who has offered since the scene last had a game master, by their entry's id."""
    since = happenings.last_of_kinds(ctx.conn, scene, TookOver)
    offers = happenings.of_kinds(ctx.conn, scene.id, Volunteered, since=since)
    return {each.id: scene.seats[each.happening.role] for each in offers}


def _appoint(ctx: Context, scene: Scene, user_id: int, name: str | None) -> None:
    """The narrator takes no turn of their own, so the posting order stays as it is."""
    person = scene.person(user_id)
    scene.host_id, scene.leaderless = user_id, False
    scene.narrator.user_id, scene.narrator.player, scene.narrator.removed = user_id, name, False
    scenes.save_roles(ctx.conn, scene)
    scenes.save(ctx.conn, scene)
    story_entries.announce(ctx, scene, TookOver(person.number if person else None))
    ctx.owe(scene, SceneCard(scene.id))
