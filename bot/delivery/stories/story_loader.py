"""Loads a story in batches, so that a long one ties up neither the database nor much memory.

A story's plan lists its cues, each of which is the position of one post, step or happening. The
words and pictures are loaded later, a few cues at a time.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from more_itertools import sliced

from bot import workers
from bot.model.matches import StoredMatch
from bot.model.prose import Prose
from bot.model.scenes import Scene
from bot.model.stories import Cue, Illustration, PostStub, StoryMoment, StoryPlan
from bot.play.context import Context
from bot.play.engine import Engine
from bot.play.prose.stories import picture_shrinking, transcripts
from bot.play.prose.stories.transcripts import Artwork, Transcript
from bot.play.scenes import stories
from rules.records.log import Step

T = TypeVar("T")

# One transaction reads this many small rows (such as cues), steps, portraits, or posts' pictures.
_LIGHT, _STEPS, _PORTRAITS, _PICTURES = 300, 50, 10, 3
_PORTRAIT_SIDE = 160


async def match_plan(engine: Engine, stored_match: StoredMatch) -> StoryPlan:
    cues = await _fight_cues(engine, stored_match, await _stubs(engine, match_id=stored_match.id))
    return StoryPlan(cues, {stored_match.id: stored_match})


async def scene_plan(engine: Engine, scene: Scene) -> StoryPlan:
    # The posts are listed first, so that none belongs to a fight that begins during the reading.
    posts = await _stubs(engine, scene_id=scene.id)
    entries: list[Cue] = []
    last = 0
    while more := await engine.ask(stories.cues_after, scene.id, last, _LIGHT):
        entries += more
        last = more[-1].entry_id
    fights, live = [], {}
    for start in stories.starts(entries):
        if stored_match := await engine.ask(transcripts.match_of, start.match_id):
            own = await _stubs(engine, match_id=stored_match.id)
            posts += own
            fights.append(await _fight_cues(engine, stored_match, own, start))
            if not stored_match.game.outcome:
                live[stored_match.id] = stored_match
    return await workers.FILES.run(stories.weave, posts, entries, fights, live)


async def transcript(engine: Engine, stored_match: StoredMatch) -> Transcript:
    read = partial(transcripts.steps_among, match_id=stored_match.id)
    return Transcript(
        stored_match, await _in_batches(engine, read, range(stored_match.log.step + 1), _STEPS)
    )


class StoryLoader:
    """Loads the posts, steps and pictures that a plan's cues point to.

    It keeps every colour and portrait that it has loaded, but only the fights that it is in.
    """

    def __init__(self, engine: Engine, plan: StoryPlan, known: Iterable[Transcript] = ()) -> None:
        self._engine, self._plan = engine, plan
        self._fights = {each.stored_match.id: each for each in known}
        self._characters: set[int] = set()
        self._portraits: set[int] = set()
        self.artwork = Artwork()

    async def moments(self, cues: Sequence[Cue]) -> list[StoryMoment | None]:
        """Returns what each cue points to, or None for what has been deleted since."""
        await self._load_fights(
            {cue.match_id for cue in cues if cue.match_id and cue.kind != "entry"}
        )
        post_ids = [cue.post_id for cue in cues if cue.kind == "post"]
        entry_ids = [cue.entry_id for cue in cues if cue.kind == "entry"]
        read = partial(transcripts.posts_among, quotable=self._plan.quotable)
        posts = {each.id: each for each in await _in_batches(self._engine, read, post_ids)}
        entries = {
            each.id: each
            for each in await _in_batches(self._engine, stories.entries_among, entry_ids)
        }
        pictures = await self._pictures(posts.values())
        await self.load_artwork([(each.character_id, each.portrait_id) for each in posts.values()])

        def moment(cue: Cue) -> StoryMoment | None:
            if cue.kind == "entry":
                return StoryMoment(entries[cue.entry_id], cue) if cue.entry_id in entries else None
            fight = self._fights.get(cue.match_id)
            told: Prose | Step | None = posts.get(cue.post_id)
            if cue.kind == "step":
                told = fight.steps[cue.step] if fight else None
            if told is None:
                return None
            shown = pictures.get(told.id, ()) if isinstance(told, Prose) else ()
            undone = bool(fight and fight.was_undone(told))
            return StoryMoment(told, cue, fight.stored_match if fight else None, undone, shown)

        return list(map(moment, cues))

    async def load_artwork(self, faces: Sequence[tuple[int | None, int | None]]) -> None:
        """Loads the colours and portraits for these pairs of a character's id and a portrait's."""
        characters = _new((character for character, _portrait in faces), self._characters)
        self.artwork.colours.update(
            await _in_batches(self._engine, transcripts.colours_of, characters)
        )
        portraits = _new((portrait for _character, portrait in faces), self._portraits)
        for some in sliced(portraits, _PORTRAITS):
            whole = await self._engine.ask(transcripts.portraits_among, some)
            self.artwork.portraits.update(await workers.FILES.run(_shrunk, whole))

    async def _load_fights(self, match_ids: set[int]) -> None:
        self._fights = {key: each for key, each in self._fights.items() if key in match_ids}
        for key in match_ids - self._fights.keys():
            if stored_match := self._plan.stored_matches.get(key) or await self._engine.ask(
                transcripts.match_of, key
            ):
                self._fights[key] = await transcript(self._engine, stored_match)

    async def _pictures(self, posts: Iterable[Prose]) -> dict[int, list[Illustration]]:
        attached = [each.id for each in posts if each.manner.attachments]
        found: defaultdict[int, list[Illustration]] = defaultdict(list)
        for each in await _in_batches(
            self._engine, transcripts.illustrations_of, attached, _PICTURES
        ):
            found[each.prose_id].append(each)
        return found


async def _stubs(engine: Engine, **story: int) -> list[PostStub]:
    found: list[PostStub] = []
    while more := await engine.ask(
        transcripts.stubs_after, found[-1].id if found else 0, _LIGHT, **story
    ):
        found += more
    return found


async def _fight_cues(
    engine: Engine, stored_match: StoredMatch, posts: Sequence[PostStub], start: Cue | None = None
) -> list[Cue]:
    read = partial(transcripts.step_times, match_id=stored_match.id)
    times = await _in_batches(engine, read, range(stored_match.log.step + 1))
    return await workers.FILES.run(transcripts.in_order, stored_match.id, times, posts, start)


async def _in_batches(
    engine: Engine,
    read: Callable[[Context, Sequence[int]], Iterable[T]],
    keys: Sequence[int],
    size: int = _LIGHT,
) -> list[T]:
    found: list[T] = []
    for some in sliced(keys, size):
        found += await engine.ask(read, some)
    return found


def _new(ids: Iterable[int | None], met: set[int]) -> list[int]:
    """Returns the ids that are not yet in `met`, and adds them to it."""
    new = set(filter(None, ids)) - met
    met |= new
    return sorted(new)


def _shrunk(portraits: Iterable[tuple[int, bytes]]) -> dict[int, bytes]:
    small = {key: picture_shrinking.shrink(png, _PORTRAIT_SIDE) for key, png in portraits}
    return {key: image for key, image in small.items() if image}
