"""The board, which shows each fighter's HP and conditions under a match's latest turn."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from bot.model.match_view import MatchView
from bot.model.matches import TEAMS, Seat
from bot.text.fights.narration import hp, side_name, tally
from bot.text.language import _
from bot.text.markup import clip, escape, isolate, small
from bot.text.systems import wording_of
from rules import graphemes
from rules.hiding import HiddenEffect
from rules.state import Fighter

_BAR = 5
# Of a description's 4,096 characters, the fighters share this many for their names and their notes.
_NAMES = 640
_NOTES = 1_000


def square(fighter: Fighter) -> str:
    """Returns one square in the colour of the fighter's health."""
    share = fighter.hp / fighter.max_hp
    return "🟩" if share > 0.5 else "🟨" if share > 0.25 else "🟥" if share > 0 else "⬛"


def bar(fighter: Fighter) -> str:
    share = fighter.hp / fighter.max_hp
    # The bar is never full for a hurt fighter, and never empty while they have HP left.
    filled = _BAR if share == 1 else min(_BAR - 1, ceil(share * _BAR))
    return square(fighter) * filled + "⬛" * (_BAR - filled)


def lines(view: MatchView) -> Iterator[str]:
    """Yields a line for each fighter, and under it their conditions or their final scores."""
    seats = sorted(view.cast, key=lambda each: each.side)
    has_teams, side = len({each.side for each in seats}) < len(seats), None
    for seat in seats:
        if has_teams and side != (side := min(seat.side, TEAMS)):
            yield small(f"**{side_name(seat.side)}**")
        fighter = view.game.fighters[seat.number]
        # A phone's line has no room for a whole bar beside a name, HP and another pool.
        gauge = square(fighter) if fighter.pools or seat.number in view.hidden else bar(fighter)
        name = isolate(escape(_shortened(seat.name, _NAMES // len(seats))))
        yield f"{gauge} {name} · {health(view.mode, fighter)}"
        scores = [tally(fighter, damage=not view.hidden)]
        notes = scores if view.game.outcome else _notes(view, seat)
        if notes:
            yield small(clip(escape(" · ".join(notes)), _NOTES // len(seats)))


def _shortened(name: str, room: int) -> str:
    """Shortens a name but keeps its end, which may be all that tells Goblin 1 from Goblin 2."""
    if len(escape(name)) <= room:
        return name
    return f"{graphemes.head(name, room // 2 - 4)}…{graphemes.tail(name, 3)}"


def health(mode: str, fighter: Fighter) -> str:
    pool, most = wording_of(mode).pool, fighter.max_pools
    pools = (f"{pool(key)} {left}/{most[key]}" for key, left in fighter.pools.items())
    return " · ".join([hp(fighter), *pools])


def _notes(view: MatchView, seat: Seat) -> list[str]:
    fighter, wording = view.game.fighters[seat.number], wording_of(view.mode)
    marks = [_(wording.marks[mark]) for mark in fighter.marks if mark in wording.marks]
    if not fighter.standing:
        return [_("out of the fight"), *marks]
    switched = [each.name for each in view.system.switches(fighter.traits) if each.on]
    notes = [*[_("Standard Dice")] * seat.natural, *marks, *effects(view.mode, fighter), *switched]
    return [*notes, _("on autopilot")] if seat.autopilot and seat.user_id else notes


def effects(mode: str, fighter: Fighter) -> list[str]:
    wording = wording_of(mode)
    known = tuple(each for each in fighter.effects if not isinstance(each, HiddenEffect))
    named = (wording.choice(each.name) for each in fighter.effects if each not in known)
    return [*wording.effects(replace(fighter, effects=known)), *named]
