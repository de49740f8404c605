"""The belt that is at stake on a challenge's card, and the controls that choose it."""

from collections.abc import Sequence

from bot.model.belts import Belt
from bot.model.matches import StoredMatch
from bot.text.language import _
from bot.text.markup import bold
from bot.ui import controls
from bot.ui.control_ids import Control
from bot.ui.controls import Item
from bot.ui.message import Message


def _match(match_id: int, /) -> None: ...


class StakeIds:
    ASK_STAKE = Control("belt-ask-stake", _match)
    STAKE = Control("belt-stake", _match)


def stake_entry(stored_match: StoredMatch, belts: Sequence[Belt]) -> list[tuple[str, str]]:
    return [
        ("👑 " + _("Title match"), _("{belt} is at stake.", belt=bold(each.name)))
        for each in belts
        if each.id == stored_match.terms.belt_id
    ]


def stake_button(match_id: int) -> Item:
    return controls.button(_("Belt"), StakeIds.ASK_STAKE.id(match_id))


def stake_menu(stored_match: StoredMatch, belts: Sequence[Belt]) -> Message:
    options = [controls.option(each.name, str(each.id)) for each in belts]
    if stored_match.terms.belt_id or not options:
        options.append(controls.option(_("No belt"), "0"))
    menu = controls.menu(_("Belt"), StakeIds.STAKE.id(stored_match.id), options)
    question = _("Which belt is at stake? The other player has to accept the change.")
    return Message(question, view=controls.rows([menu]))
