"""Shows moderators the calls that wait on them, and closes one with a note."""

from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from bot.model.disputes import Dispute, DisputeStatus
from bot.model.matches import StoredMatch
from bot.model.scenes import Scene
from bot.play import authority
from bot.play.arena.moderation import audit_log, ruling_target
from bot.play.context import Caller, Context
from bot.play.disputes import calls
from bot.storage.arena import disputes, tournaments
from rules.errors import Refusal

MOST_LISTED = 25
# More calls are read than are listed, since the moderator may have a part in some.
_MOST_READ = 2 * MOST_LISTED


@dataclass(frozen=True)
class OpenCall:
    """A call as its caller or a moderator reads it."""

    dispute: Dispute
    now: datetime
    has_moderator_role: bool
    # Only a moderator's copy has the names of those who take part, by their user ids.
    players: dict[int, str] | None = None


def waiting(ctx: Context, caller: Caller) -> list[Dispute]:
    """Returns the oldest calls that this moderator may settle."""
    authority.require_moderator(ctx, caller)
    oldest = disputes.waiting(ctx.conn, caller.guild_id, ctx.now - calls.LIFETIME, _MOST_READ)
    return list(islice((each for each in oldest if _may_settle(ctx, caller, each)), MOST_LISTED))


def read(ctx: Context, caller: Caller, dispute_id: int) -> OpenCall:
    dispute = calls.find_open(ctx, caller, dispute_id)
    has_role = ctx.arena(caller.guild_id).moderator_role_id is not None
    if dispute.user_id == caller.user_id:
        return OpenCall(dispute, ctx.now, has_role)
    seats = _require_impartial(ctx, caller, dispute).seats
    players = {each.user_id: each.player or each.name for each in seats if each.user_id}
    return OpenCall(dispute, ctx.now, has_role, {dispute.user_id: dispute.player} | players)


def to_settle(ctx: Context, caller: Caller, dispute_id: int) -> Dispute:
    dispute = calls.find_open(ctx, caller, dispute_id)
    _require_impartial(ctx, caller, dispute)
    return dispute


def settle(ctx: Context, caller: Caller, dispute_id: int, note: str) -> None:
    dispute = to_settle(ctx, caller, dispute_id)
    ruling = audit_log.note(
        ctx,
        caller,
        "call-closed",
        note,
        match_id=dispute.match_id,
        subject=dispute.player,
        user_id=dispute.user_id,
    )
    if not ruling.reason:
        raise Refusal("call-needs-note")
    calls.close(ctx, dispute, DisputeStatus.SETTLED, ruling.id)


def _may_settle(ctx: Context, caller: Caller, dispute: Dispute) -> bool:
    try:
        _require_impartial(ctx, caller, dispute)
    except Refusal:
        return False
    return True


def _require_impartial(ctx: Context, caller: Caller, dispute: Dispute) -> StoredMatch | Scene:
    """Returns what the dispute is about, if the caller is a moderator with no part in it."""
    if not authority.is_moderator(ctx, caller):
        raise Refusal("call-is-anothers", user=dispute.user_id)
    activity = calls.activity_of(ctx, dispute.match_id, dispute.scene_id)
    assert activity, "a call is deleted along with its match or scene"
    if caller.user_id in {dispute.user_id, *calls.parties(activity)}:
        raise Refusal("own-dispute")
    if dispute.match_id and (tournament := tournaments.of_match(ctx.conn, dispute.match_id)):
        ruling_target.require_impartial(caller, tournament)
    return activity
