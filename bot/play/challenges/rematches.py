"""Offers a finished match again, to the same players, on the same terms and with today's sheets."""

from contextlib import suppress
from dataclasses import replace

from bot.model.matches import ALONE, TEAMS, MatchKind, MatchTerms, Seat, Status, StoredMatch
from bot.model.owed_posts import CardPost
from bot.play import match_lookup
from bot.play.challenges import challenge_flow
from bot.play.challenges.challenge_flow import Player
from bot.play.challenges.seating import Seating
from bot.play.characters.public_view import is_hidden
from bot.play.context import Caller, Context
from bot.storage.characters import characters
from bot.storage.fights import matches
from rules import names
from rules.errors import Refusal
from rules.sheet import Sheet


def is_possible(stored_match: StoredMatch) -> bool:
    """Tells whether players could have arranged this match alone, and so can repeat it."""
    if stored_match.kind == MatchKind.PRACTICE:
        return True
    needs_game_master = stored_match.system.lobby_switch in stored_match.terms.agreed
    return not (
        stored_match.regulated
        or stored_match.terms.scene_id
        or stored_match.game_master
        or needs_game_master
        or any(seat.npc for seat in stored_match.seats)
    )


def ask(ctx: Context, caller: Caller, match_id: int, *, thread: bool) -> StoredMatch | None:
    """Posts the card of a rematch, or begins another practice match.

    A match has one rematch. If it has one already, this returns it for the caller to go to.
    """
    old = match_lookup.stored_match(ctx, caller, match_id)
    if not old.player(caller.user_id):
        raise Refusal("rematch-not-yours")
    if old.status != Status.OVER or not is_possible(old):
        raise Refusal("stale-control")
    if any(seat.user_id is None and not seat.npc for seat in old.seats):
        raise Refusal("rematch-player-gone")
    new = matches.get(ctx.conn, old.rematch_id) if old.rematch_id else None
    if new and new.status == Status.OFFERED and _is_accepted_by_asking(caller, old, new):
        challenge_flow.accept(ctx, caller, new.id, new.card.revision)
        return None
    if new and (new.state or new.status == Status.OFFERED):
        return new
    if old.kind == MatchKind.PRACTICE:
        new = _practise_again(ctx, caller, old)
    else:
        new = _offer_again(ctx, caller, old, thread)
    old.rematch_id = new.id
    matches.save(ctx.conn, old)
    return None


def _is_accepted_by_asking(caller: Caller, old: StoredMatch, new: StoredMatch) -> bool:
    """Tells whether the caller is asked for the very duel that they are asking for themselves.

    They may not have seen its card, so its sheets and rules must be those that they just played,
    and no belt may be at stake.
    """
    seat = new.player(caller.user_id)
    return (
        new.kind == MatchKind.CHALLENGE
        and bool(seat and not seat.ready)
        and not new.terms.belt_id
        and replace(new.rules, abilities="") == old.rules
        and _sheets(new) == _sheets(old)
    )


def _sheets(stored_match: StoredMatch) -> dict[int | None, tuple[object, ...]]:
    return {
        seat.user_id: (seat.character_id, seat.stats, seat.traits, seat.pools, seat.natural)
        for seat in stored_match.seats
    }


def _offer_again(ctx: Context, caller: Caller, old: StoredMatch, thread: bool) -> StoredMatch:
    new = challenge_flow.draw_up(
        ctx, caller, MatchKind(old.kind), old.mode, _same_terms(old.terms, thread)
    )
    # Whoever asks is the challenger, and the challenger has the first seat.
    for before in sorted(old.seats, key=lambda seat: seat.user_id != caller.user_id):
        seat = _seat_again(ctx, caller, new, before)
        if old.kind == MatchKind.LOBBY:
            seat.side, seat.chose_side = before.side if before.side < TEAMS else ALONE, True
    challenge_flow.offer(ctx, new, automatic=old.automatic)
    ctx.owe(new, CardPost(tuple(seat.number for seat in new.seats[1:])))
    return new


def _practise_again(ctx: Context, caller: Caller, old: StoredMatch) -> StoredMatch:
    terms = MatchTerms(quiet=old.terms.quiet)
    new = challenge_flow.draw_up(ctx, caller, MatchKind.PRACTICE, old.mode, terms)
    player, foe = old.seats[:2]
    _seat_again(ctx, caller, new, player)
    challenge_flow.begin_practice(ctx, caller, new, _stock(new, foe), automatic=old.automatic)
    return new


def _same_terms(terms: MatchTerms, thread: bool) -> MatchTerms:
    """Keeps how the match was fought, and leaves out who could take it and what was at stake."""
    return MatchTerms(
        deadline=terms.deadline,
        timeout=terms.timeout,
        thread=thread,
        teams=terms.teams,
        min_words=terms.min_words,
        max_words=terms.max_words,
        counted=terms.counted,
        agreed=terms.agreed,
        is_rematch=True,
    )


def _seat_again(ctx: Context, caller: Caller, new: StoredMatch, before: Seat) -> Seat:
    """Adds a player's seat, with the same fighter if they can still fight, or else the usual one.

    The other players choose on the card if they are left with nobody, but the caller is refused.
    """
    is_caller = before.user_id == caller.user_id
    player = Player(before.user_id or 0, caller.name if is_caller else before.player or before.name)
    seat = player.seat(len(new.seats))
    seat.natural, seat.ready = before.natural, is_caller
    new.seats.append(seat)
    seating = Seating.of(ctx, caller, new) if is_caller else Seating.for_seat(ctx, new, seat)
    character = characters.get(ctx.conn, new.guild_id, before.character_id or 0)
    with suppress(Refusal):
        if character is None:
            named = Sheet(before.name, new.system.key, {}, before.traits)
            seating.place(seat, _stock(new, before) if new.uses_sheet(seat) else named)
        elif is_caller or not is_hidden(character):
            seating.place(seat, character)
    if seat.stats is None and (objection := seating.default(seat)) and is_caller:
        raise objection
    return seat


def _stock(new: StoredMatch, before: Seat) -> Sheet:
    """Returns the stock fighter who had a seat. A namesake's number is not part of the name."""
    stock = new.system.stock
    for name in (before.name, before.name.rpartition(" ")[0]):
        if sheet := names.find(name, stock, lambda each: each.name):
            return sheet
    raise Refusal("character-gone")
