"""The forms and private panels of a call for a moderator."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.model.disputes import Dispute
from bot.play import limits
from bot.play.disputes.calls import LONGEST_TEXT
from bot.play.disputes.settling import OpenCall
from bot.text.language import _
from bot.text.markup import escape, mention
from bot.text.times import moment
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.dispute_ids import DisputeControls
from bot.ui.message import GOLD, Message, fit


def call_form(match_id: int, scene_id: int) -> discord.ui.Modal:
    field = controls.field(
        _("What is the dispute about?"),
        controls.text_box("text", LONGEST_TEXT, long=True),
        _("Only moderators with no part in it read this. The channel sees that you called."),
    )
    return controls.form(
        _("Call a moderator"), DisputeControls.CALL.id(match_id, scene_id), [field]
    )


def close_form(dispute: Dispute) -> discord.ui.Modal:
    field = controls.field(
        _("What have you decided?"),
        controls.text_box("note", limits.REASON, long=True),
        _("This is posted where the call was made, and kept in the audit."),
    )
    return controls.form(_("Close the call"), DisputeControls.CLOSE_CALL.id(dispute.id), [field])


def for_caller(call: OpenCall, *, in_private_thread: bool) -> Message:
    lines = [_("Your call is before the moderators."), _clock_line(call)]
    if not call.has_moderator_role:
        lines.append(
            _(
                "This server has no moderators' role, so nobody is pinged. Whoever manages the "
                "server finds your call in `/start`, so tell one of them."
            )
        )
    if in_private_thread:
        lines.append(_("This thread is private. Mention a moderator here to let them read it."))
    withdraw = DisputeControls.WITHDRAW_CALL.id(call.dispute.id)
    view = controls.rows([controls.button(_("Withdraw the call"), withdraw)])
    return Message("\n".join(lines), _words(call.dispute), view)


def for_moderator(call: OpenCall, *, sees_place: bool) -> Message:
    dispute = call.dispute
    lines = [summary(dispute), _clock_line(call)]
    close = DisputeControls.ASK_CLOSE_CALL.id(dispute.id)
    buttons = [controls.button(_("Close the call"), close, ButtonStyle.primary)]
    players = call.players or {}
    if not sees_place:
        players = {dispute.user_id: dispute.player}
        lines.append(
            _("That place is private. Ask the caller to let you in, and use `/start` there.")
        )
    elif dispute.match_id:
        buttons.append(controls.button(_("Make a ruling"), Controls.MASTER.id(dispute.match_id)))
    elif dispute.scene_id:
        buttons.append(controls.button(_("Make a ruling"), Controls.SCENE.id(dispute.scene_id)))
    options = (controls.option(name, str(user_id)) for user_id, name in players.items())
    menu = controls.menu(_("Suspend from rated play"), DisputeControls.SUSPENSION_OF.id(), options)
    back = controls.button(_("Go back"), DisputeControls.CALLS.id())
    return Message("\n".join(lines), _words(dispute), controls.rows(buttons, [menu], [back]))


def queue(waiting: Sequence[Dispute], done: str = "") -> Message:
    lines = [f"{number}. {summary(each)}" for number, each in enumerate(waiting, 1)]
    embed = discord.Embed(
        title=_("Calls for a moderator"),
        description=fit(lines) or _("No call is waiting."),
        colour=GOLD,
    )
    options = [
        controls.option(f"{number}. {each.player}", str(each.id))
        for number, each in enumerate(waiting, 1)
    ]
    menu = [controls.menu(_("Read the call"), DisputeControls.READ_CALL.id(), options)]
    return Message(done, embed, controls.rows(menu if waiting else [], [controls.home_button()]))


def summary(dispute: Dispute) -> str:
    return _(
        "{user} called a moderator to {channel} {when}.",
        user=mention(dispute.user_id),
        channel=f"<#{dispute.channel_id}>",
        when=moment(dispute.created_at),
    )


def _clock_line(call: OpenCall) -> str:
    until = call.dispute.holds_until
    if until and until > call.now:
        return _("The clock stands still, and goes on {when} at the latest.", when=moment(until))
    return _("This call is not stopping the clock.")


def _words(dispute: Dispute) -> discord.Embed:
    return discord.Embed(description="\n".join(map(escape, dispute.text.split("\n"))), colour=GOLD)
