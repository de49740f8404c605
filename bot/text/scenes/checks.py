"""The lines that tell of the checks and rolls made in a scene."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.dice import Check, CheckRequest
from bot.model.scene_checks import CheckAnswered, CheckCalled, OwnCheck, OwnRoll
from bot.model.scenes import Scene
from bot.text.dice.checks import DIFFICULTIES, mark, plain_check
from bot.text.dice.rolls import plain_summary
from bot.text.fights.narration import NarratedLine
from bot.text.language import _, all_of, ngettext, signed
from bot.text.scenes.happenings import lines
from bot.text.systems import name_in


def question(asked: CheckRequest) -> str:
    parts = [
        asked.skill,
        asked.difficulty and _(DIFFICULTIES[asked.difficulty]),
        asked.stat and name_in("stats", asked.stat),
    ]
    what = " · ".join(filter(None, parts))
    return f"{what} {signed(asked.modifier)}" if asked.modifier else what


def named(scene: Scene, roles: Sequence[int]) -> str:
    return all_of([scene.seats[each].name for each in roles])


def quoted(reason: str) -> list[NarratedLine]:
    return [NarratedLine(f"“{reason}”")] if reason else []


def unable(name: str) -> NarratedLine:
    return NarratedLine(_("{name} has no sheet that can make this check.", name=name), "▫️")


def answer(answered: CheckAnswered, name: str) -> NarratedLine:
    if answered.check is None:
        return unable(name)
    line = _result(replace(answered.check, name=name))
    if answered.by_master and answered.check.face is not None:
        return replace(line, text=f"{line.text} {_('Rolled by the game master.')}")
    return line


def _result(check: Check) -> NarratedLine:
    return NarratedLine(plain_check(check), mark(check), "roll")


@lines.register
def _called(happening: CheckCalled, scene: Scene) -> list[NarratedLine]:
    text = ngettext(
        "{names} is asked for a check: {what}.",
        "{names} are asked for a check: {what}.",
        len(happening.roles),
        names=named(scene, happening.roles),
        what=question(happening.asked),
    )
    return [NarratedLine(text, "🎲"), *quoted(happening.reason)]


@lines.register
def _answered(happening: CheckAnswered, scene: Scene) -> list[NarratedLine]:
    return [answer(happening, scene.seats[happening.role].name)]


@lines.register
def _own_check(happening: OwnCheck, scene: Scene) -> list[NarratedLine]:
    return [_result(happening.check)]


@lines.register
def _own_roll(happening: OwnRoll, scene: Scene) -> list[NarratedLine]:
    role = scene.seats[happening.role]
    return [NarratedLine(plain_summary(role.player or role.name, happening.roll), "🎲", "roll")]
