"""A worked round of each system, played by the real rules so that it cannot go out of date."""

from bot.text.lines import Line, Narrator
from rules.actions import Action, Attack, Begin, Defend, Entrant
from rules.dice import ScriptedDice
from rules.match import apply, begin
from rules.registry import SYSTEMS, usual_mode

# For the first two stock fighters: initiative, then each action with its faces.
_SCRIPTS: dict[str, tuple[list[int], list[Action]]] = {
    "tgt": (
        [15, 4, 13, 6, 11, 3, 9],
        [Attack(0, 1, {"aim": "Head"}), Attack(1, 0, {"aim": "Ankle"})],
    ),
    "3dt": (
        [5, 2, 3, 2, 6, 2],
        [Attack(0, 1, {"style": "melee"}), Attack(1, 0, {"style": "melee"}), Defend(0, "dodge")],
    ),
}


def worked_round(system: str) -> list[Line]:
    faces, actions = _SCRIPTS[system]
    sheets, dice = SYSTEMS[system].stock[:2], ScriptedDice(faces)
    entrants = tuple(Entrant(side, sheet.stats) for side, sheet in enumerate(sheets))
    match = begin(Begin(usual_mode(system), entrants), dice).match
    narrator, lines = Narrator(match, [sheet.name for sheet in sheets]), []
    for action in actions:
        result = apply(match, action, dice)
        match = result.match
        lines += [narrator.line(event) for event in result.events]
    return [line for line in lines if line.kind != "round"]
