"""Puts a campaign's chapters into words as one work, with one cast and one table of contents."""

from collections.abc import Hashable, Sequence

from bot.model.campaigns import Campaign
from bot.model.scenes import Role, Scene, SceneStatus
from bot.model.stories import StoryMoment, StoryPlan
from bot.play.prose.stories.transcripts import Artwork
from bot.text.language import _, ngettext
from bot.text.markup import isolate
from bot.ui.prose.transcript.story import Block, Ending, Heading, Story
from bot.ui.scenes.story import SceneStoryWriter, coloured, dates, introduction, usual_colours


class BookWriter:
    """Writes the chapters that it is given, and nothing of any other: no cast, date or count."""

    def __init__(self, campaign: Campaign, chapters: Sequence[tuple[Scene, StoryPlan]]) -> None:
        self._campaign, self._chapters = campaign, chapters
        self.plan = StoryPlan.joined([plan for _scene, plan in chapters])
        self.cast = _cast([role for scene, _plan in chapters for role in scene.seats])
        self.faces = [
            (each.character_id, self.plan.worn.get(each.character_id or 0)) for each in self.cast
        ]
        self._colours = usual_colours(self.cast, self.plan)
        self._chapter_of = {
            cue: number for number, (_scene, plan) in enumerate(chapters) for cue in plan.cues
        }
        self._writers: dict[int, SceneStoryWriter] = {}

    def story(self, artwork: Artwork) -> Story:
        scenes = [scene for scene, _plan in self._chapters]
        count = ngettext("{n} chapter", "{n} chapters", len(scenes))
        days = dates(scenes[0].created_at, max(cue.at for cue in self.plan.cues))
        tinted = coloured(artwork, self._colours)
        return Story(
            stem=f"campaign-{self._campaign.id}",
            title=isolate(self._campaign.name),
            subtitle=f"{count} · {days}",
            cast_heading=_("The cast"),
            cast=[introduction(role, self.plan.worn, tinted) for role in self.cast],
            portraits=artwork.portraits,
            chapters=[isolate(each.title) for each in scenes],
        )

    def blocks(self, moment: StoryMoment, artwork: Artwork) -> Sequence[Block]:
        number = self._chapter_of[moment.cue]
        scene, plan = self._chapters[number]
        blocks: list[Block] = []
        if number not in self._writers:
            self._writers[number] = SceneStoryWriter(scene, plan, self._colours)
            days = dates(scene.created_at, plan.cues[-1].at)
            blocks.append(Heading(isolate(scene.title), "chapter", days))
        # The chapter's heading already has its first day.
        first_day = Heading(scene.created_at.date().isoformat(), "day")
        blocks += (e for e in self._writers[number].blocks(moment, artwork) if e != first_day)
        if moment.cue == plan.cues[-1] and scene.status != SceneStatus.CLOSED:
            blocks += self._writers[number].close()
        return blocks

    def close(self) -> Sequence[Block]:
        if self._campaign.closed:
            return [Ending(_("The end"))]
        # A chapter that is not over has just said so itself.
        is_over = self._chapters[-1][0].status == SceneStatus.CLOSED
        return [Ending(_("The campaign goes on."))] if is_over else []


def _cast(roles: Sequence[Role]) -> list[Role]:
    """Returns each character once, as they last appeared. Narrators come first."""

    def who(role: Role) -> Hashable:
        return role.member_id or (role.name, role.user_id)

    latest = {who(each): each for each in roles}
    return sorted(latest.values(), key=lambda each: not each.narrates)
