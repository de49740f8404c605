"""Sends someone a story as files, privately and part by part.

A button fetches the rest of a long story.
"""

import logging
from collections import deque
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial

import discord

from bot import workers
from bot.delivery import replies
from bot.delivery.failures import FAILURES
from bot.delivery.stories import story_loader
from bot.delivery.stories.mention_names import MentionNames
from bot.delivery.stories.story_loader import StoryLoader
from bot.model.match_view import MatchView
from bot.model.matches import StoredMatch
from bot.model.prose import Prose
from bot.model.scenes import Scene
from bot.model.stories import Bookmark, StoryId, StoryMoment, StoryPlan
from bot.play.engine import Engine
from bot.play.prose.stories import deleted_channels
from bot.play.scenes import stories
from bot.storage.account import mention_erasure
from bot.storage.account.erasure import ANONYMOUS
from bot.text.language import _
from bot.text.markup import bold, isolate
from bot.ui import controls
from bot.ui.account import export_packing
from bot.ui.control_ids import Controls
from bot.ui.fights.post_parts import link
from bot.ui.message import Message, Upload
from bot.ui.prose import erase_controls
from bot.ui.prose.transcript import record_of
from bot.ui.prose.transcript.markup import Names
from bot.ui.prose.transcript.match_story import MatchStoryWriter
from bot.ui.prose.transcript.story import StoryWriter
from bot.ui.prose.transcript.story_files import StoryFiles
from bot.ui.scenes.story import SceneStoryWriter
from rules.errors import Refusal

log = logging.getLogger(__name__)

# A request ends after this many parts, so that other requests get their turn.
PARTS_AT_ONCE = 3
# This many cues are loaded and laid out at once. The densest markup then takes about a second.
_CUES = 20


@dataclass(frozen=True)
class _StoryFile:
    files: Sequence[Upload]
    # The next part begins with the cue at this index. It is None in the last part.
    until: int | None = None


async def send_match(
    interaction: discord.Interaction, engine: Engine, stored_match: StoredMatch, start: Bookmark
) -> None:
    """Sends a match's story. Its record goes with the first part, or alone if the story fails."""
    moves = await story_loader.transcript(engine, stored_match)
    record = []
    if start.part == 1:
        record = await workers.MATCHES.run(lambda: export_packing.fitting(record_of(moves)))
    heading = _("The story of {match}.", match=link(stored_match))
    if stored_match.hidden_foes and not MatchView.of(stored_match).hidden:
        heading += " " + _("This copy has the foes' hidden numbers, so keep it to yourself.")
    request = StoryRequest(
        interaction, heading, partial(Controls.MATCH_STORY_REST.id, stored_match.id), record
    )
    try:
        plan = await story_loader.match_plan(engine, stored_match)
        await request.run(
            plan, StoryLoader(engine, plan, [moves]), MatchStoryWriter(stored_match), start
        )
    except Exception as error:
        if not request.extra_files:
            raise
        level = logging.WARNING if isinstance(error, Refusal) else logging.ERROR
        log.log(level, "Could not send the story of match %s", stored_match.id, exc_info=error)
        words = _(
            "I couldn't send the story of {match}. Here is its record; try again for the rest.",
            match=link(stored_match),
        )
        for files in export_packing.by_message(record):
            await replies.reply_beside(interaction, Message(words, uploads=files))
    await _offer_erasure(interaction, engine, StoryId("match", stored_match.id))


async def send_scene(
    interaction: discord.Interaction, engine: Engine, scene: Scene, start: Bookmark
) -> None:
    plan = await story_loader.scene_plan(engine, scene)
    # The scene is read again last, so that it has every role that a happening names.
    scene = await engine.ask(stories.afresh, scene)
    heading = _("The story of {title}.", title=bold(isolate(scene.title)))
    request = StoryRequest(interaction, heading, partial(Controls.SCENE_STORY_REST.id, scene.id))
    await request.run(plan, StoryLoader(engine, plan), SceneStoryWriter(scene, plan), start)
    await _offer_erasure(interaction, engine, StoryId("scene", scene.id))


