"""Rolls the dice of a parsed formula, and works out its total in exact arithmetic."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.formula import Formula, Number, Operator, Pool, StatName
from rules.notation.limits import MAX_NUMBER
from rules.notation.pool_rolling import throw_pool
from rules.notation.result import Outcome, Roll
from rules.notation.stats import look_up
from rules.sheet import Sheet

_OPERATIONS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
}


def evaluate(formula: Formula, dice: Dice, sheet: Sheet | None = None) -> Roll:
    levels, stats = {}, {}
    for typed in formula.stat_names:
        key, level = look_up(typed, sheet)
        levels[typed] = stats[key] = level
    outcomes = [_outcome(formula, dice, levels) for _ in range(formula.repeats)]
    return Roll(formula.notation, formula.label, tuple(outcomes), stats, formula.hints)


def _outcome(formula: Formula, dice: Dice, levels: Mapping[str, int]) -> Outcome:
    stack: list[Number] = []
    throws = []
    floored = True
    for step in formula.steps:
        if isinstance(step, Pool):
            throws.append(throw := throw_pool(step, dice))
            stack.append(throw.value)
            floored &= step.bare and not step.successes
        elif isinstance(step, Operator):
            right = stack.pop()
            stack[-1] = _apply(step, stack[-1], right)
        else:
            stack.append(levels[step.typed] if isinstance(step, StatName) else step)
    raised = floored and stack[0] < 1
    return Outcome(tuple(throws), 1 if raised else stack[0], raised)


def _apply(step: Operator, left: Number, right: Number) -> Number:
    if step.sign == "/" and not right:
        raise Refusal("roll-by-zero", place=step.place)
    value = _OPERATIONS[step.sign](left, right)
    if not -MAX_NUMBER <= value <= MAX_NUMBER:
        raise Refusal("roll-too-large", place=step.place, limit=MAX_NUMBER)
    return value
