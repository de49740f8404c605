"""What needs every player's own consent."""

from bot.play import access, referee
from bot.play.access import Ref
from bot.play.context import Caller, Context
from bot.storage import matches
from bot.storage.records import Bout, Detail, Proposal, Seat
from rules.actions import End
from rules.errors import Refusal

DRAW = "draw"


def propose(ctx: Context, caller: Caller, ref: Ref, kind: str) -> None:
    """Makes a proposal, or agrees to the same one if it already stands."""
    bout, _ = access.fighter(ctx, caller, ref)
    standing = bout.proposal if bout.proposal and bout.proposal.kind == kind else None
    agreed = standing.agreed if standing else ()
    own = tuple(seat.number for seat in bout.seats_of(caller.user_id))
    if own[0] in agreed:
        raise Refusal("already-agreed")
    bout.proposal = Proposal(kind, bout.match.decision, agreed + own)
    if not undecided(bout):
        referee.advance(ctx, bout, caller.interaction_id, End(None, "agreed"))
        return
    matches.save(ctx.conn, bout)
    ctx.owe(bout, "proposal", Detail(what=kind, seats=own[:1], last_step=bout.step))


def agree(ctx: Context, caller: Caller, ref: Ref, kind: str) -> None:
    _standing(ctx, caller, ref, kind)
    propose(ctx, caller, ref, kind)


def refuse(ctx: Context, caller: Caller, ref: Ref, kind: str) -> None:
    bout, seat = _standing(ctx, caller, ref, kind)
    bout.proposal = None
    matches.save(ctx.conn, bout)
    detail = Detail(what=f"{kind}-refused", seats=(seat.number,), last_step=bout.step)
    ctx.owe(bout, "notice", detail)


def undecided(bout: Bout) -> list[Seat]:
    """The players still to agree. Being on autopilot agrees to nothing."""
    assert bout.proposal
    seats = [bout.seats[number] for number in bout.match.standing]
    return [seat for seat in seats if seat.user_id and seat.number not in bout.proposal.agreed]


def _standing(ctx: Context, caller: Caller, ref: Ref, kind: str) -> tuple[Bout, Seat]:
    bout, seat = access.fighter(ctx, caller, Ref(ref.match_id))
    proposal = bout.proposal
    if not proposal or (proposal.kind, proposal.decision) != (kind, ref.decision):
        raise Refusal("proposal-gone")
    return bout, seat
