"""Rolls initiative, passes the turn on, and ends a match once it is decided."""

from itertools import groupby

from rules.events import Ended, RoundBegan, total
from rules.pad import Pad
from rules.system import System


def roll_initiative(pad: Pad, system: System) -> None:
    ranks = {}
    for seat, fighter in enumerate(pad.match.fighters):
        terms = system.initiative(fighter)
        face = pad.roll(seat, "initiative", system.initiative_die)
        ranks[seat] = (pad.score(seat, "initiative", face, terms), total(terms))
    order: list[int] = []
    for _, group in groupby(sorted(ranks, key=ranks.__getitem__, reverse=True), ranks.get):
        tied = list(group)
        while len(tied) > 1:
            order.append(tied.pop(pad.throw(len(tied)) - 1))
            pad.tell("wins-tie", order[-1])
        order += tied
    pad.change(order=tuple(order))
    pad.tell("goes-first", order[0])


def open_first_round(pad: Pad, system: System) -> None:
    if not _end_if_decided(pad, system, "knockout"):
        pad.events.append(RoundBegan(1))
        system.begin_turn(pad, pad.match.current)
        carry_on(pad, system, turn_over=False)


def carry_on(pad: Pad, system: System, *, turn_over: bool, reason: str = "knockout") -> None:
    """Brings the match to its next decision, or to its end, after any action."""
    if pad.match.incoming or pad.match.queued:
        _next_question(pad)
        turn_over |= not pad.match.incoming
    if _end_if_decided(pad, system, reason) or pad.match.incoming:
        return
    fighters = pad.match.fighters
    if turn_over:
        _next_turn(pad, system)
    pad.change(stalled=not any(map(system.will_act, pad.match.fighters)))
    while not (pad.match.outcome or pad.match.stalled):
        seat = pad.match.current
        if system.can_act(pad[seat]):
            # Starting a turn may have ended a surprise that was somebody's only opening.
            if pad.match.fighters is not fighters:
                _end_if_decided(pad, system, reason)
            return
        if pad[seat].standing:
            pad.tell("cannot-act", seat)
        _next_turn(pad, system)


def _next_question(pad: Pad) -> None:
    """Moves to the next question, dropping any whose asker or target has fallen."""
    asked = filter(None, (pad.match.incoming, *pad.match.queued))
    left = [each for each in asked if pad[each.target].standing and pad[pad.match.current].standing]
    pad.change(incoming=next(iter(left), None), queued=tuple(left[1:]))


def end(pad: Pad, winner: int | None, reason: str) -> None:
    outcome = Ended(winner, reason)
    pad.change(outcome=outcome, incoming=None, queued=())
    pad.events.append(outcome)


def _end_if_decided(pad: Pad, system: System, reason: str) -> bool:
    match = pad.match
    sides = {pad[seat].side for seat in match.standing}
    if len(sides) == 1:
        end(pad, sides.pop(), reason)
    elif not any(
        system.can_hurt(pad[seat], pad[foe], match.house)
        for seat in match.standing
        for foe in match.foes_of(seat)
    ):
        end(pad, None, "stalemate")
    return pad.match.outcome is not None


def _next_turn(pad: Pad, system: System) -> None:
    match = pad.match
    if match.turn + 1 < len(match.order):
        pad.change(turn=match.turn + 1)
    elif match.round < match.house.round_limit:
        pad.change(turn=0, round=match.round + 1)
        pad.events.append(RoundBegan(match.round + 1))
    else:
        end(pad, None, "round-limit")
        return
    if pad[pad.match.current].standing:
        system.begin_turn(pad, pad.match.current)
