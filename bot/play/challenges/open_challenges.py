"""Posts a challenge that names no opponent, and seats whoever takes it.

The taker agrees to the card that they saw. The challenger cannot see the other sheet beforehand, so
they agree to any sheet up to the points that the card states, and are asked about a stronger one.
"""

from dataclasses import replace
from functools import partial

from bot.model.matches import Seat, StoredMatch
from bot.model.owed_posts import CardPost
from bot.play import match_lookup
from bot.play.challenges import challenge_flow
from bot.play.challenges.challenge_flow import Player
from bot.play.challenges.seating import Seating
from bot.play.challenges.terms import RequestedTerms
from bot.play.context import Caller, Context
from bot.play.fights import referee
from bot.storage.arena import bars, suspensions
from bot.storage.fights import matches
from rules.errors import Refusal
from rules.registry import MODES

# A member may have this many open challenges in a server at a time.
MOST_OPEN = 3


def post(
    ctx: Context,
    caller: Caller,
    *,
    character: str | None = None,
    mode: str | None = None,
    automatic: bool = False,
    requested: RequestedTerms | None = None,
) -> StoredMatch:
    own = matches.unfinished_of(ctx.conn, caller.user_id)
    if sum(each.is_open and each.guild_id == caller.guild_id for each in own) >= MOST_OPEN:
        raise Refusal("open-challenges-limit", limit=MOST_OPEN)
    stored_match = challenge_flow.draw_up_challenge(ctx, caller, character, mode, requested)
    stored_match.terms = replace(stored_match.terms, open_to_all=True)
    stored_match.seats.append(_vacant_seat())
    challenge_flow.offer(ctx, stored_match, automatic=automatic)
    ctx.owe(stored_match, CardPost(role_id=_role_to_ping(ctx, caller)))
    return stored_match


def accept(ctx: Context, caller: Caller, match_id: int, seen: int) -> bool:
    """Accepts any card, and takes an open one. Returns False if the caller must choose a fighter.

    A challenge stays open while they choose, so that nobody can hold it without fighting.
    """
    stored_match = match_lookup.offered(ctx, caller, match_id)
    if not stored_match.terms.open_to_all or stored_match.player(caller.user_id):
        return challenge_flow.accept(ctx, caller, match_id, seen)
    seat = seat_taker(caller, stored_match, seen)
    # One tap should not show everyone a character whom their owner has hidden.
    if Seating.for_seat(ctx, stored_match, seat).default(seat):
        return False
    take(ctx, caller, stored_match)
    return True


def seat_taker(caller: Caller, stored_match: StoredMatch, seen: int) -> Seat:
    """Gives the vacant seat to the caller, who saw that revision of the card. Nothing is saved."""
    if not stored_match.is_open:
        raise Refusal("challenge-taken")
    if not caller.may_speak:
        raise Refusal("taker-may-not-speak")
    if seen != stored_match.card.revision:
        raise Refusal("card-changed")
    seat = Player(caller.user_id, caller.name).seat(1)
    seat.ready, seat.autopilot = True, stored_match.automatic
    stored_match.seats[1] = seat
    return seat


def take(ctx: Context, caller: Caller, stored_match: StoredMatch) -> None:
    """Begins the match once the taker has a fighter, unless the challenger has to be asked."""
    challenger, taker = stored_match.seats
    most = most_points(stored_match)
    is_stronger = most is not None and _points(stored_match, taker) > most
    # A suspended taker would cost the challenger the XP and the rating that the card promised.
    is_suspended = suspensions.on_any(ctx.conn, caller.guild_id, [caller.user_id], ctx.now)
    challenger.ready &= not (is_stronger or is_suspended)
    if challenger.ready:
        referee.begin(ctx, stored_match, caller.interaction_id)
    else:
        _revise(ctx, stored_match, CardPost((challenger.number,)))


def decline(ctx: Context, caller: Caller, match_id: int) -> None:
    """Declines any challenge. An open one that has been taken is open again."""
    stored_match, _seat = challenge_flow.invited(ctx, caller, match_id)
    if not stored_match.terms.open_to_all:
        challenge_flow.decline(ctx, caller, match_id)
        return
    if stored_match.is_open:
        raise Refusal("stale-control")
    challenger, vacant = stored_match.seats[0], _vacant_seat()
    challenger.ready, vacant.autopilot = challenger.stats is not None, stored_match.automatic
    stored_match.seats[1] = vacant
    _revise(ctx, stored_match, CardPost())


def most_points(stored_match: StoredMatch) -> int | None:
    """Returns the points of the strongest sheet that the challenger agrees to in advance.

    They are those of the challenger's own sheet, or of a new one if that may have more. A mode
    without sheets has no such limit.
    """
    if not MODES[stored_match.mode].uses_sheets:
        return None
    system = stored_match.system
    at_first = system.budget(stored_match.rules, 0) or system.building.first_tier or 0
    return max(at_first, _points(stored_match, stored_match.seats[0]))


def _points(stored_match: StoredMatch, seat: Seat) -> int:
    system = stored_match.system
    stats = system.complete(seat.stats or {})
    return system.total(stats, stored_match.rules, seat.traits, seat.pools)


def _vacant_seat() -> Seat:
    return Seat(number=1, side=1, name="?")


def _revise(ctx: Context, stored_match: StoredMatch, card: CardPost) -> None:
    stored_match.card.revision += 1
    matches.save(ctx.conn, stored_match)
    matches.save_seats(ctx.conn, stored_match)
    ctx.owe(stored_match, card)


def _role_to_ping(ctx: Context, caller: Caller) -> int | None:
    """Returns the server's role for open challenges, if the caller may have it pinged just now."""
    role_id = ctx.arena(caller.guild_id).challenge_role_id
    rations = (
        (ctx.tag_cache.role_pings_by_one, caller.member),
        (ctx.tag_cache.role_pings_by_all, caller.guild_id),
    )
    if (
        role_id is None
        or any(ration.free_at(key, ctx.now) for ration, key in rations)
        or bars.on(ctx.conn, *caller.member, ctx.now)
    ):
        return None
    ctx.once_committed += [partial(ration.use, key, ctx.now) for ration, key in rations]
    return role_id
