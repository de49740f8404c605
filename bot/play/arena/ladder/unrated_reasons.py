"""Works out why a match will earn no XP or rating, and redraws its card when that changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import combinations

from bot.model.matches import MatchKind, Seat, Status, StoredMatch
from bot.model.owed_posts import CardPost
from bot.play.challenges import consent
from bot.play.context import Context
from bot.play.signals import MatchBegan, MatchEnded, ResultChanged
from bot.storage.arena import meetings, suspensions
from bot.storage.characters import characters
from bot.storage.fights import matches


@dataclass(frozen=True)
class Unrated:
    """One reason why a match, or some of its fighters, will earn nothing."""

    flaw: str
    # The reason concerns only these seats, or the whole match if there are none.
    seats: tuple[int, ...] = ()
    # The reason no longer applies from this time on.
    until: datetime | None = None


def is_friendly(stored_match: StoredMatch) -> bool:
    """Tells whether this is a kind of match that never enters the ledger."""
    return bool(
        stored_match.kind == MatchKind.PRACTICE
        or stored_match.automatic
        or stored_match.terms.scene_id
        or stored_match.unrated_by_terms
        or stored_match.unrated
    )


def repeat_limit(stored_match: StoredMatch) -> int | None:
    """Returns how often the same opponents may meet for XP, or None in a tournament."""
    return (
        None if stored_match.kind == MatchKind.TOURNAMENT else stored_match.rules.xp_repeat_matches
    )


def foreseen(ctx: Context, stored_match: StoredMatch) -> list[Unrated]:
    # If its terms make a match unrated, they say so themselves.
    if stored_match.status not in (Status.OFFERED, Status.LIVE) or stored_match.unrated_by_terms:
        return []
    if stored_match.unrated or (not stored_match.state and _seats_suspended(ctx, stored_match)):
        return [Unrated("unrated")]
    if is_friendly(stored_match):
        return [Unrated("scene" if stored_match.terms.scene_id else "friendly")]
    if not consent.has_rivals(stored_match.seats):
        return [Unrated("one-sided")] if len(stored_match.seats) > 1 else []
    chosen = (seat for seat in _players(stored_match.seats) if seat.stats is not None)
    careerless = tuple(seat.number for seat in chosen if not _has_career(ctx, stored_match, seat))
    return _repeats(ctx, stored_match) + (
        [Unrated("no-character", careerless)] if careerless else []
    )


def note_suspension(ctx: Context, signal: MatchBegan) -> None:
    """Decides for good whether a suspension makes the match unrated, so no ruling can alter it."""
    signal.stored_match.unrated = _seats_suspended(ctx, signal.stored_match)


def redraw_cards(ctx: Context, signal: MatchBegan | MatchEnded | ResultChanged) -> None:
    """Redraws the opponents' other challenges, whose cards depend on how often they have met."""
    stored_match = signal.stored_match
    if not is_friendly(stored_match) and repeat_limit(stored_match) is not None:
        for other in _others_between(ctx, stored_match, Status.OFFERED):
            # This is owed later, so that the match's own post is the one that answers its player.
            ctx.later.append(partial(ctx.owe, other, CardPost()))


def _seats_suspended(ctx: Context, stored_match: StoredMatch) -> bool:
    """Tells whether a match that would otherwise enter the ledger has a suspended player."""
    people = [seat.user_id for seat in _players(stored_match.seats) if seat.user_id]
    return not is_friendly(stored_match) and bool(
        suspensions.on_any(ctx.conn, stored_match.guild_id, people, ctx.now)
    )


def _repeats(ctx: Context, stored_match: StoredMatch) -> list[Unrated]:
    pairs, limit = _opponents(stored_match.seats), repeat_limit(stored_match)
    if limit is None or not pairs:
        return []
    window = timedelta(days=stored_match.rules.xp_repeat_days)
    met = meetings.times_since(ctx.conn, stored_match.guild_id, pairs, ctx.now - window)
    if oldest := [times[-limit] for times in met.values() if len(times) >= limit]:
        return [Unrated("repeat-until", until=max(oldest) + window)]
    running = [_opponents(each.seats) for each in _others_between(ctx, stored_match, Status.LIVE)]
    most = max(len(met[pair]) + sum(pair in each for each in running) for pair in pairs)
    return [Unrated("repeat-possible")] if most >= limit else []


def _others_between(ctx: Context, stored_match: StoredMatch, status: Status) -> list[StoredMatch]:
    """Returns the other matches that count as a meeting between any two of these opponents."""
    pairs = _opponents(stored_match.seats)
    people = {user_id for pair in pairs for user_id in pair}
    return [
        each
        for each in matches.among(
            ctx.conn, stored_match.guild_id, status, people, but_for=stored_match.id
        )
        if not is_friendly(each)
        and repeat_limit(each) is not None
        and pairs & _opponents(each.seats)
    ]


def _opponents(seats: Sequence[Seat]) -> set[meetings.Pair]:
    return {
        meetings.pair(one.user_id, other.user_id)
        for one, other in combinations(_players(seats), 2)
        if one.user_id and other.user_id and consent.final_side(one) != consent.final_side(other)
    }


def _players(seats: Sequence[Seat]) -> list[Seat]:
    return [seat for seat in seats if not seat.npc]


def _has_career(ctx: Context, stored_match: StoredMatch, seat: Seat) -> bool:
    character = characters.get(ctx.conn, stored_match.guild_id, seat.character_id or 0)
    return bool(character and character.sheet_for(stored_match.system.key))
