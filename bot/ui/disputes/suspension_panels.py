"""The staff's panels for suspensions from rated play, and the letters that tell a member."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.model.account import Letter
from bot.model.disputes import Suspension
from bot.play import limits
from bot.play.arena.moderation.rated_play import REINSTATED
from bot.text.language import _
from bot.text.markup import bold, escape, mention
from bot.text.times import moment
from bot.ui import controls
from bot.ui.dispute_ids import DisputeControls
from bot.ui.message import BLUE, Message, fit


def listing(suspended: Sequence[Suspension], done: str = "") -> Message:
    embed = discord.Embed(
        title=_("Suspended from rated play"),
        description=fit([_line(each) for each in suspended]) or _("Nobody is suspended."),
        colour=BLUE,
    )
    menu = controls.member_menu(_("Suspend or reinstate"), DisputeControls.SUSPENSION_OF.id())
    return Message(done, embed, controls.rows([menu], [controls.home_button()]))


def of_member(member_id: int, suspension: Suspension | None) -> Message:
    label = _("Change the suspension") if suspension else _("Suspend from rated play")
    buttons = [
        controls.button(label, DisputeControls.ASK_SUSPEND.id(member_id), ButtonStyle.danger)
    ]
    if suspension:
        lift = DisputeControls.LIFT_SUSPENSION.id(member_id)
        buttons.append(controls.button(_("Lift the suspension"), lift))
    buttons.append(controls.button(_("Go back"), DisputeControls.SUSPENSIONS.id()))
    state = (
        _line(suspension) if suspension else _("{user} is not suspended.", user=mention(member_id))
    )
    return Message(f"{state}\n{_effect()}", view=controls.rows(buttons))


def form(member_id: int) -> discord.ui.Modal:
    fields = [
        controls.field(
            _("Reason"),
            controls.text_box("reason", limits.REASON, long=True),
            _("The member is told this privately, and it is kept in the audit."),
        ),
        controls.field(
            _("For how long?"),
            controls.text_box("length", 30, required=False),
            _("Such as 3 days or 2 weeks. If you leave it empty, it lasts until it is lifted."),
        ),
    ]
    title = _("Suspend from rated play")
    return controls.form(title, DisputeControls.SUSPEND.id(member_id), fields)


def letter(told: Letter) -> Message:
    server = bold(told.name)
    if told.kind == REINSTATED:
        return Message(_("Your suspension from rated play in {server} is lifted.", server=server))
    lines = [
        _("A moderator of {server} has suspended you from rated play.", server=server),
        _("Reason: {reason}", reason=escape(told.text)),
        _("It ends {when}.", when=moment(told.until))
        if told.until
        else _("It lasts until a moderator lifts it."),
        _effect(),
    ]
    return Message("\n".join(lines))


def _effect() -> str:
    return _("A suspended member can still fight, but unrated, and cannot enter tournaments.")


def _line(suspension: Suspension) -> str:
    user = mention(suspension.member_id)
    if suspension.until:
        return _("{user} is suspended until {when}.", user=user, when=moment(suspension.until, "f"))
    return _("{user} is suspended until further notice.", user=user)
