"""Gathers what has happened in a scene since someone's last post, a page at a time."""

from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from bot.model.adventures import Reinforced
from bot.model.matches import StoredMatch
from bot.model.prose import Prose
from bot.model.recaps import END, ChapterStub, Recap, RecapItem, StoryPosition
from bot.model.scenes import DeletedRolls, Fight, Invitation, Scene, SceneEntry, Volunteered
from bot.model.visible_places import VisiblePlaces
from bot.play.context import Caller, Context
from bot.play.scenes import scene_lookup
from bot.storage.fights import matches
from bot.storage.scenes import recaps, summaries
from rules.errors import Refusal

MOST_ON_A_PAGE = 12
MOST_CHAPTERS = 25
# These kinds are no part of the story, or stand for something that was deleted.
_UNTOLD = (DeletedRolls, Invitation, Reinforced, Volunteered)


def page(
    ctx: Context,
    caller: Caller,
    places: VisiblePlaces,
    scene_id: int | None,
    beside: StoryPosition | None = None,
    backwards: bool = False,
) -> Recap:
    """Returns what follows a position, or with `backwards` what comes before it."""
    scene = scene_lookup.unchecked(ctx, caller, scene_id)
    if not recaps.is_visible(ctx.conn, scene.id, places):
        raise Refusal("recap-unseen")
    own = recaps.last_post(ctx.conn, scene, caller.user_id)
    start = StoryPosition(own.id if own else 0)
    span = (start, beside or END) if backwards else (max(start, beside or start), END)
    items = _between(ctx, scene, span, last=backwards)
    if beside and not items:
        # The reader has posted since, or what was there has been deleted.
        return page(ctx, caller, places, scene.id)
    chapters = (
        recaps.other_chapters(ctx.conn, scene, places, MOST_CHAPTERS) if scene.campaign_id else []
    )
    has_more = len(items) > MOST_ON_A_PAGE
    items = items[-MOST_ON_A_PAGE:] if backwards else items[:MOST_ON_A_PAGE]
    return Recap(
        scene=scene,
        summary=summaries.get(ctx.conn, scene.id),
        own=own,
        missed=recaps.count_after(ctx.conn, scene.id, start.post_id),
        unfinished_fight=_fight_during(ctx, scene, own) if own else None,
        items=[_with_fight(ctx, each) for each in items],
        backwards=backwards,
        has_earlier=has_more if backwards else span[0] > start,
        has_later=span[1] < END if backwards else has_more,
        chapters=chapters,
        left_off_in=None if own else _left_off_in(ctx, caller, chapters),
        may_pin=scene_lookup.directs(ctx, caller, scene),
    )


def _between(
    ctx: Context, scene: Scene, span: tuple[StoryPosition, StoryPosition], *, last: bool
) -> list[RecapItem]:
    posts = recaps.posts(ctx.conn, scene.id, span, MOST_ON_A_PAGE + 1, last=last)
    entries = recaps.entries(
        ctx.conn, scene.id, span, MOST_ON_A_PAGE + 1, last=last, without=_UNTOLD
    )
    return sorted([*posts, *entries], key=attrgetter("position"))


def _with_fight(ctx: Context, item: RecapItem) -> RecapItem:
    """Puts a fight in place of the happening with which it began."""
    entry = item.told
    if isinstance(entry, SceneEntry) and isinstance(entry.happening, Fight):
        return replace(item, told=matches.get(ctx.conn, entry.match_id or 0) or entry)
    return item


def _fight_during(ctx: Context, scene: Scene, own: Prose) -> StoredMatch | None:
    match_id = recaps.fight_before(ctx.conn, scene.id, own.id)
    fight = matches.get(ctx.conn, match_id) if match_id else None
    return fight if fight and (fight.ended_at or ctx.now) >= own.created_at else None


def _left_off_in(ctx: Context, caller: Caller, chapters: Sequence[ChapterStub]) -> int | None:
    ids = [each.id for each in chapters]
    return recaps.last_written_in(ctx.conn, ids, caller.user_id) if ids else None
