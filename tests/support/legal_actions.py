"""Lists every move that is open in a match, which the bot itself never needs all at once."""

from rules import legal_moves
from rules.actions import Pass
from rules.registry import rules_of


def legal_actions(match):
    yield from legal_moves.defences(match)
    yield from legal_moves.attacks(match)
    yield from legal_moves.uses(match)
    seat = None if match.paused or match.incoming else match.waiting_on
    if seat is not None and rules_of(match).may_pass(match.fighters[seat]):
        yield Pass(seat)
    yield from legal_moves.gear_changes(match)