async def _offer_erasure(interaction: discord.Interaction, engine: Engine, story: StoryId) -> None:
    """Offers a way to erase the story's posts from deleted channels, if it has any.

    Those posts have no messages on which to use **Delete post**.
    """
    if await engine.ask(deleted_channels.has_posts, story):
        await replies.reply_beside(interaction, erase_controls.offer(story))


@dataclass
class StoryRequest:
    """Sends the parts that one command, or one press of the button, asks for."""

    interaction: discord.Interaction
    heading: str
    # This makes the id of the button that fetches the rest, from a bookmark's fields.
    rest: Callable[[int, str, int], str]
    # These files go out with the first part, and are cleared once they have been sent.
    extra_files: Sequence[Upload] = ()

    async def run(
        self, plan: StoryPlan, loader: StoryLoader, teller: StoryWriter, start: Bookmark
    ) -> None:
        number, place = start.part, await workers.FILES.run(plan.place_of, start)
        async with aclosing(self._parts(plan, loader, teller, number, place)) as parts:
            async for part in parts:
                try:
                    await self._send(part, number)
                except FAILURES as error:
                    log.warning("Could not send a story's files: %s", error)
                    if number > start.part:
                        await self._offer_rest(plan, number, place)
                    raise Refusal("story-unsent", typed=part.files[0].name) from error
                if part.until is None:
                    return
                number, place = number + 1, part.until
                if number == start.part + PARTS_AT_ONCE or replies.ends_soon(self.interaction):
                    await self._offer_rest(plan, number, place)
                    return

    async def _parts(
        self, plan: StoryPlan, loader: StoryLoader, teller: StoryWriter, number: int, place: int
    ) -> AsyncGenerator[_StoryFile, None]:
        asker = self.interaction
        players = {
            each.user_id: each.player for each in teller.cast if each.user_id and each.player
        }
        players[mention_erasure.NOBODY] = ANONYMOUS
        mention_names = MentionNames(asker.client, asker.guild_id or 0, players, asker.user)
        await loader.load_artwork(teller.faces)
        story = await workers.FILES.run(teller.story, loader.artwork)
        story_files = await workers.FILES.run(StoryFiles, story, number)

        def lay_out(due: deque[tuple[int, StoryMoment]], names: Names) -> _StoryFile | None:
            while due:
                at, moment = due.popleft()
                if files := story_files.add(teller.blocks(moment, loader.artwork), names):
                    return _StoryFile(files, at)
            return None

        for first in range(place, len(plan.cues), _CUES):
            moments = await loader.moments(plan.cues[first : first + _CUES])
            due = deque((at, each) for at, each in enumerate(moments, first) if each)
            posts = [each.told for _at, each in due if isinstance(each.told, Prose)]
            quoted = [each.quote.text for each in posts if each.quote]
            names = await mention_names.look_up([*(each.text for each in posts), *quoted])
            while part := await workers.FILES.run(lay_out, due, names):
                yield part
        yield _StoryFile(await workers.FILES.run(lambda: story_files.close(teller.close())))

    async def _send(self, part: _StoryFile, number: int) -> None:
        heading = self.heading
        if number > 1 or part.until is not None:
            heading += " " + export_packing.label(number, last=part.until is None)
        for files in export_packing.by_message([*part.files, *self.extra_files]):
            await replies.reply_beside(self.interaction, Message(heading, uploads=files))
        self.extra_files = ()

    async def _offer_rest(self, plan: StoryPlan, number: int, place: int) -> None:
        mark = await workers.FILES.run(plan.bookmark, number, place)
        button = controls.button(_("Send the next parts"), self.rest(*mark))
        words = _("The story goes on in part {number}.", number=number)
        await replies.reply_beside(self.interaction, Message(words, view=controls.rows([button])))
