"""Chooses what a practice foe says about the steps that have just been played."""

from collections.abc import Sequence

from bot.text.language import _
from bot.text.systems import wording_of
from rules.actions import Attack, Begin, Defend, Pass, Use
from rules.events import Event, Happened, HpChanged
from rules.records.log import Step
from rules.state import Match


def remark(match: Match, foe: int, name: str, steps: Sequence[Step], seed: int) -> str | None:
    """Returns the foe's remark, or None if it has nothing to say.

    `seed` picks the first line. Each round takes the next, so none comes twice running.
    """
    wording = wording_of(match.mode)
    # Only the start of the name is compared, since a foe who shares the player's name is numbered.
    spoken = next((each for own, each in wording.banter.items() if name.startswith(own)), {})
    if spoken and _holds_back(foe, steps):
        return _("The first blow is yours. Go on.")
    lines = spoken.get(_moment(match, foe, steps, wording.disarms))
    return _(lines[(seed + match.round) % len(lines)]) if lines else None


def _holds_back(foe: int, steps: Sequence[Step]) -> bool:
    opens = any(isinstance(step.action, Begin) for step in steps)
    return opens and any(step.action == Pass(foe) for step in steps)


def _moment(match: Match, foe: int, steps: Sequence[Step], disarms: Sequence[str]) -> str:
    fighter = match.fighters[foe]
    if match.outcome:
        winner = match.outcome.winner
        return "" if winner is None else "wins" if winner == fighter.side else "loses"
    if any(isinstance(step.action, Begin) for step in steps):
        return "start"
    events = [event for step in steps for event in step.events]
    for event in reversed(events):
        if isinstance(event, Happened) and event.what in disarms and event.seat is not None:
            return "disarms" if event.seat == foe else "disarmed"
    changes = [each for each in events if isinstance(each, HpChanged)]
    if any(each.seat == foe and each.cause == "healing" for each in changes):
        return "heals"
    wounds = [each for each in changes if each.cause == "damage"]
    taken = sum(each.amount for each in wounds if each.seat == foe)
    dealt = sum(each.amount for each in wounds if each.seat != foe)
    if taken and fighter.hp * 4 <= fighter.max_hp:
        return "low"
    if taken or dealt:
        return "hits" if dealt >= taken else "hurt"
    return _after_no_harm(match, foe, steps)


def _after_no_harm(match: Match, foe: int, steps: Sequence[Step]) -> str:
    attackers = [seat for seat in map(_attacker, steps) if seat is not None]
    # An attack that still waits for its answer has neither hit nor missed.
    settled = [seat for seat in attackers if not (match.incoming and seat == match.current)]
    if not settled:
        return ""
    # When both fighters have missed, the foe speaks of each miss in alternate rounds.
    return "misses" if settled[-(match.round % 2)] == foe else "unhurt"


def _attacker(step: Step) -> int | None:
    """Returns the seat whose attack the step makes or answers, or None for any other step."""
    match step.action:
        case Attack(seat=seat):
            return seat
        case Defend(seat=seat):
            return 1 - seat
        case Use(seat=seat) if any(map(_is_a_miss, step.events)):
            return seat
    return None


def _is_a_miss(event: Event) -> bool:
    return isinstance(event, Happened) and event.what == "blocked"
