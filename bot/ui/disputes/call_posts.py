"""The posts that tell of a call for a moderator. None of them has the caller's words."""

from bot.model.arena import Ruling
from bot.model.disputes import Dispute
from bot.text.language import _
from bot.text.markup import escape, mention
from bot.text.times import moment
from bot.ui import controls
from bot.ui.dispute_ids import DisputeControls
from bot.ui.disputes.call_panels import summary
from bot.ui.message import Message


def called(dispute: Dispute, role_id: int | None) -> Message:
    lines = [_("{user} has called a moderator.", user=mention(dispute.user_id))]
    if dispute.holds_until:
        lines.append(
            _(
                "The clock stands still, and goes on {when} at the latest.",
                when=moment(dispute.holds_until),
            )
        )
    return _to_staff(dispute, " ".join(lines), role_id)


def log_entry(dispute: Dispute, role_id: int | None) -> Message:
    return _to_staff(dispute, summary(dispute), role_id)


def withdrawn(dispute: Dispute) -> Message:
    user = mention(dispute.user_id)
    return Message("⚖️ " + _("{user} has withdrawn their call for a moderator.", user=user))


def settled(dispute: Dispute, ruling: Ruling) -> Message:
    text = _(
        "{moderator} has closed the call by {user}: {note}",
        moderator=escape(ruling.moderator),
        user=mention(dispute.user_id),
        note=escape(ruling.reason),
    )
    return Message(f"⚖️ {text}", ping=[dispute.user_id])


def _to_staff(dispute: Dispute, text: str, role_id: int | None) -> Message:
    read = controls.button(_("Read the call"), DisputeControls.READ_CALL.id(dispute.id))
    return Message(
        f"<@&{role_id}> ⚖️ {text}" if role_id else f"⚖️ {text}",
        view=controls.rows([read]),
        ping_roles=[role_id] if role_id else [],
    )
