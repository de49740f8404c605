"""Checks that a belt is where its title matches' own results and its vacancies put it."""

from sqlalchemy import select

from bot.model.applications import ReviewStatus
from bot.model.belts import BeltCause
from bot.storage.arena.belt_tables import belt_events
from rules.events import NO_CONTEST

_VACANCIES = (BeltCause.STAFF, BeltCause.IDLE, BeltCause.GONE)


def faults(conn, belt, stored_matches, characters):
    query = select(belt_events).filter_by(belt_id=belt.id).order_by(belt_events.c.id)
    fought = {each.id: each for each in stored_matches if each.terms.belt_id == belt.id}
    holder = None
    for event in conn.execute(query).all():
        if event.cause in _VACANCIES:
            holder = None if holder == event.first_id else holder
        elif event.match_id not in fought:
            yield f"belts: event {event.id} is no title match for belt {belt.id}"
        elif winner := _winner(event, fought.pop(event.match_id)):
            holder = winner if holder in (None, event.first_id, event.second_id) else holder
        if event.holder_id != holder:
            yield f"belts: after event {event.id}, {event.holder_id} holds what is due to {holder}"
    yield from (f"belts: match {each} is not in the line of belt {belt.id}" for each in fought)
    if belt.holder_id != holder:
        yield f"belts: belt {belt.id} is held by {belt.holder_id}, and is due to {holder}"
    if holder and holder not in {e.id for e in characters if e.standing != ReviewStatus.RETIRED}:
        yield f"belts: belt {belt.id} is held by someone who is retired or gone"


def _winner(event, stored_match):
    """The seats forget a character who is deleted, so the event says who sat in them."""
    outcome = stored_match.game.outcome
    if outcome.reason in NO_CONTEST:
        return None
    first, second = stored_match.seats[:2]
    return {first.side: event.first_id, second.side: event.second_id}.get(outcome.winner)
