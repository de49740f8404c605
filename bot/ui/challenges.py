"""The challenge card, and choosing a fighter from it."""

import discord
from discord import ButtonStyle

from bot.play import limits, referee
from bot.play.lineup import Options, has_gear
from bot.storage.records import Bout, Detail, Seat, Status
from bot.text.language import N_, _, all_of
from bot.text.markup import escape, mention
from bot.text.systems import mode_name, stat_list, stat_name, wording_of
from bot.ui import controls, sheets
from bot.ui.ids import Act
from bot.ui.message import BLUE, CHOICES, GREY, Message
from rules.house import HouseRules
from rules.match import enter
from rules.registry import MODES, system_of

_CLOSED = {
    Status.DECLINED: N_("The challenge was declined."),
    Status.WITHDRAWN: N_("The challenge was withdrawn."),
    Status.LAPSED: N_("The challenge lapsed."),
}


def card(bout: Bout, detail: Detail) -> Message:
    is_open = bout.status == Status.OFFERED
    embed = discord.Embed(
        title="⚔️ " + _("Challenge: {mode}", mode=mode_name(bout.mode)),
        colour=BLUE if is_open else GREY,
    )
    if bout.automatic:
        embed.description = _("The autopilot will fight this one out for both sides.")
    for seat in bout.seats:
        embed.add_field(name=_heading(seat, is_open), value=_entry(bout, seat), inline=False)
    embed.set_footer(text=_("Match {id} · card {number}", id=bout.id, number=bout.revision + 1))
    if not is_open:
        return Message(_(_CLOSED.get(Status(bout.status), N_("The match has begun."))), embed)
    if bout.wake_at:
        embed.add_field(name=_("Lapses"), value=discord.utils.format_dt(bout.wake_at, "R"))
    ping = [user for number in detail.seats if (user := bout.seats[number].user_id)]
    return Message(_call(bout), embed, _controls(bout), ping=ping)


def picker(options: Options, accepting: bool) -> Message:
    bout, system = options.bout, system_of(options.bout.mode)
    own = [each.sheet for each in options.characters][: CHOICES - len(system.stock)]
    stock = [each for each in system.stock if each.name not in {sheet.name for sheet in own}]
    uses_sheets = MODES[bout.mode].uses_sheets
    choices = [
        controls.option(
            sheet.name if sheet in own else _("{name} (stock)", name=sheet.name),
            sheet.name,
            ", ".join(stat_list(sheet.system, sheet.stats)) if uses_sheets else "",
        )
        for sheet in own + stock
    ]
    new = _("Make a new character") if uses_sheets else _("Type a name")
    question = _("Who will you fight as in {mode}?", mode=mode_name(bout.mode))
    if len(own) < len(options.characters):
        question += " " + _("If they aren't listed, `/sheet use` brings them to the top.")
    return Message(
        question,
        view=controls.rows(
            [controls.menu(_("Choose a fighter"), Act.PICK.id(bout.id, int(accepting)), choices)],
            [
                controls.button(
                    new, Act.NEW_FIGHTER.id(bout.id, int(accepting)), ButtonStyle.primary
                )
            ],
        ),
    )


def fighter_form(bout: Bout, accepting: bool) -> discord.ui.Modal:
    if MODES[bout.mode].uses_sheets:
        fields = sheets.sheet_fields(system_of(bout.mode).key)
    else:
        fields = [controls.field(_("Name"), controls.text_box("name", limits.NAME))]
    return controls.form(_("Your fighter"), Act.SAVE_FIGHTER.id(bout.id, int(accepting)), fields)


def gear_form(bout: Bout, seat: Seat) -> discord.ui.Modal:
    system, wording, stats = system_of(bout.mode), wording_of(bout.mode), seat.stats or {}
    fields = []
    for stat in (each for each in system.stats if each.key in system.gear):
        levels = (
            controls.option(
                f"{level}: {wording.meaning({**stats, stat.key: level}, stat.key)}",
                str(level),
                chosen=level == stats[stat.key],
            )
            for level in range(stat.low, stat.high + 1)
        )
        name = stat_name(stat.key)
        fields.append(controls.field(name, controls.menu(name, stat.key, levels)))
    return controls.form(_("Gear for this fight"), Act.SAVE_GEAR.id(bout.id), fields)


def _call(bout: Bout) -> str:
    host, opponent = (mention(seat.user_id) for seat in bout.seats)
    call = _("{host} challenges {opponent}!", host=host, opponent=opponent)
    if not bout.revision:
        return call
    waiting = all_of([mention(seat.user_id) for seat in bout.seats if not seat.ready])
    return (
        call + "\n" + _("The sheets have changed. {players}, do you accept them?", players=waiting)
    )


def _heading(seat: Seat, is_open: bool) -> str:
    icon = ("✅ " if seat.ready else "⏳ ") if is_open else ""
    return icon + (_("No fighter yet") if seat.stats is None else escape(seat.name))


def _entry(bout: Bout, seat: Seat) -> str:
    if seat.stats is None:
        return _("Press Accept to make one or take a stock fighter.")
    house = bout.state.house if bout.state else HouseRules()
    setup = referee.setup(bout, house)
    summary = _("HP {hp}", hp=enter(setup, setup.entrants[seat.number]).max_hp)
    if not MODES[bout.mode].uses_sheets:
        return summary
    numbers = " · ".join(
        stat.replace(" ", "\N{NO-BREAK SPACE}")
        for stat in stat_list(system_of(bout.mode).key, seat.stats)
    )
    return f"{summary} · {wording_of(bout.mode).points(seat.stats, house)}\n{numbers}"


def _controls(bout: Bout) -> discord.ui.View | None:
    answers = [
        controls.button(_("Accept"), Act.ACCEPT.id(bout.id, bout.revision), ButtonStyle.success),
        controls.button(_("Decline"), Act.DECLINE.id(bout.id), ButtonStyle.danger),
    ]
    changes = [controls.button(_("Fighter"), Act.CHOOSE.id(bout.id))]
    if has_gear(bout.mode):
        changes.append(controls.button(_("Gear"), Act.GEAR.id(bout.id)))
    changes.append(controls.button(_("Withdraw"), Act.WITHDRAW.id(bout.id)))
    return controls.rows(answers, changes)
