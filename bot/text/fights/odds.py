"""The text of a fight's odds: who is likely to win, how often each hits, and how long it lasts."""

from collections.abc import Sequence
from math import ceil

from bot.text.language import _, ngettext, percent
from bot.text.markup import clip
from rules.odds import Odds

# A draw that is no likelier than this is not worth a line.
_NOTABLE = 0.0005
_LIST_LENGTH = 500


def chance(odds: Odds, value: float) -> str:
    """Returns a chance as a percentage, which always comes with its margin if it is an estimate."""
    if not odds.margin:
        return percent(value)
    return _("about {chance} (±{margin})", chance=_rough(value), margin=points(odds))


def points(odds: Odds) -> int:
    """Returns the estimate's margin of error, in percentage points."""
    return ceil(100 * odds.margin)


def _rough(value: float) -> str:
    return f"{round(100 * value)}%"


def chances(odds: Odds, names: Sequence[str]) -> list[str]:
    if not odds.is_known:
        return [_("This fight is too long to estimate.")]
    lines = [
        f"{name}: {chance(odds, each)}"
        for name, each in zip(names, (odds.first, odds.second), strict=True)
    ]
    return [*lines, f"{_('Draw')}: {chance(odds, odds.draw)}"] if odds.draw > _NOTABLE else lines


def hits(odds: Odds, names: Sequence[str]) -> list[str]:
    pairs = list(zip(names, odds.hit, strict=True)) if odds.is_known else []
    if odds.margin:
        return [
            _("{name} hits with about {chance} of attacks.", name=name, chance=_rough(each))
            for name, each in pairs
        ]
    return [
        _("{name} hits with {chance} of attacks.", name=name, chance=percent(each))
        for name, each in pairs
    ]


def basis(odds: Odds) -> str:
    if not odds.margin:
        return _("Exact, for both on autopilot, which makes no special moves.")
    return ngettext(
        "Estimated from {n} match on autopilot. The margin, in points, holds 19 times in 20.",
        "Estimated from {n} matches on autopilot. The margin, in points, holds 19 times in 20.",
        odds.matches,
    )


def left_out(traits: Sequence[str]) -> list[str]:
    if not traits:
        return []
    names = clip(", ".join(traits), _LIST_LENGTH)
    return [_("Switched off, since they depend on the story: {names}.", names=names)]


def length(odds: Odds) -> str:
    if not odds.margin and not any(odds.hit) and odds.draw == 1:
        return _("Neither will ever hurt the other.")
    if odds.draw > 0.5:
        return _("It will most likely be a draw, at the round limit.")
    if odds.rounds(0.1) == odds.rounds(0.9):
        return ngettext("Likely length: {n} round.", "Likely length: {n} rounds.", odds.rounds(0.5))
    return ngettext(
        "Likely length: {n} round; four times in five, {shortest} to {longest}.",
        "Likely length: {n} rounds; four times in five, {shortest} to {longest}.",
        odds.rounds(0.5),
        shortest=odds.rounds(0.1),
        longest=odds.rounds(0.9),
    )
