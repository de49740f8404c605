"""Parses a pool of dice, such as `4d6kh3`, with its rerolls, explosions, keeps and counts.

Bots disagree on these spellings, so each is read as in the bot that it comes from. One that could
be either of two rolls is refused, or read one way with a hint that says so.
"""

import re

from rules.errors import Refusal
from rules.notation.formula import FaceCondition, Hint, Pool
from rules.notation.limits import MAX_EXPLOSIONS, MAX_REROLLS, MAX_SIDES
from rules.notation.scanning import LETTER, Scanner

_KEEP_OR_DROP = rf"(?:k[hl]?|d[hl])(?!{LETTER})"
_SIGN = r"(?:[<>=]=?|[≤≥])"

# The lookahead leaves the d of `+2 damage` to the label. 3D&T's `+2 DF` is a label too.
POOL = re.compile(
    rf"([0-9]*)(?:(?P<fate>df|(?-i: dF))(?:(?!{LETTER})|(?={_KEEP_OR_DROP}|d[0-9]))"
    rf"|\s*d(?:(?!{LETTER})|(?={_KEEP_OR_DROP}))(?:\s*(?P<sides>[0-9]+|%))?)",
    re.I,
)
# `k>2` is not matched, since the d20 library would keep the faces over 2, while here it would keep
# one die and count it.
_SELECTION = re.compile(rf"({_KEEP_OR_DROP}|d(?=[0-9]))(?! ?{_SIGN}) ?([0-9]*)", re.I)
_TARGET = rf"(?: ?(?P<sign>{_SIGN}) ?)?(?P<number>[0-9]+)"
_REROLL = re.compile(rf"(?P<name>r[or]?|ir){_TARGET}", re.I)
_EXPLOSION = re.compile(
    rf"(?P<name>!|eo?(?= ?{_SIGN}|[0-9])|ie(?!{LETTER}))(?:(?!(?<=!) ){_TARGET})?", re.I
)
_COUNT = re.compile(rf"(?P<name>t){_TARGET}", re.I)
_COMPARISON = re.compile(rf"(?P<name>)(?P<sign><<|>>|{_SIGN}) ?(?P<number>[0-9]+)")
_BANG_COMPARISON = re.compile(rf"!(?!<<|>>){_SIGN} ?[0-9]")
_WORDS_NEXT = re.compile(r"[^-+*/)#]")
_STARTS = frozenset("!<>=≤≥deikrtDEIKRT")
# A number with no sign before it is compared like this after these modifiers. After any other
# modifier, it means "or more".
_UNSIGNED = {"r": "<=", "ir": "<=", "ro": "=", "rr": "="}


def read_pool(scanner: Scanner, found: re.Match[str]) -> Pool:
    """Builds the pool from `found`, the POOL match just taken, and takes its modifiers too."""
    dice, fate, written = int(found[1] or 1), bool(found["fate"]), found["sides"]
    sides = 3 if fate else 100 if written == "%" else int(written or 6)
    if not dice:
        raise Refusal("roll-zero-dice", typed=found[0], place=found.start() + 1)
    if not 1 <= sides <= MAX_SIDES:
        raise Refusal("roll-sides", typed=found[0], limit=MAX_SIDES)
    pool = Pool(dice, sides, not (written or fate), fate)
    while scanner.next in _STARTS and _modify(scanner, pool, found.start()):
        pass
    if scanner.next and not fate and not pool.successes:
        _compare(scanner, pool, found.start())
    return pool


def _modify(scanner: Scanner, pool: Pool, start: int) -> bool:
    """Takes the next modifier, and tells whether there was one.

    A repeated modifier is left where it is, and is then refused as the start of a label.
    """
    if not pool.selector and (found := scanner.peek(_SELECTION)):
        # `1d20 d6` lacks a plus sign, and is no attempt to drop six dice.
        if found[1] in "dD" and pool.dice == 1:
            return False
        _select(pool, found)
    elif pool.fate:
        return False
    elif not pool.explosion and (found := scanner.peek(_EXPLOSION)):
        _explode(scanner, pool, found, start)
    elif not pool.reroll and (found := scanner.peek(_REROLL)):
        _reroll(scanner, pool, found)
    elif not pool.successes and (found := scanner.peek(_COUNT)):
        pool.successes = _some_faces(pool, found)
    else:
        return False
    scanner.take(found.re)
    if found[0] == "!" and scanner.text[found.start() - 1] == " " and _label_is_next(scanner):
        scanner.hint(Hint.COMMENT)
    return True


