"""Finds the match stories that someone may read, and loads the parts of any story in batches."""

from collections import defaultdict
from collections.abc import Collection, Iterable, MutableMapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from math import inf

from bot.model.matches import Seat, StoredMatch
from bot.model.prose import Prose
from bot.model.stories import Cue, Illustration, PostStub
from bot.model.visible_places import VisiblePlaces
from bot.play import authority, match_lookup
from bot.play.context import Caller, Context
from bot.play.prose.stories import deleted_channels
from bot.storage import places
from bot.storage.characters import portraits
from bot.storage.fights import matches, steps
from bot.storage.prose import illustrations, prose, speakers, story_index
from rules.actions import Undo
from rules.errors import Refusal
from rules.records.log import Step, effective_steps


@dataclass(frozen=True)
class Transcript:
    stored_match: StoredMatch
    steps: Sequence[Step]

    def was_undone(self, told: Prose | Step) -> bool:
        """Tells whether a step was undone, or the move that a post tells of."""
        if isinstance(told, Prose):
            return told.of_move and told.step in self._undone
        return told.number in self._undone

    @cached_property
    def _undone(self) -> set[int]:
        moves = {step.number for step in self.steps if not isinstance(step.action, Undo)}
        return moves - {step.number for step in effective_steps(self.steps)}


@dataclass(frozen=True)
class Artwork:
    """The portraits and colours that a story's characters are shown with."""

    # The images are keyed by portrait id.
    portraits: MutableMapping[int, bytes] = field(default_factory=dict)
    # The colours are keyed by character id.
    colours: MutableMapping[int, int] = field(default_factory=dict)

    def colour(self, character_id: int | None) -> int | None:
        return self.colours.get(character_id or 0)


def recent(ctx: Context, caller: Caller) -> list[tuple[int, list[Seat]]]:
    """Lists this channel's matches and the caller's own, with the newest first."""
    found = matches.recent(ctx.conn, caller.guild_id, caller.readable_channel_id, caller.user_id)
    return list((dict(found) | deleted_channels.match_seats(ctx, caller)).items())


def readable(
    ctx: Context, caller: Caller, match_id: int | None, seen: VisiblePlaces | None = None
) -> StoredMatch:
    """Returns the match if the caller may read its story, as they may if its place is `seen`."""
    if match_id is None:
        meant = [
            each for each in match_lookup.meant_here(ctx, caller) if _may_read(ctx, caller, each)
        ]
        if meant := [each for each in meant if each.seats_of(caller.user_id)] or meant:
            return match_lookup.only_one(meant)
        if not (own := recent(ctx, caller)):
            raise Refusal("no-match-here" if caller.reads_history else "history-closed")
        match_id = own[0][0]
    stored_match = match_lookup.stored_match(ctx, caller, match_id)
    if stored_match.state is None:
        raise Refusal("match-unknown")
    if not (_may_read(ctx, caller, stored_match) or places.holds(ctx.conn, seen, stored_match)):
        if stored_match.channel_id == caller.channel_id:
            raise Refusal("history-closed")
        raise Refusal("log-elsewhere", channel=stored_match.channel_id)
    return stored_match


def match_of(ctx: Context, match_id: int) -> StoredMatch | None:
    return matches.get(ctx.conn, match_id)


def stubs_after(ctx: Context, /, prose_id: int, limit: int, **story: int) -> list[PostStub]:
    return story_index.stubs_after(ctx.conn, prose_id, limit, **story)


def step_times(ctx: Context, numbers: Sequence[int], match_id: int) -> list[datetime]:
    return story_index.step_times(ctx.conn, match_id, numbers[0], numbers[-1])


def in_order(
    match_id: int, times: Sequence[datetime], posts: Iterable[PostStub], start: Cue | None = None
) -> list[Cue]:
    """Orders a story: each step follows the prose that leads up to it, and closing posts end it.

    Posts go in the channel's order, since a message that is used as a move is stored only with it.
    `start` is the happening with which a scene's fight began.
    """
    before: defaultdict[int, list[PostStub]] = defaultdict(list)
    for post in sorted(posts, key=lambda each: (each.step or 0, each.message_id or inf, each.id)):
        before[min(post.step or 0, len(times))].append(post)
    last_post, entry_id = (start.post_id, start.entry_id) if start else (0, 0)
    cues = []
    for number in range(len(times) + 1):
        for post in before.pop(number, ()):
            last_post = max(last_post, post.id)
            cues.append(Cue(post.created_at, post.id, 0, "post", match_id))
        if number < len(times):
            cues.append(Cue(times[number], last_post, entry_id, "step", match_id, number))
    return cues


def steps_among(ctx: Context, numbers: Sequence[int], match_id: int) -> list[Step]:
    return steps.read(ctx.conn, match_id, numbers[0], numbers[-1])


def posts_among(ctx: Context, ids: Sequence[int], quotable: Collection[int] | None) -> list[Prose]:
    """Loads posts, and drops each quotation that is not of a `quotable` post, if those are given.

    In a scene, a reply must not bring in an onlooker's words, or a deleted post's.
    """
    posts = prose.among(ctx.conn, ids)
    quoted = [each.quote.message_id for each in posts if each.quote]
    if quotable is not None and quoted:
        shown = dict(story_index.posts_shown_by(ctx.conn, quoted))
        for each in posts:
            if each.quote and shown.get(each.quote.message_id) not in quotable:
                each.quote = None
    return posts


def portraits_among(ctx: Context, ids: Sequence[int]) -> list[tuple[int, bytes]]:
    found = filter(None, (portraits.get(ctx.conn, each) for each in ids))
    return [(each.id, each.image) for each in found]


def colours_of(ctx: Context, character_ids: Sequence[int]) -> list[tuple[int, int]]:
    return story_index.colours(ctx.conn, character_ids)


def illustrations_of(ctx: Context, prose_ids: Sequence[int]) -> list[Illustration]:
    return illustrations.of_posts(ctx.conn, prose_ids)


def was_let_in(ctx: Context, caller: Caller, scene_id: int | None, campaign_id: int | None) -> bool:
    """Tells whether a member of a story's cast is known to have been able to see it.

    A campaign's party is brought into a chapter without doing anything, and a stored chapter may
    have members who could never see its channel. So in a campaign, it takes a post in the chapter.
    """
    return not campaign_id or speakers.has_posted(ctx.conn, caller.user_id, scene_id or 0)


def _may_read(ctx: Context, caller: Caller, stored_match: StoredMatch) -> bool:
    """Prose from a private channel stays with those who could see it there."""
    here = caller.reads_history and caller.channel_id in (
        stored_match.channel_id,
        stored_match.terms.thread and stored_match.parent_id,
    )
    played = stored_match.seats_of(caller.user_id) and was_let_in(
        ctx, caller, stored_match.terms.scene_id, stored_match.terms.campaign_id
    )
    involved = played or stored_match.is_hosted_by(caller.user_id)
    return bool(here or involved or authority.is_moderator(ctx, caller))
