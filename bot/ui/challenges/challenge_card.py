"""The card that shows a challenge between two players, with its Accept and Decline buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import discord
from discord import ButtonStyle

from bot.model.belts import Belt
from bot.model.match_view import MatchView
from bot.model.matches import MatchKind, Seat, Status, StoredMatch
from bot.model.rivalries import HeadToHead
from bot.play.arena.ladder.unrated_reasons import Unrated
from bot.play.challenges import open_challenges
from bot.text import refusals
from bot.text.characters import careers
from bot.text.fights.odds import chances
from bot.text.language import N_, _, all_of, ngettext
from bot.text.markup import escape, mention
from bot.text.systems import mode_name, wording_of
from bot.ui import controls
from bot.ui.challenges import cards
from bot.ui.challenges.stakes import stake_button, stake_entry
from bot.ui.control_ids import Controls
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
    stored_match: StoredMatch,
    called: Sequence[int],
    odds: Odds | None,
    objections: Mapping[int, Refusal],
    unrated: Sequence[Unrated],
    record: HeadToHead,
    belts: Sequence[Belt] = (),
) -> Message:
    view = MatchView.of(stored_match)
    entries = [_entry(view, seat, objections.get(seat.number)) for seat in view.seats]
    if record.meetings:
        challenger = escape(view.seats[0].player or view.seats[0].name)
        entries.append((_("Head to head"), f"{challenger}: {careers.score(*record.score)}"))
    entries[:0] = stake_entry(view, belts)
    if odds:
        entries.append((_("Odds on autopilot"), _odds(view, odds)))
    entries += cards.stakes_entry(view.names, unrated)
    embed = cards.frame(view, _(_title(view), mode=mode_name(view.mode)), entries)
    ping = [user for number in called if (user := view.seats[number].user_id)]
    if view.status == Status.OFFERED:
        return Message(_call(view), embed, _controls(view, has_belts=bool(belts)), ping=ping)
    if view.kind == MatchKind.TOURNAMENT:
        players = all_of([mention(user) for user in ping])
        return Message(
            _("{players}, your tournament match begins.", players=players), embed, ping=ping
        )
    return Message(_(_CLOSED.get(Status(view.status), N_("The match has begun."))), embed)


def with_role_pinged(message: Message, role_id: int) -> Message:
    return replace(message, content=f"<@&{role_id}> {message.content}", ping_roles=[role_id])


def _title(stored_match: StoredMatch) -> str:
    if stored_match.regulated:
        return N_("Regulated match: {mode}")
    if stored_match.terms.open_to_all:
        return N_("Open challenge: {mode}")
    return N_("Rematch: {mode}") if stored_match.terms.is_rematch else N_("Challenge: {mode}")


def _call(stored_match: StoredMatch) -> str:
    first, second = (mention(seat.user_id) for seat in stored_match.seats)
    if stored_match.is_open:
        return _("{host} challenges anyone who dares!", host=first)
    if stored_match.regulated:
        host = mention(stored_match.host_id)
        call = _(
            "{host} calls {first} and {second} to a match.", host=host, first=first, second=second
        )
    elif stored_match.terms.open_to_all:
        call = _("{opponent} takes up the challenge of {host}!", host=first, opponent=second)
    elif stored_match.terms.is_rematch:
        call = _("{host} asks {opponent} for a rematch!", host=first, opponent=second)
    else:
        call = _("{host} challenges {opponent}!", host=first, opponent=second)
    if not stored_match.card.revision:
        return call
    if stored_match.terms.open_to_all and stored_match.seats[1].ready:
        return call + "\n" + _("{host}, do you accept this opponent?", host=first)
    waiting = all_of([mention(seat.user_id) for seat in stored_match.seats if not seat.ready])
    if stored_match.terms.belt_id:
        return call + "\n" + _("A belt is at stake. {players}, do you accept?", players=waiting)
    return (
        call + "\n" + _("The sheets have changed. {players}, do you accept them?", players=waiting)
    )


def _odds(stored_match: StoredMatch, odds: Odds) -> str:
    lines = [escape(line) for line in chances(odds, numbered(stored_match.names))]
    plain = [mode.key for mode in stored_match.system.modes if not mode.uses_sheets]
    even = all(0.45 <= chance <= 0.55 for chance in (odds.first, odds.second))
    agreed = stored_match.terms.counted or any(seat.natural for seat in stored_match.seats)
    if (
        even
        and plain
        and stored_match.mode not in plain
        and stored_match.status == Status.OFFERED
        and not agreed
    ):
        advice = _("Evenly matched: {mode} would suit you.", mode=mode_name(plain[0]))
        tip = wording_of(stored_match.mode).fewer_stats_tip
        lines.append(f"💡 {advice} {_(tip)}" if tip else f"💡 {advice}")
    return "\n".join(lines)


def _entry(view: MatchView, seat: Seat, objection: Refusal | None) -> tuple[str, str]:
    icon = ("✅ " if seat.ready else "⏳ ") if view.status == Status.OFFERED else ""
    if view.terms.open_to_all and seat.player is None:
        return icon + _("Anyone"), _invitation(view) if view.is_open else _("Nobody took it.")
    if objection:
        return icon + escape(seat.name), refusals.message(objection, escape)
    if seat.stats is None:
        return icon + _("No fighter yet"), _("Press Accept to choose or make one.")
    return icon + escape(seat.name), cards.sheet_entry(view, seat)


def _invitation(view: MatchView) -> str:
    how = _("Press **Accept** to fight as your character, or **Fighter** to choose another.")
    if (most := open_challenges.most_points(view)) is None:
        return f"{how} {_('The match begins at once.')}"
    begins = ngettext(
        "With a sheet of up to {n} point, the match begins at once.",
        "With a sheet of up to {n} points, the match begins at once.",
        most,
    )
    return f"{how} {begins} {_('The challenger is asked about a stronger one.')}"


def _controls(view: MatchView, *, has_belts: bool) -> discord.ui.View | None:
    answers = [
        controls.button(
            _("Accept"),
            Controls.ACCEPT.id(view.id, view.card.revision),
            ButtonStyle.success,
        ),
    ]
    if not view.is_open:
        answers.append(
            controls.button(_("Decline"), Controls.DECLINE.id(view.id), ButtonStyle.danger)
        )
    if has_belts:
        answers.append(stake_button(view.id))
    withdraw = controls.button(_("Withdraw"), Controls.WITHDRAW.id(view.id))
    return controls.rows(answers, [*cards.change_buttons(view), withdraw])
