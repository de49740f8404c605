"""The private panel behind "More": all that a player can do besides attack and defend."""

from discord import ButtonStyle

from bot.model.matches import MatchKind, Seat, StoredMatch
from bot.play.fights.proposals import DRAW, UNDO
from bot.text.language import N_, _
from bot.text.markup import bold
from bot.text.systems import stat_list, wording_of
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.dispute_ids import call_button
from bot.ui.message import Message
from rules import legal_moves


def more(stored_match: StoredMatch, seat: Seat) -> Message:
    system, fighter = stored_match.system, stored_match.game.fighters[seat.number]
    pilot = _("Take back control") if seat.autopilot else _("Hand over to the autopilot")
    autopilot = controls.button(
        pilot, Controls.AUTOPILOT.id(stored_match.id, not seat.autopilot, seat.number)
    )
    endings = [
        controls.button(_("Ask to undo"), Controls.PROPOSE.id(stored_match.id, UNDO)),
        controls.button(_("Offer a draw"), Controls.PROPOSE.id(stored_match.id, DRAW)),
        controls.button(
            _("Yield"), Controls.ASK_YIELD.id(stored_match.id, seat.number), ButtonStyle.danger
        ),
    ]
    if stored_match.kind != MatchKind.PRACTICE:
        endings.append(call_button(match_id=stored_match.id))
    heading = _("You are fighting as {name}.", name=bold(seat.name))
    if stored_match.uses_sheet(seat):
        heading += "\n" + " · ".join(stat_list(system.key, system.current(fighter)))
    view = controls.rows(
        _switcher(stored_match, seat),
        _stances(stored_match, seat),
        _action_buttons(stored_match, seat),
        [] if stored_match.regulated else [autopilot],
        endings,
    )
    return Message(heading, view=view)


def _switcher(stored_match: StoredMatch, seat: Seat) -> list[controls.Item]:
    own = [
        each
        for each in stored_match.seats_of(seat.user_id or 0)
        if each.number in stored_match.game.standing
    ]
    options = [controls.option(each.name, str(each.number), chosen=each is seat) for each in own]
    return (
        [controls.menu(_("Fighter"), Controls.MORE.id(stored_match.id), options)]
        if len(own) > 1
        else []
    )


def _stances(stored_match: StoredMatch, seat: Seat) -> list[controls.Item]:
    options = [
        controls.option(_(label), key, chosen=key == seat.stance)
        for key, label in wording_of(stored_match.mode).stances.items()
    ]
    custom_id = Controls.STANCE.id(stored_match.id, seat.number)
    return [controls.menu(_("Stance"), custom_id, options)] if options else []


def _action_buttons(stored_match: StoredMatch, seat: Seat) -> list[controls.Item]:
    match = stored_match.game
    ref = (stored_match.id, match.decision)
    buttons = []
    may_pass = stored_match.system.may_pass(match.fighters[seat.number])
    if seat is stored_match.awaited and not match.incoming and may_pass:
        buttons.append(controls.button(_("Write and pass"), Controls.WRITE.id(*ref, "pass")))
    surprise = stored_match.system.surprise
    if surprise and not (stored_match.regulated or match.fighters[seat.number].has(surprise)):
        buttons.append(
            controls.button(
                _("I am surprised"), Controls.SURPRISED.id(stored_match.id, seat.number)
            )
        )
    for change in legal_moves.gear_changes(match) if seat is stored_match.awaited else ():
        label = N_("Take up {item}") if change.in_use else N_("Put away {item}")
        custom_id = Controls.HANDLE_GEAR.id(*ref, change.item, change.in_use)
        buttons.append(
            controls.button(
                _(label, item=wording_of(stored_match.mode).stat(change.item)), custom_id
            )
        )
    return buttons


def ask_yield(stored_match: StoredMatch, seat: Seat) -> Message:
    question = _("Give up the fight as {name}?", name=bold(seat.name))
    return controls.confirmation(
        question, _("Yield"), Controls.YIELD.id(stored_match.id, seat.number)
    )


def stance_set(mode: str, seat: Seat) -> Message:
    return Message(
        _(
            "Standing order for {name}: {order}.",
            name=bold(seat.name),
            order=_(wording_of(mode).stances[seat.stance]),
        )
    )
