"""Finds the scene stories that someone may read, and puts a story's parts in order."""

import heapq
import re
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

from bot.model.matches import StoredMatch
from bot.model.scenes import Happening, Scene, SceneEntry
from bot.model.stories import Cue, PostStub, StoryPlan
from bot.model.visible_places import VisiblePlaces
from bot.play.context import Caller, Context
from bot.play.prose.stories import deleted_channels, transcripts
from bot.play.scenes import scene_lookup
from bot.storage import places
from bot.storage.prose import story_index
from bot.storage.scenes import happenings, scenes
from rules import names
from rules.errors import Refusal

# This matches `12`, `#12`, or a whole autocomplete choice such as `12: The Ferry Inn`.
_NUMBER = re.compile(r"\s*#?([0-9]{1,15})\s*(?::|$)")


def recent(ctx: Context, caller: Caller) -> dict[int, str]:
    """Returns the titles of this channel's scenes and the caller's own, by id and newest first."""
    here = caller.readable_channel_id
    found = story_index.scene_titles(ctx.conn, caller.guild_id, here, caller.user_id)
    return found | deleted_channels.scene_titles(ctx, caller)


def readable(
    ctx: Context, caller: Caller, which: int | str | None, seen: VisiblePlaces | None = None
) -> Scene:
    """Returns the scene if the caller may read its story, as they may if its place is `seen`."""
    scene = scenes.get(ctx.conn, which if isinstance(which, int) else _meant(ctx, caller, which))
    if not (scene and scene.guild_id == caller.guild_id):
        raise Refusal("scene-unknown")
    if not (may_read(ctx, caller, scene) or places.holds(ctx.conn, seen, scene)):
        if scene.channel_id == caller.channel_id:
            raise Refusal("history-closed")
        raise Refusal("story-elsewhere", channel=scene.channel_id)
    return scene


def may_read(ctx: Context, caller: Caller, scene: Scene) -> bool:
    """Prose from a private channel stays with those who could see it there."""
    here = caller.readable_channel_id == scene.channel_id
    played = scene.includes(caller.user_id) and transcripts.was_let_in(
        ctx, caller, scene.id, scene.campaign_id
    )
    involved = played or scene_lookup.runs(ctx, caller, scene)
    return here or involved or deleted_channels.was_in(ctx, caller, scene)


def afresh(ctx: Context, scene: Scene) -> Scene:
    return scenes.get(ctx.conn, scene.id) or scene


def cues_after(ctx: Context, scene_id: int, entry_id: int, limit: int) -> list[Cue]:
    return story_index.happenings_after(ctx.conn, scene_id, entry_id, limit)


def entries_among(ctx: Context, ids: Sequence[int]) -> list[SceneEntry[Happening]]:
    return happenings.among(ctx.conn, ids)


def starts(entries: Sequence[Cue]) -> list[Cue]:
    """Returns the happening with which each fight began."""
    return list({each.match_id: each for each in reversed(entries) if each.match_id}.values())


def weave(
    posts: Iterable[PostStub],
    entries: Sequence[Cue],
    fights: Sequence[Sequence[Cue]],
    live: Mapping[int, StoredMatch],
) -> StoryPlan:
    """Merges the posts, the happenings and each fight by time. Each list keeps its own order."""
    written = {each.id: each for each in sorted(posts, key=attrgetter("id"))}
    in_fights = {cue.post_id for fight in fights for cue in fight if cue.kind == "post"}
    own = (
        Cue(each.created_at, each.id, 0, "post")
        for each in written.values()
        if each.id not in in_fights
    )
    portrait_ids = {
        each.character_id: each.portrait_id for each in written.values() if each.character_id
    }
    return StoryPlan(list(heapq.merge(own, entries, *fights)), live, portrait_ids, set(written))


def _meant(ctx: Context, caller: Caller, typed: str | None) -> int:
    if typed is None:
        here = scenes.latest_in(ctx.conn, caller.channel_id)
        if latest := here.id if here else next(iter(recent(ctx, caller)), None):
            return latest
        raise Refusal("no-scene-here")
    if number := _NUMBER.match(typed):
        return int(number[1])
    titles = recent(ctx, caller)
    if found := names.find_part(typed, list(titles), titles.__getitem__):
        return found
    raise Refusal("scene-unknown")
