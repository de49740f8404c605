"""The challenge card."""

from collections.abc import Mapping, Sequence

import discord
from discord import ButtonStyle

from bot.model.matches import Bout, MatchKind, Seat, Status
from bot.play.arena.stakes import Unrated
from bot.text import refusals
from bot.text.fights.odds import chances
from bot.text.language import N_, _, all_of
from bot.text.markup import escape, mention
from bot.text.systems import mode_name
from bot.ui import controls
from bot.ui.challenges import cards
from bot.ui.ids import Act
from bot.ui.message import Message
from rules.errors import Refusal
from rules.names import numbered
from rules.odds import Odds

_CLOSED = {
    Status.DECLINED: N_("The challenge was declined."),
    Status.WITHDRAWN: N_("The challenge was withdrawn."),
    Status.LAPSED: N_("The challenge lapsed."),
}


def card(
    bout: Bout,
    called: Sequence[int],
    odds: Odds | None,
    objections: Mapping[int, Refusal],
    unrated: Sequence[Unrated],
) -> Message:
    entries = [_entry(bout, seat, objections.get(seat.number)) for seat in bout.seats]
    if odds:
        entries.append((_("Odds on autopilot"), _odds(bout, odds)))
    entries += cards.stakes_entry(bout, unrated)
    title = N_("Regulated match: {mode}") if bout.regulated else N_("Challenge: {mode}")
    embed = cards.frame(bout, _(title, mode=mode_name(bout.mode)), entries)
    ping = [user for number in called if (user := bout.seats[number].user_id)]
    if bout.status == Status.OFFERED:
        return Message(_call(bout), embed, _controls(bout), ping=ping)
    if bout.kind == MatchKind.TOURNAMENT:
        players = all_of([mention(user) for user in ping])
        return Message(
            _("{players}, your tournament match begins.", players=players), embed, ping=ping
        )
    return Message(_(_CLOSED.get(Status(bout.status), N_("The match has begun."))), embed)


def _call(bout: Bout) -> str:
    first, second = (mention(seat.user_id) for seat in bout.seats)
    if bout.regulated:
        host = mention(bout.host_id)
        call = _(
            "{host} calls {first} and {second} to a match.", host=host, first=first, second=second
        )
    else:
        call = _("{host} challenges {opponent}!", host=first, opponent=second)
    if not bout.revision:
        return call
    waiting = all_of([mention(seat.user_id) for seat in bout.seats if not seat.ready])
    return (
        call + "\n" + _("The sheets have changed. {players}, do you accept them?", players=waiting)
    )


def _odds(bout: Bout, odds: Odds) -> str:
    lines = [escape(line) for line in chances(odds, numbered(bout.names))]
    plain = [mode.key for mode in bout.system.modes if not mode.uses_sheets]
    even = all(0.45 <= chance <= 0.55 for chance in (odds.first, odds.second))
    agreed = bout.terms.counted or any(seat.natural for seat in bout.seats)
    if even and plain and bout.mode not in plain and bout.status == Status.OFFERED and not agreed:
        advice = _("Evenly matched: {mode} would suit you.", mode=mode_name(plain[0]))
        lines.append(f"💡 {advice} " + _("So would counting only some Aspects, with `aspects`."))
    return "\n".join(lines)


def _entry(bout: Bout, seat: Seat, objection: Refusal | None) -> tuple[str, str]:
    icon = ("✅ " if seat.ready else "⏳ ") if bout.status == Status.OFFERED else ""
    if objection:
        return icon + escape(seat.name), refusals.word(objection, escape)
    if seat.stats is None:
        return icon + _("No fighter yet"), _("Press Accept to choose or make one.")
    return icon + escape(seat.name), cards.sheet_entry(bout, seat)


def _controls(bout: Bout) -> discord.ui.View | None:
    answers = [
        controls.button(_("Accept"), Act.ACCEPT.id(bout.id, bout.revision), ButtonStyle.success),
        controls.button(_("Decline"), Act.DECLINE.id(bout.id), ButtonStyle.danger),
    ]
    withdraw = controls.button(_("Withdraw"), Act.WITHDRAW.id(bout.id))
    return controls.rows(answers, [*cards.change_buttons(bout), withdraw])
