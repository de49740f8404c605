"""Parses dice notation by this grammar, and refuses a faulty roll before any die is rolled.

roll    = [count "#"] body [["#"] label]
body    = advantage sum | sum [advantage {("+" | "-") product}]
sum     = product {("+" | "-") product}
product = signed {("*" | "/") signed}
signed  = {"+" | "-"} (pool | number | stat | "(" sum ")")
"""

import re
from fractions import Fraction

from rules.errors import Refusal
from rules.notation import limits
from rules.notation.advantage import ADVANTAGE, grant, is_remark
from rules.notation.formula import Formula, Hint, Number, Operator, Pool, StatName, Step
from rules.notation.labels import read_label
from rules.notation.pools import POOL, read_pool
from rules.notation.scanning import NUMBER, PHRASES, REPEATS, Scanner
from rules.notation.stats import is_stat

_DASHED_WORD = re.compile(r" - [^\W\d_]+$")
_SIGNED_DIE = re.compile(r"[-+] ?1?d[0-9%]", re.I)


def parse(typed: str) -> Formula:
    if len(typed) > limits.MAX_LENGTH:
        raise Refusal("roll-too-long", limit=limits.MAX_LENGTH)
    scanner = Scanner(typed)
    if not scanner.text:
        raise Refusal("roll-no-dice")
    repeats = _repeats(scanner) if "#" in typed else 1
    steps = _body(scanner)
    notation = scanner.typed[: scanner.end]
    if scanner.next not in ("", "#") and _DASHED_WORD.search(scanner.text, 0, scanner.end):
        # In `1d20 - a trap`, the dash may be punctuation and the A no stat at all.
        raise scanner.unreadable()
    label = read_label(scanner, steps)
    return _formula(notation, label, repeats, steps, scanner.hints)


def _formula(
    notation: str, label: str, repeats: int, steps: list[Step], hints: list[Hint]
) -> Formula:
    dice, stat_names = 0, []
    for step in steps:
        if isinstance(step, Pool):
            dice += repeats * step.dice
        elif isinstance(step, StatName):
            stat_names.append(step.typed)
    if not dice:
        raise Refusal("roll-no-dice")
    if dice > limits.MAX_DICE:
        raise Refusal("roll-too-many", limit=limits.MAX_DICE)
    return Formula(notation, label, repeats, steps, stat_names, hints)


def _repeats(scanner: Scanner) -> int:
    found = scanner.take(REPEATS)
    repeats = int(found[1]) if found else 1
    if not 1 <= repeats <= limits.MAX_REPEATS:
        raise Refusal("roll-repeats", limit=limits.MAX_REPEATS)
    return repeats


def _body(scanner: Scanner) -> list[Step]:
    if found := scanner.take(ADVANTAGE):
        steps = _sum(scanner, 0)
        grant(found, steps)
        return steps
    if scanner.peek(_SIGNED_DIE):
        scanner.hint(Hint.LEADING_SIGN)
    steps = _sum(scanner, 0)
    if scanner.next and (found := scanner.peek(ADVANTAGE)) and not is_remark(found, steps):
        scanner.take(ADVANTAGE)
        grant(found, steps)
        return _more_terms(scanner, 0, steps)
    return steps


def _sum(scanner: Scanner, depth: int) -> list[Step]:
    return _more_terms(scanner, depth, _product(scanner, depth))


def _more_terms(scanner: Scanner, depth: int, steps: list[Step]) -> list[Step]:
    while scanner.next in ("+", "-"):
        if scanner.text.startswith(("++", "--"), scanner.place):
            scanner.hint(Hint.DOUBLE_SIGN)
        operator = Operator(scanner.take_sign("+-"), scanner.end)
        steps += [*_product(scanner, depth), operator]
    return steps


def _product(scanner: Scanner, depth: int) -> list[Step]:
    steps = _signed(scanner, depth)
    while scanner.next in ("*", "/"):
        operator = Operator(scanner.take_sign("*/"), scanner.end)
        steps += [*_signed(scanner, depth), operator]
    return steps


def _signed(scanner: Scanner, depth: int) -> list[Step]:
    negative = False
    while scanner.next in ("+", "-"):
        negative ^= scanner.take_sign("+-") == "-"
    place = scanner.end
    steps = _bracketed(scanner, depth + 1) if scanner.take_sign("(") else [_value(scanner)]
    return [0, *steps, Operator("-", place)] if negative else steps


def _bracketed(scanner: Scanner, depth: int) -> list[Step]:
    if depth > limits.MAX_DEPTH:
        raise Refusal("roll-too-deep", limit=limits.MAX_DEPTH)
    opened = scanner.end
    steps = _sum(scanner, depth)
    if scanner.take_sign(")"):
        return steps
    raise scanner.unreadable() if scanner.rest else Refusal("roll-unclosed", place=opened)


def _value(scanner: Scanner) -> Step:
    if found := scanner.take(POOL):
        return read_pool(scanner, found)
    if found := scanner.take(NUMBER):
        return _number(found)
    for phrase in PHRASES:
        if (found := scanner.peek(phrase)) and is_stat(found[0]):
            scanner.take(phrase)
            return StatName(found[0])
    if found:
        raise Refusal("roll-unknown-word", typed=found[0], place=found.start() + 1)
    raise scanner.unreadable()


def _number(found: re.Match[str]) -> Number:
    value: Number = Fraction(found[0]) if "." in found[0] else int(found[0])
    if value > limits.MAX_NUMBER:
        raise Refusal("roll-too-large", place=found.start() + 1, limit=limits.MAX_NUMBER)
    return value
