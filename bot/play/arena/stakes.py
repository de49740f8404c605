"""Works out, for a match's card, what is known to keep that match from earning XP or a rating."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import combinations

from bot.model.matches import IMPROVISE, Bout, MatchKind, Seat, Status
from bot.model.posts import Card
from bot.play.challenges import consent
from bot.play.context import Context
from bot.play.signals import MatchBegan, MatchEnded, ResultChanged
from bot.storage import characters, matches
from bot.storage.arena import meetings


@dataclass(frozen=True)
class Unrated:
    """One reason why a match, or some of its fighters, will earn nothing."""

    flaw: str
    # The fighters whom it concerns, if it does not concern the whole match.
    seats: tuple[int, ...] = ()
    # The time from which it no longer holds.
    until: datetime | None = None


def is_friendly(bout: Bout) -> bool:
    """Whether it is a kind of match that never enters the ledger."""
    return bool(
        bout.kind == MatchKind.PRACTICE
        or bout.automatic
        or bout.terms.scene_id
        or IMPROVISE in bout.terms.agreed
    )


def repeat_limit(bout: Bout) -> int | None:
    """How often the same opponents may meet for XP. A tournament has no such limit."""
    return None if bout.kind == MatchKind.TOURNAMENT else bout.rules.xp_repeat_matches


def foreseen(ctx: Context, bout: Bout) -> list[Unrated]:
    # A match with improvised moves says so in its terms.
    if bout.status not in (Status.OFFERED, Status.LIVE) or IMPROVISE in bout.terms.agreed:
        return []
    if is_friendly(bout):
        return [Unrated("scene" if bout.terms.scene_id else "friendly")]
    if not consent.has_rivals(bout):
        return [Unrated("one-sided")] if len(bout.seats) > 1 else []
    chosen = (seat for seat in _players(bout) if seat.stats is not None)
    careerless = tuple(seat.number for seat in chosen if not _has_career(ctx, bout, seat))
    return _repeats(ctx, bout) + ([Unrated("no-character", careerless)] if careerless else [])


def redraw_cards(ctx: Context, signal: MatchBegan | MatchEnded | ResultChanged) -> None:
    """A match changes how often its opponents have met, which their waiting cards tell."""
    bout = signal.bout
    if not is_friendly(bout) and repeat_limit(bout) is not None:
        for other in _others_between(ctx, bout, Status.OFFERED):
            # This is owed later, so that the match's own post is the one that answers its player.
            ctx.later.append(partial(ctx.owe, other, Card()))


def _repeats(ctx: Context, bout: Bout) -> list[Unrated]:
    pairs, limit = _opponents(bout), repeat_limit(bout)
    if limit is None or not pairs:
        return []
    window = timedelta(days=bout.rules.xp_repeat_days)
    met = meetings.times_since(ctx.conn, bout.guild_id, pairs, ctx.now - window)
    if oldest := [times[-limit] for times in met.values() if len(times) >= limit]:
        return [Unrated("repeat-until", until=max(oldest) + window)]
    running = [_opponents(each) for each in _others_between(ctx, bout, Status.LIVE)]
    most = max(len(met[pair]) + sum(pair in each for each in running) for pair in pairs)
    return [Unrated("repeat-possible")] if most >= limit else []


def _others_between(ctx: Context, bout: Bout, status: Status) -> list[Bout]:
    """The other matches in which any two of these opponents meet under the rule against repeats."""
    pairs = _opponents(bout)
    people = {user_id for pair in pairs for user_id in pair}
    return [
        each
        for each in matches.among(ctx.conn, bout.guild_id, status, people, but_for=bout.id)
        if not is_friendly(each) and repeat_limit(each) is not None and pairs & _opponents(each)
    ]


def _opponents(bout: Bout) -> set[meetings.Pair]:
    return {
        meetings.pair(one.user_id, other.user_id)
        for one, other in combinations(_players(bout), 2)
        if one.user_id and other.user_id and consent.final_side(one) != consent.final_side(other)
    }


def _players(bout: Bout) -> list[Seat]:
    return [seat for seat in bout.seats if not seat.npc]


def _has_career(ctx: Context, bout: Bout, seat: Seat) -> bool:
    character = characters.get(ctx.conn, bout.guild_id, seat.character_id or 0)
    return bool(character and character.sheet_for(bout.system.key))
