"""Proposals that need every player's own consent: a draw, and taking a move back."""

from bot.model.matches import Proposal, Seat, StoredMatch
from bot.model.owed_posts import Notice, Proposed
from bot.play import match_lookup
from bot.play.context import Caller, Context
from bot.play.fights import history, referee
from bot.play.match_lookup import MatchRef
from bot.storage.arena import audit
from bot.storage.fights import matches
from rules.actions import End, Undo
from rules.errors import Refusal
from rules.records import log

DRAW = "draw"
UNDO = "undo"


def propose(ctx: Context, caller: Caller, ref: MatchRef, kind: str) -> None:
    """Makes a proposal, or agrees to the same one if it already stands."""
    stored_match, own = _voter(ctx, caller, ref, kind)
    if stored_match.game.paused:
        raise Refusal("paused")
    number, move = _last_move(ctx, stored_match) if kind == UNDO else (0, None)
    action = Undo(number) if move else End(None, "agreed")
    agreed = (
        stored_match.vote.proposal.agreed
        if stored_match.vote.proposal and stored_match.vote.proposal.kind == kind
        else ()
    )
    if own[0] in agreed:
        raise Refusal("already-agreed")
    stored_match.vote.proposal = Proposal(kind, stored_match.game.decision, agreed + own)
    if not undecided(stored_match):
        referee.advance(ctx, stored_match, caller.interaction_id, action)
        return
    matches.save(ctx.conn, stored_match)
    mover = getattr(move, "seat", own[0])
    ctx.owe(stored_match, Proposed(kind, stored_match.vote.proposal.agreed[0], mover))


def agree(ctx: Context, caller: Caller, ref: MatchRef, kind: str) -> None:
    _require_open_proposal(ctx, caller, ref, kind)
    propose(ctx, caller, ref, kind)


def refuse(ctx: Context, caller: Caller, ref: MatchRef, kind: str) -> None:
    stored_match, own = _require_open_proposal(ctx, caller, ref, kind)
    stored_match.vote.proposal = None
    matches.save(ctx.conn, stored_match)
    ctx.owe(stored_match, Notice(f"{kind}-refused", own[:1]))


def undecided(stored_match: StoredMatch) -> list[Seat]:
    """Returns the players who have yet to agree. Being on autopilot or away agrees to nothing."""
    assert stored_match.vote.proposal
    voters = _voters(stored_match, stored_match.vote.proposal.kind)
    return [seat for seat in voters if seat.number not in stored_match.vote.proposal.agreed]


def _voters(stored_match: StoredMatch, kind: str) -> list[Seat]:
    # An undo can put a fallen fighter back on their feet, so it is their business too.
    seats = (
        stored_match.cast
        if kind == UNDO
        else [stored_match.seats[each] for each in stored_match.game.standing]
    )
    return [seat for seat in seats if seat.user_id]


def _voter(
    ctx: Context, caller: Caller, ref: MatchRef, kind: str
) -> tuple[StoredMatch, tuple[int, ...]]:
    stored_match = match_lookup.live(ctx, caller, ref)
    own = tuple(
        seat.number for seat in _voters(stored_match, kind) if seat.user_id == caller.user_id
    )
    if not own:
        raise Refusal("fighter-out" if stored_match.seats_of(caller.user_id) else "not-in-match")
    return stored_match, own


def _require_open_proposal(
    ctx: Context, caller: Caller, ref: MatchRef, kind: str
) -> tuple[StoredMatch, tuple[int, ...]]:
    stored_match, own = _voter(ctx, caller, ref, kind)
    proposal = stored_match.vote.proposal
    if not proposal or (proposal.kind, proposal.decision) != (kind, ref.decision):
        raise Refusal("proposal-gone")
    return stored_match, own


def _last_move(ctx: Context, stored_match: StoredMatch) -> tuple[int, log.Entry]:
    ((number, move),) = history.undoable(ctx, stored_match, 1)
    if number in audit.moderators_by_step(ctx.conn, stored_match.id):
        raise Refusal("ruling-stands")
    return number, move
