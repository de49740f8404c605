"""Puts a scene's story into words for its transcript, and builds the button that asks for it."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import cycle

from bot.model.prose import Prose
from bot.model.scenes import (
    Arrival,
    Departure,
    Happening,
    Role,
    Scene,
    SceneEntry,
    SceneStatus,
)
from bot.model.stories import StoryMoment, StoryPlan
from bot.play.prose.stories.transcripts import Artwork
from bot.text.language import N_, _
from bot.text.markup import isolate
from bot.text.scenes import happenings
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.prose.transcript import match_story as told
from bot.ui.prose.transcript.story import (
    Appearance,
    Aside,
    Block,
    Ending,
    Heading,
    Introduction,
    Passage,
    RollBlock,
    RollLine,
    Story,
)
from rules.records.log import Step

# Characters who have no colour of their own take these colours in turn.
_PALETTE = (0x9C2F24, 0x2B5788, 0x396A3C, 0x74468F, 0x1D6B6B, 0xA24E12, 0x9A3467, 0x5A6420)
_ENDINGS = {
    SceneStatus.OPEN.value: N_("The scene goes on."),
    SceneStatus.RESTING.value: N_("The scene is resting."),
    SceneStatus.CLOSED.value: N_("The end"),
}


def button(scene: Scene) -> controls.Item:
    return controls.button(_("Story"), Controls.SCENE_STORY.id(scene.id))


def usual_colours(roles: Sequence[Role], plan: StoryPlan) -> dict[int, int]:
    """Returns a colour for each character, by id, which serves unless they have their own."""
    ids = dict.fromkeys(filter(None, [*(each.character_id for each in roles), *plan.worn]))
    return dict(zip(ids, cycle(_PALETTE)))


def coloured(artwork: Artwork, usual: dict[int, int]) -> Artwork:
    return replace(artwork, colours=ChainMap(artwork.colours, usual))


def dates(first: datetime, last: datetime) -> str:
    return " \N{EN DASH} ".join(dict.fromkeys(day.date().isoformat() for day in (first, last)))


class SceneStoryWriter:
    def __init__(
        self, scene: Scene, plan: StoryPlan, colours: dict[int, int] | None = None
    ) -> None:
        self._scene, self._plan = scene, plan
        self._isolated = happenings.isolated(scene)
        characters = [each.character_id for each in scene.seats]
        self.cast = scene.seats
        # The cast shows only portraits that were used in a post, since any other may be private.
        self.faces = [(each, plan.worn.get(each or 0)) for each in characters]
        self._usual_colours = colours or usual_colours(scene.seats, plan)
        self._day: date | None = None
        self._fight_id: int | None = None

    def story(self, artwork: Artwork) -> Story:
        scene, plan, artwork = self._scene, self._plan, coloured(artwork, self._usual_colours)
        days = dates(scene.created_at, plan.cues[-1].at if plan.cues else scene.created_at)
        listed = [each for each in scene.seats if not (each.narrates and scene.leaderless)]
        return Story(
            stem=f"scene-{scene.id}",
            title=isolate(scene.title),
            subtitle=f"{_('Scene {id}', id=scene.id)} · {days}",
            cast_heading=_("The cast"),
            cast=[introduction(role, plan.worn, artwork) for role in listed],
            portraits=artwork.portraits,
        )

    def blocks(self, moment: StoryMoment, artwork: Artwork) -> Sequence[Block]:
        match moment.told:
            case Prose() as prose:
                blocks: Sequence[Block] = [
                    self._post(prose, moment, artwork),
                    *told.inline_rolls(prose),
                ]
            case Step() as step:
                blocks = _step(step, moment)
            case entry:
                blocks = _entry(entry, self._isolated)
        return [*self._headings(moment), *blocks] if blocks else []

    def close(self) -> Sequence[Block]:
        fights = (cue.match_id for cue in reversed(self._plan.cues) if cue.kind == "step")
        live = self._plan.stored_matches.get(next(fights, 0))
        return [*([told.ending(live)] if live else []), Ending(_(_ENDINGS[self._scene.status]))]

    def _post(self, prose: Prose, moment: StoryMoment, artwork: Artwork) -> Passage:
        passage = told.passage(prose, moment, coloured(artwork, self._usual_colours))
        return replace(passage, narration=self._scene.is_narration(prose))

    def _headings(self, moment: StoryMoment) -> Iterator[Heading]:
        """Yields each new day's date, and a fight's title wherever the fight begins or resumes."""
        day, stored_match = moment.cue.at.date(), moment.stored_match
        if self._day is None or day > self._day:
            self._day = day
            yield Heading(day.isoformat(), "day")
        if stored_match and isinstance(moment.told, Step) and stored_match.id != self._fight_id:
            self._fight_id = stored_match.id
            yield Heading(told.title(stored_match), "fight", told.subtitle(stored_match))


def introduction(role: Role, worn: Mapping[int, int | None], artwork: Artwork) -> Introduction:
    face = Appearance(
        role.name, worn.get(role.character_id or 0), None, artwork.colour(role.character_id)
    )
    about = N_("Game master: {player}") if role.narrates else N_("Played by {player}")
    return Introduction(face, [_(about, player=isolate(role.player))] if role.player else [])


def _entry(entry: SceneEntry[Happening], scene: Scene) -> Sequence[Block]:
    lines = happenings.lines(entry.happening, scene)
    if isinstance(entry.happening, Arrival | Departure):
        return [Aside(line.text) for line in lines]
    return [RollBlock([RollLine(line) for line in lines])] if lines else []


def _step(step: Step, moment: StoryMoment) -> Sequence[Block]:
    """Returns a step's blocks. A fight's verdict follows its last step, as the scene goes on."""
    stored_match = moment.stored_match
    assert stored_match
    blocks = list(told.rolls(stored_match, step, undone=moment.undone))
    if step.number == stored_match.log.step and stored_match.game.outcome:
        blocks.append(told.ending(stored_match))
    return blocks
