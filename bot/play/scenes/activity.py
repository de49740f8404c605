"""Adds up who has written what, for the staff's view of a server and for a writer's own.

Each use case reads a few days, so that none holds the connection for long.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import reduce

from more_itertools import sliced

from bot.model.post_counts import Amount, CountedDays, StalledScene, day_of
from bot.model.visible_places import VisiblePlaces
from bot.play import authority
from bot.play.context import Caller, Context
from bot.storage.account import people
from bot.storage.prose import post_counts
from bot.storage.scenes import stalled

RECENT_DAYS = 30
# Someone has gone quiet if they wrote within `REMEMBERED_DAYS`, but not within `QUIET_DAYS`.
QUIET_DAYS, REMEMBERED_DAYS = 14, 60
STALLED_DAYS = 7
MOST_STALLED = 500
# One transaction reads this many days of a whole server, or of one writer.
_SERVERS_DAYS, _WRITERS_DAYS = 10, 120


@dataclass(frozen=True)
class Sums:
    by_day: dict[int, Amount]
    by_writer: Sequence[tuple[int, int, Amount]]


@dataclass
class Tally:
    """The sums so far, of the posts in places that the reader can see."""

    today: int
    # These days are to be added up. Each of a server's stretches is wholly recent, or wholly not.
    stretches: Sequence[CountedDays]
    stalled: Sequence[StalledScene] = ()
    # These people have announced an absence with `/away`, so their silence is no news.
    away: Collection[int] = ()
    by_day: dict[int, Amount] = field(default_factory=dict)
    # These are keyed by writer. The amounts are those of the recent days.
    by_writer: dict[int, Amount] = field(default_factory=dict)
    last_days: dict[int, int] = field(default_factory=dict)

    @property
    def recent_days(self) -> range:
        return range(self.today - RECENT_DAYS + 1, self.today + 1)

    @property
    def recent(self) -> Amount:
        return _sum(self.by_day.get(day, Amount()) for day in self.recent_days)

    @property
    def total(self) -> Amount:
        return _sum(self.by_day.values())

    def writers(self) -> list[tuple[int, Amount]]:
        """Returns the recent writers, with whoever wrote the most posts first."""
        return sorted(self.by_writer.items(), key=lambda each: (each[1], each[0]), reverse=True)

    def quiet(self) -> list[tuple[int, int]]:
        """Returns who has gone quiet and for how many days, the most recent first."""
        silences = sorted((self.today - day, user_id) for user_id, day in self.last_days.items())
        return [
            (who, days) for days, who in silences if days >= QUIET_DAYS and who not in self.away
        ]

    def add(self, which: CountedDays, sums: Sums) -> None:
        self.by_day |= sums.by_day
        for user_id, day, amount in sums.by_writer:
            self.last_days[user_id] = max(day, self.last_days.get(user_id, day))
            if which.days[0] in self.recent_days:
                self.by_writer[user_id] = amount.plus(self.by_writer.get(user_id, Amount()))


def begin_for_server(ctx: Context, caller: Caller, places: VisiblePlaces) -> Tally:
    authority.require_moderator(ctx, caller)
    today = day_of(ctx.now)
    whole = CountedDays(places, range(today - REMEMBERED_DAYS + 1, today + 1))
    earliest, latest = (ctx.now - timedelta(days) for days in (RECENT_DAYS, STALLED_DAYS))
    scenes = stalled.between(ctx.conn, places, earliest, latest, MOST_STALLED)
    return Tally(today, _split(whole, _SERVERS_DAYS), scenes, people.away_at(ctx.conn, ctx.now))


def begin_for_writer(ctx: Context, caller: Caller, places: VisiblePlaces) -> Tally:
    today = day_of(ctx.now)
    first = post_counts.first_day(ctx.conn, *caller.member) or today
    whole = CountedDays(places, range(first, today + 1), caller.user_id)
    return Tally(today, _split(whole, _WRITERS_DAYS))


def sums(ctx: Context, which: CountedDays, recent_days: range) -> Sums:
    """A writer's page has no list of writers, and the staff's has only the recent days."""
    if which.user_id:
        return Sums(post_counts.by_day(ctx.conn, which), ())
    by_day = post_counts.by_day(ctx.conn, which) if which.days[0] in recent_days else {}
    return Sums(by_day, post_counts.by_writer(ctx.conn, which))


def _split(whole: CountedDays, size: int) -> list[CountedDays]:
    return [replace(whole, days=days) for days in sliced(whole.days, size)]


def _sum(amounts: Iterable[Amount]) -> Amount:
    return reduce(Amount.plus, amounts, Amount())
