"""A match's short posts: proposals to draw or undo, and notices that involve no dice."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.model.matches import StoredMatch
from bot.model.owed_posts import Notice, Proposed
from bot.play.fights.proposals import undecided
from bot.text.language import N_, _, all_of
from bot.text.markup import bold, mention
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.message import Message

_NOTICES = {
    "autopilot-on": ("🤖", N_("The autopilot takes over {name}.")),
    "autopilot-off": ("🎮", N_("{name} is back under their player's control.")),
    "draw-refused": ("🙅", N_("{name} says no to a draw. The fight goes on.")),
    "undo-refused": ("🙅", N_("{name} says no to taking the move back. It stands.")),
    "level-lost": ("📉", N_("Losing this match's XP costs {name} a level.")),
    "no-thread": (
        "🧵",
        N_("I could not make a thread for {name}, so that match is closed. See `/arena check`."),
    ),
}
_PROPOSALS = {
    "undo": ("↩️", N_("{name} asks to take back {mover}'s last move. {players}, do you agree?")),
    "draw": (
        "🤝",
        N_("{name} offers a draw. {players}, do you agree? The next move ends the offer."),
    ),
}


def notice(fighter_names: Sequence[str], payload: Notice) -> Message:
    icon, text = _NOTICES[payload.what]
    names = all_of([bold(fighter_names[seat]) for seat in payload.seats])
    return Message(f"{icon} {_(text, name=names)}")


def proposal(stored_match: StoredMatch, payload: Proposed) -> Message:
    icon, text = _PROPOSALS[payload.what]
    asked = list(dict.fromkeys(seat.user_id for seat in undecided(stored_match) if seat.user_id))
    players = all_of([mention(user) for user in asked])
    ref = (stored_match.id, stored_match.game.decision, payload.what)
    buttons = [
        controls.button(_("Agree"), Controls.AGREE.id(*ref), ButtonStyle.success),
        controls.button(_("Refuse"), Controls.REFUSE.id(*ref), ButtonStyle.danger),
    ]
    name, mover = (
        bold(stored_match.names[payload.proposer]),
        bold(stored_match.names[payload.mover]),
    )
    content = f"{icon} {_(text, name=name, mover=mover, players=players)}"
    return Message(content, view=controls.rows(buttons), ping=asked)
