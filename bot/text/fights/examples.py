"""The example round in a system's help, played by the real rules so that it cannot go stale."""

from bot.text.fights.narration import NarratedLine, Narrator
from bot.text.systems import WORDINGS
from rules.dice import ScriptedDice
from rules.match import apply, begin, duel
from rules.registry import SYSTEMS


def worked_round(system: str) -> list[NarratedLine]:
    example = WORDINGS[system].example
    assert example
    sheets, dice = SYSTEMS[system].stock[:2], ScriptedDice(example.faces)
    match = begin(duel(sheets), dice).match
    narrator, lines = Narrator(match, [sheet.name for sheet in sheets]), []
    for action in example.actions:
        result = apply(match, action, dice)
        match = result.match
        lines += [line for event in result.events for line in narrator.lines(event)]
    return [line for line in lines if line.kind != "round"]
