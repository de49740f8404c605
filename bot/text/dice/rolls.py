"""The text of a roll: in Discord's markup for `/roll`, and plain for `riposte roll`."""

import re
from decimal import Decimal
from fractions import Fraction

from bot.model.dice import RollSummary
from bot.text.language import N_, _, ngettext, number
from bot.text.markup import escape
from bot.text.systems import stat_name
from rules.notation import Roll
from rules.notation.faces import list_faces
from rules.notation.formula import Hint, Number
from rules.notation.limits import MAX_EXPLOSIONS, MAX_REROLLS

_DISCORD_LENGTH = 2_000
# A roll's text aims under Discord's limit, since Discord may count an emoji as two characters.
_MESSAGE_LENGTH = 1_950
_EXACT_PLACES = 10
_ROUNDED_PLACES = 4
_DROPPED_MARKUP = "~~{}~~"
_HARMLESS = re.compile(r"[A-Za-z0-9 +()!%/“”]*")
_HINTS = {
    Hint.COMMENT: N_("Here `!` makes the dice explode. For a comment, use `#` instead."),
    Hint.DOUBLE_SIGN: N_("Here `++` and `--` add the number once, not to each die."),
    Hint.LEADING_SIGN: N_(
        "Here a sign before a die is only a sign. "
        "For advantage or disadvantage, type `d20 adv` or `d20 dis`."
    ),
    Hint.EXPLOSION: N_(
        "Here `e5` is `!5`: 5 or more explodes, again and again. "
        "For once only, type `eo5`; for 5 alone, `e=5`."
    ),
    Hint.REROLL: N_("Here `r2` rerolls 2 or less, once. For 2 alone, type `ro2`."),
    Hint.AND: N_("Here `e` starts the label. To explode the dice, use `!` instead."),
}


def roll_text(
    name: str, roll: Roll, character: str = "", system: str | None = None, *, note: str = ""
) -> str:
    """Returns the message for a roll, shortened to fit Discord's limit.

    `character` names the character whose stats the roll used, and `system` is that of their sheet.
    `note` is one more line of small text.
    """
    totals = [f"**{_total(outcome.total)}**" for outcome in roll.outcomes]
    headline = "🎲 " + _(
        "{name} rolls {dice} & gets {total}.",
        name=_escape(name),
        dice=_escape(_title(roll.notation, roll.label)),
        total=", ".join(totals),
    )
    notes = [*_notes(roll), note] if note else _notes(roll)
    if roll.stats:
        stats = ", ".join(
            f"{stat_name(key, system)} {number(level)}" for key, level in roll.stats.items()
        )
        notes.insert(0, _("{name} has {stats}.", name=escape(character), stats=stats))
    faces = "\n-# ".join([list_faces(outcome, _DROPPED_MARKUP) for outcome in roll.outcomes])
    hints = _hints(roll)
    text = "\n-# ".join([headline, faces, *notes, *hints])
    if 2 * len(text) <= _MESSAGE_LENGTH or _width(text) <= _MESSAGE_LENGTH:
        return text
    # The faces are shortened first. Hints are dropped only if the text still does not fit.
    while True:
        room = _MESSAGE_LENGTH - _width("\n-# ".join([headline, "", *notes, *hints]))
        text = "\n-# ".join([headline, *_shortened(roll, faces, room), *notes, *hints])
        if not hints or _width(text) <= _DISCORD_LENGTH:
            return text
        hints.pop()


def plain_roll_text(roll: Roll) -> str:
    totals = ", ".join(_total(outcome.total) for outcome in roll.outcomes)
    faces = [list_faces(outcome) for outcome in roll.outcomes]
    return "\n".join(
        [f"{_title(roll.notation, roll.label)}: {totals}", *faces, *_notes(roll), *_hints(roll)]
    )


def plain_summary(name: str, roll: RollSummary) -> str:
    headline = _(
        "{name} rolls {dice} & gets {total}.",
        name=roll.character or name,
        dice=_title(roll.dice, roll.label),
        total=", ".join(_total(Fraction(each)) for each in roll.totals),
    )
    return f"{headline} ({roll.faces})" if roll.faces else headline


def _escape(text: str) -> str:
    """Skips escaping for text with no markup, since escaping costs more than most rolls do."""
    return text if _HARMLESS.fullmatch(text) else escape(text)


def _title(dice: str, label: str) -> str:
    return _("{dice} “{label}”", dice=dice, label=label) if label else dice


def _total(value: Number) -> str:
    if value.denominator == 1:
        return number(value.numerator)
    exact = 10**_EXACT_PLACES % value.denominator == 0
    # A small quotient gets more decimal places, so that it is not shown as 0.
    places = _EXACT_PLACES if exact or -1 < value * 100 < 1 else _ROUNDED_PLACES
    shown = number(Decimal(round(value * 10**places)).scaleb(-places))
    return shown if exact else f"≈{shown}"


def _notes(roll: Roll) -> list[str]:
    raised = capped = rerolls_capped = counted = False
    for outcome in roll.outcomes:
        raised |= outcome.raised
        for throw in outcome.throws:
            capped |= throw.capped
            rerolls_capped |= throw.rerolls_capped
            counted |= throw.successes is not None
    notes = []
    if counted:
        notes.append(_("Successes (✓) are counted, instead of adding up the faces."))
    if raised:
        notes.append(_("A 3D&T roll never totals under 1."))
    if capped:
        notes.append(_("A die explodes {limit} times at most.", limit=number(MAX_EXPLOSIONS)))
    if rerolls_capped:
        notes.append(_("A die is rerolled {limit} times at most.", limit=number(MAX_REROLLS)))
    return notes


def _hints(roll: Roll) -> list[str]:
    return [_(_HINTS[hint]) for hint in roll.hints] if roll.hints else []


def _shortened(roll: Roll, whole: str, room: int) -> list[str]:
    count = sum(len(throw.faces) for outcome in roll.outcomes for throw in outcome.throws)
    note = ngettext("{n} die is too many to show.", "{n} dice are too many to show in full.", count)
    # The cut falls between faces, so that no number is shortened and no markup is left open.
    cut = max(0, *(whole.rfind(gap, 0, max(0, room - len(note))) for gap in (", ", " · ", "\n")))
    return [whole[:cut] + " …", note]


def _width(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2