def _label_is_next(scanner: Scanner) -> bool:
    modifiers = (_SELECTION, _COUNT, _COMPARISON)
    return bool(scanner.peek(_WORDS_NEXT)) and not any(map(scanner.peek, modifiers))


def _select(pool: Pool, found: re.Match[str]) -> None:
    selector, pool.selected = found[1].lower(), int(found[2] or 1)
    pool.selector = {"k": "kh", "d": "dl"}.get(selector, selector)
    kept = pool.selected if selector[0] == "k" else pool.dice - pool.selected
    if not 1 <= kept <= pool.dice:
        raise Refusal("roll-keep-range", typed=found[0], place=found.start() + 1, dice=pool.dice)


def _explode(scanner: Scanner, pool: Pool, found: re.Match[str], start: int) -> None:
    name = found["name"].lower()
    if pool.sides == 1:
        raise Refusal("roll-endless", place=start + 1)
    if scanner.peek(_BANG_COMPARISON):
        raise Refusal("roll-explode-or-count", typed=found[0], place=found.start() + 1)
    # The d20 library would explode only the dice that were kept, so its spellings are refused after
    # a keep or drop. It has no `!`, which may therefore come on either side.
    if pool.selector and name != "!":
        raise Refusal("roll-order", typed=found[0], place=found.start() + 1)
    faces = _some_faces(pool, found) if found["number"] else range(pool.sides, pool.sides + 1)
    pool.explosion = FaceCondition(faces, 1 if name == "eo" else MAX_EXPLOSIONS)
    if name == "e" and not found["sign"]:
        scanner.hint(Hint.EXPLOSION)


def _reroll(scanner: Scanner, pool: Pool, found: re.Match[str]) -> None:
    if pool.selector or pool.explosion:
        raise Refusal("roll-order", typed=found[0], place=found.start() + 1)
    name = found["name"].lower()
    pool.reroll = FaceCondition(
        _some_faces(pool, found), MAX_REROLLS if name in ("rr", "ir") else 1
    )
    if name == "r" and not found["sign"] and len(pool.reroll.faces) > 1:
        scanner.hint(Hint.REROLL)


def _compare(scanner: Scanner, pool: Pool, start: int) -> None:
    """Takes a comparison, such as `>4`, as a count of successes if the pool stands alone.

    Other bots compare the total instead, so it is refused where that may have been meant.
    """
    if found := scanner.take(_COMPARISON):
        pool.successes = _faces(pool, found)
        summed = scanner.text[:start].rstrip().endswith(tuple("+-*/"))
        if summed or scanner.next in tuple("+-*/") or len(pool.successes) in (0, pool.sides):
            raise Refusal("roll-compares-total", typed=found[0], place=found.start() + 1)


def _some_faces(pool: Pool, found: re.Match[str]) -> range:
    faces = _faces(pool, found)
    if len(faces) in (0, pool.sides):
        code = "roll-every-face" if faces else "roll-no-face"
        raise Refusal(code, typed=found[0], place=found.start() + 1, sides=pool.sides)
    return faces


def _faces(pool: Pool, found: re.Match[str]) -> range:
    number = int(found["number"])
    match found["sign"] or _UNSIGNED.get(found["name"].lower(), ">="):
        case "<":
            low, high = 1, number - 1
        case "<=" | "≤" | "<<":
            low, high = 1, number
        case ">":
            low, high = number + 1, pool.sides
        case ">=" | "≥" | ">>":
            low, high = number, pool.sides
        case _:
            low = high = number
    return range(max(low, 1), min(high, pool.sides) + 1)
