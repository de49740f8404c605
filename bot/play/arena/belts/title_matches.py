"""Puts a belt at stake in a duel, and enters the duel's result in the belt's line."""

from dataclasses import replace

from bot.model.belts import Belt, BeltCause, BeltEffect, BeltEvent, BeltNews
from bot.model.matches import MatchKind, Status, StoredMatch
from bot.model.owed_posts import CardPost
from bot.play.arena.belts import holders, management
from bot.play.arena.ladder import unrated_reasons
from bot.play.challenges import challenge_flow, open_challenges
from bot.play.challenges.challenge_flow import Player
from bot.play.challenges.seating import Seating
from bot.play.challenges.terms import RequestedTerms
from bot.play.characters import public_view
from bot.play.context import Caller, Context
from bot.play.signals import MatchBegan, MatchEnded, ResultChanged
from bot.storage.arena import belts
from bot.storage.characters import characters
from bot.storage.fights import matches
from rules.errors import Refusal
from rules.events import NO_CONTEST

_DUELS = (MatchKind.CHALLENGE, MatchKind.REGULATED)


def on_card(ctx: Context, stored_match: StoredMatch) -> list[Belt]:
    """Returns the server's belts, if this is a card on which one is or could be at stake."""
    may_stake = stored_match.status == Status.OFFERED and not stored_match.automatic
    if stored_match.kind in _DUELS and (may_stake or stored_match.terms.belt_id):
        return belts.of_server(ctx.conn, stored_match.guild_id)
    return []


def choices(ctx: Context, caller: Caller, match_id: int) -> tuple[StoredMatch, list[Belt]]:
    stored_match, _seat = challenge_flow.invited(ctx, caller, match_id)
    return stored_match, on_card(ctx, stored_match)


def stake(ctx: Context, caller: Caller, match_id: int, belt_id: int | None) -> None:
    """Puts a belt at stake or takes it off the card, and asks for the other player's consent."""
    stored_match, own = challenge_flow.invited(ctx, caller, match_id)
    if belt_id == stored_match.terms.belt_id:
        raise Refusal("no-change")
    if belt_id:
        _require_eligible(ctx, management.get(ctx, caller, belt_id), stored_match)
    stored_match.terms = replace(stored_match.terms, belt_id=belt_id)
    stored_match.card.revision += 1
    others = [seat for seat in stored_match.seats if seat is not own]
    asked = tuple(seat.number for seat in others if seat.ready)
    for seat in others:
        seat.ready = False
    matches.save(ctx.conn, stored_match)
    matches.save_seats(ctx.conn, stored_match)
    ctx.owe(stored_match, CardPost(asked))


def challenge(ctx: Context, caller: Caller, belt_id: int, requested: RequestedTerms) -> None:
    """Challenges the holder. For a vacant belt or the caller's own, anyone is challenged."""
    belt = management.get(ctx, caller, belt_id)
    holder = characters.get(ctx.conn, belt.guild_id, belt.holder_id or 0)
    won_in = matches.get(ctx.conn, belts.winning_match(ctx.conn, belt.id) or 0) if holder else None
    mode = won_in.mode if won_in else None
    if holder is None or holder.user_id == caller.user_id:
        name = holder.name if holder else None
        stored_match = open_challenges.post(
            ctx, caller, character=name, mode=mode, requested=requested
        )
    elif public_view.is_hidden(holder):
        raise Refusal("belt-holder-hidden", name=belt.name)
    else:
        stored_match = challenge_flow.draw_up_challenge(ctx, caller, None, mode, requested)
        earlier = won_in.player(holder.user_id) if won_in else None
        seat = Player(holder.user_id, (earlier and earlier.player) or holder.public_name).seat(1)
        stored_match.seats.append(seat)
        Seating.for_seat(ctx, stored_match, seat).place(seat, holder)
        challenge_flow.offer(ctx, stored_match)
        ctx.owe(stored_match, CardPost((1,)))
    _require_eligible(ctx, belt, stored_match)
    stored_match.terms = replace(stored_match.terms, belt_id=belt.id)
    matches.save(ctx.conn, stored_match)


