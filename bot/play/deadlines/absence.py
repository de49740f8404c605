"""Sets a person's reminders and absence, which apply in every server."""

from datetime import datetime, timedelta

from bot.model.matches import MatchKind, Status, StoredMatch
from bot.model.owed_posts import Absence
from bot.play import turn_clock
from bot.play.context import Caller, Context
from bot.play.durations import read_return
from bot.play.fights import referee
from bot.play.signals import AbsenceChanged
from bot.storage.account import people
from bot.storage.fights import matches

_USUAL_ABSENCE = timedelta(days=7)


def set_reminders(ctx: Context, user_id: int, where: str) -> None:
    person = people.get(ctx.conn, user_id)
    person.reminders = where
    people.save(ctx.conn, person)


def set_away(ctx: Context, caller: Caller, typed: str | None) -> datetime | None:
    """Sets and returns the time until which the caller is away.

    With nothing typed, it starts a week's absence or ends the one under way.
    """
    person = people.get(ctx.conn, caller.user_id)
    was_away = bool(person.away_until and person.away_until > ctx.now)
    if typed is None:
        person.away_until = None if was_away else ctx.now + _USUAL_ABSENCE
    else:
        person.away_until = read_return(typed, ctx.now)
    people.save(ctx.conn, person)
    for stored_match in matches.unfinished_of(ctx.conn, caller.user_id):
        if (
            stored_match.status == Status.LIVE
            and not stored_match.regulated
            and (was_away or person.away_until)
        ):
            _tell_match(ctx, stored_match, caller.user_id, person.away_until)
    ctx.signal(AbsenceChanged(caller.user_id))
    return person.away_until


def _tell_match(
    ctx: Context, stored_match: StoredMatch, user_id: int, until: datetime | None
) -> None:
    own = stored_match.seats_of(user_id)
    for seat in own:
        seat.away_until = until
    if until:
        turn_clock.keep_active(stored_match.schedule, min(until, ctx.now + turn_clock.MOST_ABSENCE))
    matches.save_seats(ctx.conn, stored_match)
    referee.save(ctx, stored_match)
    if stored_match.kind != MatchKind.PRACTICE and not stored_match.awaiting_thread:
        ctx.owe(stored_match, Absence(own[0].number))
