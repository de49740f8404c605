"""Opens, closes and reopens scenes."""

from dataclasses import dataclass, replace

from bot.model.activity import Schedule
from bot.model.owed_posts import SceneCard
from bot.model.prose import Prose
from bot.model.scenes import Order, Role, Scene, SceneStatus
from bot.play import limits, turn_clock
from bot.play.characters import roster
from bot.play.context import Caller, Context
from bot.play.durations import read_deadline
from bot.play.prose import posting_rules
from bot.play.scenes import joining, scene_lookup, turns
from bot.play.signals import Posted, SceneReopening
from bot.storage.account import people
from bot.storage.scenes import scene_posts, scenes
from rules.errors import Refusal


@dataclass(frozen=True, kw_only=True)
class SceneOptions:
    title: str
    # What is None here takes its default, or in a campaign follows the last chapter.
    order: str | None = None
    deadline: str | None = None
    narrator: str | None = None
    # This is what a narrator is called in the game master's language.
    usual_narrator: str
    # The opener joins as their active character, and nobody is the game master.
    leaderless: bool = False


def draw_up(ctx: Context, caller: Caller, options: SceneOptions) -> Scene:
    """Builds a scene without storing it, so that it can be checked before its thread is made."""
    scene_lookup.require_may_post(ctx, caller)
    title = limits.visible_name(options.title[: limits.DESCRIPTION])
    if not 0 < len(title) <= limits.TITLE:
        raise Refusal("title-length", limit=limits.TITLE)
    usual = ctx.arena(caller.guild_id).house.deadline
    deadline = usual if options.deadline is None else read_deadline(options.deadline)
    if options.order == Order.FREE and options.deadline and deadline:
        raise Refusal("free-has-no-deadline")
    if options.leaderless:
        if not (character := roster.active(ctx, caller)):
            raise Refusal("leaderless-needs-character")
        posting_rules.require_able_to_post(ctx, character)
    narrator = Role(
        number=0,
        name=limits.clean_name(options.narrator or options.usual_narrator),
        user_id=caller.user_id,
        player=caller.name,
        away_until=people.get(ctx.conn, caller.user_id).away_until,
        place=1,
        narrates=True,
        left=options.leaderless,
    )
    return Scene(
        **vars(ctx.destination(caller)),
        host_id=None if options.leaderless else caller.user_id,
        leaderless=options.leaderless,
        created_at=ctx.now,
        schedule=Schedule(active_at=ctx.now),
        title=title,
        order=options.order or Order.ROTATION,
        deadline=None if options.order == Order.FREE else deadline,
        seats=[narrator],
    )


def check_before_thread(ctx: Context, caller: Caller, options: SceneOptions) -> Scene:
    """Riposte may not delete a thread, so it makes none for a scene that could not be saved."""
    scene = draw_up(ctx, caller, options)
    scenes.require_writable(ctx.conn)
    return scene


def open_scene(
    ctx: Context, caller: Caller, options: SceneOptions, thread_id: int | None = None
) -> Scene:
    scene = draw_up(ctx, caller, options)
    if thread_id:
        scene.parent_id, scene.channel_id = scene.channel_id, thread_id
    turns.save(ctx, scene)
    scenes.save_roles(ctx.conn, scene)
    ctx.owe(scene, SceneCard(scene.id))
    if scene.leaderless:
        there = replace(caller, channel_id=scene.channel_id, parent_id=scene.parent_id)
        joining.join(ctx, there, None, scene.id)
    return scene


def close(ctx: Context, caller: Caller, scene_id: int | None = None) -> None:
    """Closes a scene. A resting scene can be closed too, so that no post wakes it."""
    scene = scene_lookup.any_state(ctx, caller, scene_id)
    if scene.status == SceneStatus.CLOSED:
        raise Refusal("scene-closed")
    scene_lookup.require_director(ctx, caller, scene)
    end(ctx, scene, SceneStatus.CLOSED)
    ctx.owe(scene, SceneCard(scene.id, anew=True))


def end(ctx: Context, scene: Scene, status: SceneStatus) -> None:
    scene.status, scene.ended_at = status, ctx.now
    turns.hand_to(ctx, scene, scene.awaited)


def reopen(ctx: Context, caller: Caller, scene_id: int | None = None) -> None:
    """Reopens a scene.

    Anyone in it may wake a resting scene, but a closed one needs someone who could close it.
    """
    scene = scene_lookup.any_state(ctx, caller, scene_id)
    if scene.under_way:
        raise Refusal("scene-is-open")
    scene_lookup.require_here(caller, scene)
    wakes = scene.status == SceneStatus.RESTING and scene.includes(caller.user_id)
    if not wakes:
        scene_lookup.require_director(ctx, caller, scene)
    scene_lookup.require_may_post(ctx, caller)
    _mark_open(ctx, scene, on_request=True)
    turns.hand_to(ctx, scene, scene.awaited)
    turns.settle(ctx, scene)


def follow_post(ctx: Context, signal: Posted) -> None:
    """Gives a post to its scene. Posting is how people come back, so it wakes a resting scene."""
    written = signal.prose
    scene = _scene_of(ctx, written)
    if not (scene and turns.is_for_scene(ctx, scene, written)):
        return
    if scene.status != SceneStatus.RESTING:
        turns.take_post(ctx, scene, written)
    elif _wakes(scene, written):
        _mark_open(ctx, scene, on_request=False)
        # The scene has rested for so long that anyone may post next.
        scene.turn = None
        turns.take_post(ctx, scene, written)
        turns.settle(ctx, scene)


def _scene_of(ctx: Context, written: Prose) -> Scene | None:
    """Returns the scene that a post was written in.

    While the post was queued, its scene may have closed and another may have opened.
    """
    scene = scenes.latest_in(ctx.conn, written.channel_id)
    is_newer = scene and scene.created_at > written.created_at
    if is_newer and (earlier_id := scene_posts.ended_since(ctx.conn, written)):
        earlier = scenes.get(ctx.conn, earlier_id)
        return earlier if earlier and earlier.status == SceneStatus.CLOSED else scene
    return scene


def _wakes(scene: Scene, written: Prose) -> bool:
    """Tells whether a post wakes a resting scene.

    The channel may have gone on to other stories, so only this scene's own roles can wake it.
    """
    own = [each for each in scene.party if each.user_id == written.user_id]
    is_role = written.character_id and written.character_id in {e.character_id for e in own}
    narrates = written.user_id in scene.game_masters and scene.is_narration(written)
    return not written.match_id and bool(is_role or narrates)


def _mark_open(ctx: Context, scene: Scene, *, on_request: bool) -> None:
    ctx.signal(SceneReopening(scene, on_request))
    scene.status, scene.ended_at, scene.skipped = SceneStatus.OPEN, None, 0
    scene.clock.locked = False
    turn_clock.keep_active(scene.schedule, ctx.now)
    ctx.owe(scene, SceneCard(scene.id, anew=True))
