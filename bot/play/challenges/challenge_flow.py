"""Creates challenges, hosted matches and practice fights, and takes the answers to their cards."""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from bot.model.matches import ChallengeCard, MatchKind, MatchTerms, Seat, Status, StoredMatch
from bot.model.owed_posts import CardPost
from bot.play import authority, match_lookup, played_systems
from bot.play.challenges import consent, seating, terms
from bot.play.challenges.seating import Seating
from bot.play.challenges.terms import RequestedTerms
from bot.play.characters import creation, roster
from bot.play.context import Caller, Context
from bot.play.fights import referee
from bot.storage.fights import matches
from rules.errors import Refusal
from rules.practice import fair_foes
from rules.registry import SHEETLESS_MODE, SYSTEMS, all_stock, system_of, usual_mode
from rules.sheet import Sheet

LAPSES_AFTER = timedelta(days=3)


@dataclass(frozen=True)
class Player:
    user_id: int
    name: str

    def seat(self, number: int) -> Seat:
        return Seat(
            number=number, side=number, name=self.name, user_id=self.user_id, player=self.name
        )


def challenge(
    ctx: Context,
    caller: Caller,
    opponent: Player,
    *,
    character: str | None = None,
    mode: str | None = None,
    automatic: bool = False,
    requested: terms.RequestedTerms | None = None,
) -> None:
    if opponent.user_id == caller.user_id:
        raise Refusal("challenge-self")
    stored_match = draw_up_challenge(ctx, caller, character, mode, requested)
    stored_match.seats.append(opponent.seat(1))
    Seating.of(ctx, caller, stored_match).default(stored_match.seats[1])
    offer(ctx, stored_match, automatic=automatic)
    ctx.owe(stored_match, CardPost((1,)))


def draw_up_challenge(
    ctx: Context,
    caller: Caller,
    character: str | None,
    mode: str | None,
    requested: RequestedTerms | None,
) -> StoredMatch:
    """Returns a challenge that seats only the challenger, and is not yet stored."""
    requested = requested or RequestedTerms()
    mode = seating.choose_mode(ctx, caller, mode or requested.implied_mode, character)
    stored_match = draw_up(
        ctx, caller, MatchKind.CHALLENGE, mode, terms.settle(ctx, caller, mode, requested)
    )
    stored_match.seats = [Player(caller.user_id, caller.name).seat(0)]
    stored_match.seats[0].natural = seating.may_roll_natural(mode, requested.natural)
    if objection := _seat_own(ctx, caller, stored_match, character):
        raise objection
    return stored_match


def host(
    ctx: Context,
    caller: Caller,
    first: Player,
    second: Player,
    mode: str | None,
    requested: terms.RequestedTerms,
) -> None:
    """Posts the card of a regulated match, which begins once both fighters accept."""
    authority.require_moderator(ctx, caller)
    if first.user_id == second.user_id:
        raise Refusal("same-fighter-twice")
    if caller.user_id in (first.user_id, second.user_id):
        raise Refusal("own-match")
    mode, other = (
        seating.choose_mode(ctx, caller, mode or requested.implied_mode, None, each.user_id)
        for each in (first, second)
    )
    # A newcomer can roll natural dice against a sheet, so the other player may keep theirs.
    if mode == SHEETLESS_MODE and terms.has_optional_stats(other):
        mode = other
    stored_match = draw_up(
        ctx,
        caller,
        MatchKind.REGULATED,
        mode,
        terms.settle(ctx, caller, mode, requested, regulated=True),
    )
    stored_match.seats = [first.seat(0), second.seat(1)]
    for seat in stored_match.seats:
        Seating.of(ctx, caller, stored_match).default(seat)
    offer(ctx, stored_match)
    ctx.owe(stored_match, CardPost((0, 1)))


def practice(
    ctx: Context,
    caller: Caller,
    *,
    foe: str | None = None,
    character: str | None = None,
    system: str | None = None,
    automatic: bool = False,
    quiet: bool = False,
) -> Seat | None:
    """Begins a practice fight. Returns the caller's seat if they were lent a stock fighter."""
    sheet = None if foe is None else creation.stock_named(all_stock(), foe)
    system = sheet.system if sheet else system
    mode = seating.choose_mode(ctx, caller, usual_mode(system) if system else None, character)
    if not (system or character):
        mode = played_systems.default_mode(ctx.arena(caller.guild_id), mode)
    stock = system_of(mode).stock
    first = not (automatic or matches.has_practised(ctx.conn, caller.user_id))
    stored_match = draw_up(
        ctx, caller, MatchKind.PRACTICE, mode, MatchTerms(quiet=quiet, teaches=first)
    )
    own = Player(caller.user_id, caller.name).seat(0)
    stored_match.seats = [own]
    if lent := _seat_own(ctx, caller, stored_match, character):
        Seating.of(ctx, caller, stored_match).place(own, next(e for e in stock if e != sheet))
    sheet = sheet or _fair_foe(stored_match, own)
    begin_practice(ctx, caller, stored_match, sheet, automatic=automatic)
    return own if lent else None


