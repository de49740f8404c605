"""The posts that remind a player of a deadline, or say that a player is away or back."""

from bot.model.activity import Participant
from bot.model.matches import StoredMatch
from bot.play.turn_clock import AnyActivity
from bot.text.language import _
from bot.text.markup import bold, mention
from bot.text.times import moment
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.fights import post_parts
from bot.ui.message import Message


def reminder(stored_match: StoredMatch) -> Message:
    seat = stored_match.awaited
    assert seat
    assert seat.user_id
    assert stored_match.schedule.due_at
    text = _(
        "{player}, your move as {name} is due {when}: {link}",
        player=mention(seat.user_id),
        name=bold(seat.name),
        when=moment(stored_match.schedule.due_at),
        link=post_parts.address(stored_match),
    )
    return Message(
        f"{'⏰' if stored_match.clock.reminders > 1 else '🔔'} {text}", ping=[seat.user_id]
    )


def absence(stored_match: AnyActivity, seat: Participant) -> Message:
    player = mention(seat.user_id)
    if seat.away_until:
        text = _("{player} is away until {date}.", player=player, date=moment(seat.away_until, "f"))
    else:
        text = _("{player} is back.", player=player)
    if (
        stored_match.schedule.due_at
        and seat is stored_match.awaited
        and not stored_match.clock.overdue
    ):
        text += " " + _("Their move is now due {when}.", when=moment(stored_match.schedule.due_at))
    others = [
        each.user_id for each in stored_match.seats if each.user_id and each.user_id != seat.user_id
    ]
    told = " ".join(map(mention, dict.fromkeys(others)))
    return Message(f"🏖️ {text}\n-# {told}" if told else f"🏖️ {text}", ping=others)


def reply_notices(*, on: bool, note: str = "") -> Message:
    """Builds the panel that says whether a reply to someone's character pings them."""
    if on:
        state, label = _("A reply to one of your characters pings you."), _("Turn reply pings off")
    else:
        state, label = _("Replies to your characters don't ping you."), _("Turn reply pings on")
    switch = controls.button(label, Controls.REPLY_NOTICES.id(not on))
    return Message(f"{note}\n{state}".strip(), view=controls.rows([switch]))
