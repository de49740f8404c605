"""Puts a scene's happenings into words, for its channel and its story alike."""

from dataclasses import replace
from functools import singledispatch

from bot.model.scenes import (
    Arrival,
    DeletedRolls,
    Departure,
    Happening,
    Scene,
    SteppedDown,
    TookOver,
)
from bot.text.fights.narration import NarratedLine
from bot.text.language import _, all_of, ngettext
from bot.text.markup import isolate
from bot.text.prose import inline_rolls
from bot.text.scenes import adventures, item_changes


def isolated(scene: Scene) -> Scene:
    """Returns a copy of the scene in which no right-to-left name reorders the text beside it."""
    return replace(scene, seats=[replace(role, name=isolate(role.name)) for role in scene.seats])


@singledispatch
def lines(happening: Happening, scene: Scene) -> list[NarratedLine]:
    """Returns a happening's lines in plain text, or none for a kind that is shown another way."""
    return []


lines.register(adventures.healed)
lines.register(adventures.rested)
lines.register(adventures.adjusted)
lines.register(adventures.sheet_changed)
lines.register(adventures.came_back_hurt)
lines.register(adventures.fight_reopened)
lines.register(adventures.fight_revised)
lines.register(item_changes.in_story)


@lines.register
def _arrival(happening: Arrival, scene: Scene) -> list[NarratedLine]:
    return [NarratedLine(_("{name} joins the scene.", name=scene.seats[happening.role].name))]


@lines.register
def _departure(happening: Departure, scene: Scene) -> list[NarratedLine]:
    names = [scene.seats[each].name for each in happening.roles]
    text = ngettext(
        "{names} leaves the scene.", "{names} leave the scene.", len(names), names=all_of(names)
    )
    return [NarratedLine(text)]


@lines.register
def _deleted_rolls(happening: DeletedRolls, scene: Scene) -> list[NarratedLine]:
    if happening.left_as_typed:
        note = _("A message with these dice was left as typed, and is not part of the story.")
    else:
        note = _("A post with these dice was deleted.")
    return [NarratedLine(note), *map(inline_rolls.line, happening.rolls)]


@lines.register
def _stepped_down(happening: SteppedDown, scene: Scene) -> list[NarratedLine]:
    return [NarratedLine(_("The game master steps down, and the cast runs the scene."))]


@lines.register
def _took_over(happening: TookOver, scene: Scene) -> list[NarratedLine]:
    if happening.role is None:
        return [NarratedLine(_("A moderator becomes the game master."))]
    role = scene.seats[happening.role]
    return [NarratedLine(_("{player} becomes the game master.", player=role.player or role.name))]