def begin_practice(
    ctx: Context, caller: Caller, stored_match: StoredMatch, foe: Sheet, *, automatic: bool
) -> None:
    """Seats the foe against the one player of a practice match, and begins it."""
    (own,) = stored_match.seats
    theirs = Seat(number=1, side=1, name="", npc=True, ready=True, autopilot=True)
    stored_match.seats.append(theirs)
    Seating.of(ctx, caller, stored_match).place(theirs, foe)
    offer(ctx, stored_match, automatic=automatic)
    referee.begin(ctx, stored_match, caller.interaction_id)
    if stored_match.game.outcome and not automatic:
        raise Refusal("practice-stalemate", name=own.name, foe=theirs.name)


def _fair_foe(stored_match: StoredMatch, own: Seat) -> Sheet:
    system, house = stored_match.system, stored_match.rules
    points = system.total(system.complete(own.stats or {}), house, own.traits, own.pools)
    others = [each for each in system.stock if each.name != own.name]
    player = referee.as_entered(stored_match, own)
    return secrets.choice(fair_foes(stored_match.mode, house, player, points, others))


def practice_as(ctx: Context, caller: Caller, character_id: int, system: str) -> Seat | None:
    """Calls `practice` for a button, in whose id 0 and "" stand for the usual choices."""
    name = roster.own(ctx, caller, character_id).name if character_id else None
    return practice(ctx, caller, character=name, system=system if system in SYSTEMS else None)


def accept(ctx: Context, caller: Caller, match_id: int, seen: int) -> bool:
    """Accepts a challenge or a lobby. Returns False if the caller has yet to choose a fighter.

    `seen` identifies the version of the card that the caller saw, so that an old one is refused.
    """
    stored_match, seat = invited(ctx, caller, match_id)
    if seat.stats is None:
        return False
    is_lobby = stored_match.kind == MatchKind.LOBBY
    if seen != (consent.fingerprint(stored_match) if is_lobby else stored_match.card.revision):
        raise Refusal("card-changed")
    if seat.ready:
        raise Refusal("lobby-accepted" if is_lobby else "already-accepted")
    seat.ready = True
    if not is_lobby and all(each.ready for each in stored_match.seats):
        referee.begin(ctx, stored_match, caller.interaction_id)
    else:
        matches.save_seats(ctx.conn, stored_match)
        accepted = is_lobby and not consent.awaited(stored_match)
        ctx.owe(stored_match, CardPost(anew=accepted, accepted=accepted))
    return True


def decline(ctx: Context, caller: Caller, match_id: int) -> None:
    stored_match, _ = invited(ctx, caller, match_id)
    close(
        ctx,
        stored_match,
        Status.WITHDRAWN if caller.user_id == stored_match.host_id else Status.DECLINED,
    )


def withdraw(ctx: Context, caller: Caller, match_id: int) -> None:
    stored_match = match_lookup.offered(ctx, caller, match_id)
    if not (stored_match.is_hosted_by(caller.user_id) or authority.is_moderator(ctx, caller)):
        raise Refusal("not-the-host", user=stored_match.host_id)
    close(ctx, stored_match, Status.WITHDRAWN)


def close(ctx: Context, stored_match: StoredMatch, status: Status) -> None:
    stored_match.status, stored_match.ended_at, stored_match.schedule.wake_at = (
        status,
        ctx.now,
        None,
    )
    matches.save(ctx.conn, stored_match)
    ctx.owe(stored_match, CardPost())


def invited(ctx: Context, caller: Caller, match_id: int) -> tuple[StoredMatch, Seat]:
    stored_match = match_lookup.offered(ctx, caller, match_id)
    if seat := stored_match.player(caller.user_id):
        return stored_match, seat
    if stored_match.is_open:
        raise Refusal("challenge-not-taken")
    raise Refusal("not-joined" if stored_match.kind == MatchKind.LOBBY else "not-invited")


def draw_up(
    ctx: Context, caller: Caller, kind: MatchKind, mode: str, agreed: MatchTerms
) -> StoredMatch:
    """Returns a match for the caller's channel, which has no seats and is not yet stored."""
    authority.require_arena_channel(ctx, caller)
    if not agreed.thread and matches.live_in(ctx.conn, caller.channel_id):
        raise Refusal("channel-busy")
    return StoredMatch(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        parent_id=caller.parent_id,
        host_id=caller.user_id,
        kind=kind,
        mode=mode,
        created_at=ctx.now,
        terms=agreed,
        language=ctx.public_language(caller),
        card=ChallengeCard(house=terms.house_rules(ctx, caller, mode, agreed)),
    )


def offer(ctx: Context, stored_match: StoredMatch, *, automatic: bool = False) -> None:
    for seat in stored_match.seats:
        seat.autopilot |= automatic
    stored_match.automatic, stored_match.schedule.wake_at = (
        automatic,
        ctx.wake(ctx.now + LAPSES_AFTER),
    )
    matches.add(ctx.conn, stored_match)


def _seat_own(
    ctx: Context, caller: Caller, stored_match: StoredMatch, character: str | None
) -> Refusal | None:
    seat = stored_match.seats[0]
    seat.ready = True
    if character is None:
        return Seating.of(ctx, caller, stored_match).default(seat)
    Seating.of(ctx, caller, stored_match).named(seat, character)
    return None