def begin(ctx: Context, signal: MatchBegan) -> None:
    """Checks the belt again, since it may have changed hands while the card waited."""
    stored_match = signal.stored_match
    if belt := belts.get(ctx.conn, stored_match.terms.belt_id):
        _require_eligible(ctx, belt, stored_match)
        belt.channel_id, belt.language = stored_match.channel_id, stored_match.language
        first, second = stored_match.seats
        event = BeltEvent(
            belt_id=belt.id,
            cause=BeltCause.LIVE,
            happened_at=ctx.now,
            match_id=stored_match.id,
            first_id=first.character_id,
            second_id=second.character_id,
        )
        holders.record(ctx, belt, event)


def follow_result(ctx: Context, signal: MatchEnded | ResultChanged) -> None:
    stored_match = signal.stored_match
    belt = belts.get(ctx.conn, stored_match.terms.belt_id)
    if not (belt and (event := belts.event_of(ctx.conn, stored_match.id))):
        return
    is_first_result, before = event.cause == BeltCause.LIVE, belt.holder_id
    if is_first_result:
        # A match takes its place when it first ends, after any vacancy that arose meanwhile.
        event.happened_at = ctx.now
        belts.move_to_end(ctx.conn, event)
    _read_result(stored_match, event)
    holders.record(ctx, belt, event)
    is_news = isinstance(signal, MatchEnded) and event == belts.latest_event(ctx.conn, belt.id)
    if is_news and event.effect in (BeltEffect.WON, BeltEffect.DEFENDED):
        holders.restart_clock(ctx, belt)
        belts.save(ctx.conn, belt)
        _announce(ctx, belt, event.effect, stored_match)
    elif is_news and event.effect == BeltEffect.UNCOUNTED:
        _announce(ctx, belt, event.effect, stored_match)
    elif belt.holder_id != before:
        _announce(ctx, belt, "corrected" if belt.holder_id else "unheld", stored_match)
    holders.vacate_if_gone(ctx, belt)


def _announce(ctx: Context, belt: Belt, what: str, stored_match: StoredMatch) -> None:
    news = BeltNews(belt.id, what, belt.holder_id, fought_in=stored_match.channel_id)
    holders.announce(ctx, belt, news)


def _read_result(stored_match: StoredMatch, event: BeltEvent) -> None:
    outcome, event.winner_id = stored_match.game.outcome, None
    if outcome is None:
        event.cause = BeltCause.REOPENED
    elif outcome.reason in NO_CONTEST:
        event.cause = BeltCause.VOID
    else:
        event.cause = BeltCause.DECIDED
        first, second = stored_match.seats[:2]
        by_side = {first.side: event.first_id, second.side: event.second_id}
        event.winner_id = None if outcome.winner is None else by_side.get(outcome.winner)


def _require_eligible(ctx: Context, belt: Belt, stored_match: StoredMatch) -> None:
    """Refuses a duel that cannot be for this belt. A seat that has no fighter yet is let pass."""
    if belts.is_contested(ctx.conn, belt.id):
        raise Refusal("belt-contested", name=belt.name)
    chosen = [seat for seat in stored_match.seats if seat.stats is not None]
    fighters = [seat.character_id for seat in chosen]
    may_hold = all(each and holders.can_hold(ctx, belt, each) for each in fighters)
    if not may_hold or public_view.seats_anyone_hidden(ctx, chosen):
        raise Refusal("belt-needs-characters")
    if belt.holder_id and belt.holder_id not in fighters:
        raise Refusal("belt-needs-holder", name=belt.name)
    flaws = {each.flaw for each in unrated_reasons.foreseen(ctx, stored_match)}
    is_rated = not stored_match.unrated_by_terms and flaws <= {"repeat-possible"}
    if stored_match.kind not in _DUELS or not is_rated:
        raise Refusal("belt-needs-rated")
