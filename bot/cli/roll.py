"""`riposte roll` rolls dice, and prints the result as text or as JSON."""

import json
import re

import click

from bot.play.dice.unrecorded_dice import UnrecordedDice
from bot.text.dice import rolls
from rules.dice import ScriptedDice
from rules.errors import Refusal
from rules.notation import Outcome, Roll, Throw, evaluate, parse
from rules.notation.formula import Formula, Number

_FACE = re.compile(r"-?[0-9]{1,15}")


def print_roll(dice: str, faces: str | None, as_json: bool) -> None:
    formula = parse(dice)
    roll = evaluate(formula, UnrecordedDice()) if faces is None else _with_faces(formula, faces)
    click.echo(json.dumps(_roll_json(roll)) if as_json else rolls.plain_roll_text(roll))


def _with_faces(formula: Formula, faces: str) -> Roll:
    given = faces.replace(",", " ").split()
    for face in given:
        if not _FACE.fullmatch(face):
            raise Refusal("faces-unreadable", typed=face)
    dice = ScriptedDice(map(int, given))
    roll = evaluate(formula, dice)
    if dice.faces:
        raise Refusal("faces-left-over", used=len(given) - len(dice.faces), given=len(given))
    return roll


def _roll_json(roll: Roll) -> dict[str, object]:
    return {
        "dice": roll.notation,
        "label": roll.label or None,
        "total": _number_json(roll.total),
        "rolls": [_outcome_json(outcome) for outcome in roll.outcomes],
        "hints": roll.hints,
    }


def _outcome_json(outcome: Outcome) -> dict[str, object]:
    return {
        "total": _number_json(outcome.total),
        "exact": str(outcome.total),
        "raised": outcome.raised,
        "throws": [_throw_json(throw) for throw in outcome.throws],
    }


def _throw_json(throw: Throw) -> dict[str, object]:
    return {
        "sides": throw.sides,
        "faces": throw.faces,
        "dropped": sorted(throw.dropped),
        "exploded": sorted(throw.exploded),
        "capped": throw.capped,
        "rerolled": sorted(throw.rerolled),
        "rerolls_capped": throw.rerolls_capped,
        "successes": None if throw.successes is None else sorted(throw.successes),
        "fate": throw.fate,
    }


def _number_json(value: Number) -> float:
    return int(value) if value.denominator == 1 else float(value)
