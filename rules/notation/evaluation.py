"""Throws a formula's dice and does its arithmetic, exactly."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction

from rules.dice import Dice
from rules.errors import Refusal
from rules.notation.formula import Formula, Number, Operator, Pool, StatName
from rules.notation.limits import MAX_EXPLOSIONS, MAX_NUMBER
from rules.notation.result import Outcome, Roll, Throw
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
    return Roll(formula.notation, formula.label, tuple(outcomes), stats)


def _outcome(formula: Formula, dice: Dice, levels: Mapping[str, int]) -> Outcome:
    stack: list[Number] = []
    throws = []
    floored = True
    for step in formula.steps:
        if isinstance(step, Pool):
            throws.append(throw := _throw(step, dice))
            stack.append(sum(throw.faces))
            for place in throw.dropped:
                stack[-1] -= throw.faces[place]
            floored &= step.bare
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


def _throw(pool: Pool, dice: Dice) -> Throw:
    if pool.explodes:
        return _exploding_throw(pool, dice)
    faces = [dice.roll(pool.sides) for _ in range(pool.dice)]
    return Throw(pool.sides, tuple(faces), _dropped(pool, faces))


def _exploding_throw(pool: Pool, dice: Dice) -> Throw:
    faces: list[int] = []
    exploded = []
    capped = False
    for _ in range(pool.dice):
        faces.append(dice.roll(pool.sides))
        for _ in range(MAX_EXPLOSIONS):
            if faces[-1] < pool.sides:
                break
            exploded.append(len(faces) - 1)
            faces.append(dice.roll(pool.sides))
        capped |= faces[-1] == pool.sides
    return Throw(pool.sides, tuple(faces), _dropped(pool, faces), frozenset(exploded), capped)


def _dropped(pool: Pool, faces: list[int]) -> frozenset[int]:
    if not pool.selector:
        return frozenset()
    action, end = pool.selector[0], pool.selector[1]
    ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=end == "h")
    return frozenset(ranked[pool.selected :] if action == "k" else ranked[: pool.selected])
