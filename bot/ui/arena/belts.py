"""The list of belts, and a belt's page and forms."""

import discord
from discord import ButtonStyle

from bot.model.belts import Belt, BeltCause, BeltEffect, Holder, LineEntry
from bot.play import limits
from bot.play.arena.belts import holders, management
from bot.play.arena.belts.management import BeltList, BeltPage
from bot.text.characters.honours import winner
from bot.text.language import N_, _, ngettext
from bot.text.markup import bold, escape
from bot.text.times import moment
from bot.ui import controls
from bot.ui.arena.belt_ids import BeltIds
from bot.ui.controls import Item
from bot.ui.message import GOLD, Message, fit

_VACANCIES: dict[str, str] = {
    BeltCause.STAFF: N_("Vacated by the staff"),
    BeltCause.IDLE: N_("Vacated after lying idle"),
    BeltCause.GONE: N_("Vacated when its holder left the arena"),
}


def list_button() -> Item:
    return controls.button(_("Belts"), BeltIds.LIST.id())


def listing(found: BeltList) -> Message:
    lines = [f"👑 {escape(belt.name)}: {_holder(belt, holder)}" for belt, holder in found.belts]
    empty = _("This server has no belts yet. Someone with Manage Server can make one.")
    embed = discord.Embed(title=_("Belts"), description=fit(lines) or empty, colour=GOLD)
    options = [controls.option(belt.name, str(belt.id)) for belt, _held in found.belts]
    menu = [controls.menu(_("Open a belt"), BeltIds.OPEN.id(), options)] if options else []
    new = [controls.button(_("New belt"), BeltIds.ASK_SAVE.id(0))] if found.manages else []
    return Message(embed=embed, view=controls.rows(menu, [*new, controls.home_button()]))


def page(found: BeltPage, note: str = "") -> Message:
    belt = found.belt
    held = _("Holder: {name}", name=winner(found.holder.name))
    lines = [held if belt.holder_id else _("It is vacant, so any two characters may fight for it.")]
    if belt.role_id:
        lines.append(_("Its holder gets the role {role}.", role=f"<@&{belt.role_id}>"))
    if found.is_contested:
        lines.append("⚔️ " + _("A title match is under way."))
    elif belt.wake_at:
        when = belt.wake_at if belt.warned else belt.wake_at + holders.WARNING
        lines.append(_("Without a title match, it is vacated {when}.", when=moment(when)))
    if found.line:
        lines += ["", f"**{_('Line of holders')}**", *map(_entry, found.line)]
    embed = discord.Embed(title=f"👑 {escape(belt.name)}", description=fit(lines), colour=GOLD)
    role = [_role_menu(belt)] if found.manages else []
    return Message(note, embed, controls.rows(_actions(found), role, _navigation(found)))


def _holder(belt: Belt, holder: Holder) -> str:
    return winner(holder.name) if belt.holder_id else _("vacant")


def _entry(entry: LineEntry) -> str:
    if entry.effect == BeltEffect.WON:
        defences = ngettext("{n} defence", "{n} defences", entry.defences)
        text = f"{winner(entry.name)} · {defences}"
    elif entry.effect == BeltEffect.VACATED:
        text = _(_VACANCIES[entry.cause])
    else:
        text = _("A title match does not count, since a ruling left the belt with neither fighter")
    return f"{moment(entry.happened_at, 'd')} {text}"


def _actions(found: BeltPage) -> list[Item]:
    belt = found.belt
    fight = controls.button(_("Title match"), BeltIds.CHALLENGE.id(belt.id), ButtonStyle.primary)
    buttons = [] if found.is_contested else [fight]
    if found.moderates and belt.holder_id:
        buttons.append(controls.button(_("Vacate"), BeltIds.ASK_VACATE.id(belt.id, belt.holder_id)))
    if found.manages:
        buttons.append(controls.button(_("Edit"), BeltIds.ASK_SAVE.id(belt.id)))
        buttons.append(controls.button(_("Delete"), BeltIds.ASK_DELETE.id(belt.id)))
    return buttons


def _role_menu(belt: Belt) -> Item:
    return discord.ui.RoleSelect(
        custom_id=BeltIds.ROLE.id(belt.id),
        placeholder=_("A role for its holder"),
        min_values=0,
        default_values=[discord.Object(belt.role_id)] if belt.role_id else [],
    )


def _navigation(found: BeltPage) -> list[Item]:
    turns = ((_("Previous"), -1, found.page > 0), (_("Next"), 1, found.more))
    pages = (
        controls.button(label, BeltIds.PAGE.id(found.belt.id, found.page + step))
        for label, step, is_there in turns
        if is_there
    )
    refresh = controls.button(_("Refresh"), BeltIds.PAGE.id(found.belt.id, found.page))
    return [*pages, refresh, list_button(), controls.home_button()]


def form(belt: Belt) -> discord.ui.Modal:
    days = controls.text_box("days", 3, str(belt.idle_days or ""), required=False)
    hint = _(
        "From {low} to {high}. Leave it empty for no limit.",
        low=management.FEWEST_IDLE_DAYS,
        high=management.MOST_IDLE_DAYS,
    )
    fields = [
        controls.field(_("Name"), controls.text_box("name", limits.NAME, belt.name)),
        controls.field(_("Days idle before it is vacated"), days, hint),
    ]
    return controls.form(belt.name or _("New belt"), BeltIds.SAVE.id(belt.id), fields)


def vacate_form(belt: Belt, holder_id: int) -> discord.ui.Modal:
    box = controls.text_box("reason", limits.REASON, long=True)
    reason = controls.field(_("Reason"), box, _("It is announced, and kept in the audit."))
    title = _("Vacate {belt}", belt=belt.name)
    return controls.form(title, BeltIds.VACATE.id(belt.id, holder_id), [reason])


def ask_delete(belt: Belt) -> Message:
    question = _("Delete {belt} and its line of holders for good?", belt=bold(belt.name))
    return controls.confirmation(question, _("Delete"), BeltIds.DELETE.id(belt.id))
