"""A match's short posts: offers, and news that involves no dice."""

from discord import ButtonStyle

from bot.play.proposals import undecided
from bot.storage.records import Bout, Detail
from bot.text.language import N_, _, all_of
from bot.text.markup import bold, mention
from bot.ui import controls
from bot.ui.ids import Act
from bot.ui.message import Message

_NOTICES = {
    "autopilot-on": ("🤖", N_("The autopilot takes over {name}.")),
    "autopilot-off": ("🎮", N_("{name} is back under their player's control.")),
    "draw-refused": ("🙅", N_("{name} says no to a draw. The fight goes on.")),
}
_PROPOSALS = {
    "draw": (
        "🤝",
        N_("{name} offers a draw. {players}, do you agree? The next move ends the offer."),
    ),
}


def notice(bout: Bout, detail: Detail) -> Message:
    icon, text = _NOTICES[detail.what]
    names = all_of([bold(bout.names[seat]) for seat in detail.seats])
    return Message(f"{icon} {_(text, name=names)}")


def proposal(bout: Bout, detail: Detail) -> Message:
    icon, text = _PROPOSALS[detail.what]
    asked = list(dict.fromkeys(seat.user_id for seat in undecided(bout) if seat.user_id))
    players = all_of([mention(user) for user in asked])
    ref = (bout.id, bout.match.decision, detail.what)
    buttons = [
        controls.button(_("Agree"), Act.AGREE.id(*ref), ButtonStyle.success),
        controls.button(_("Refuse"), Act.REFUSE.id(*ref), ButtonStyle.danger),
    ]
    content = f"{icon} {_(text, name=bold(bout.names[detail.seats[0]]), players=players)}"
    return Message(content, view=controls.rows(buttons), ping=asked)
