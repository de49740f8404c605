"""The private panel that switches traits which depend on the story, before a match."""

from collections.abc import Sequence

import discord

from bot.model.matches import Seat, StoredMatch
from bot.play.challenges import story_traits
from bot.text.language import N_, _
from bot.text.markup import bold
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.message import Message
from rules.names import numbered


def panel(stored_match: StoredMatch, seats: Sequence[Seat], number: int | None = None) -> Message:
    seat = next((each for each in seats if each.number == number), seats[0])
    names = numbered(stored_match.names)
    fighters = [controls.option(names[s.number], str(s.number), chosen=s is seat) for s in seats]
    who = controls.menu(
        _("Fighter"), Controls.STORY_OF.id(stored_match.id, stored_match.card.revision), fighters
    )
    custom_id = Controls.SWITCH.id(stored_match.id, stored_match.card.revision, seat.number)
    which = controls.menu(_("Switch a trait"), custom_id, flips(stored_match, seat))
    question = _(
        "These traits of {name} count only where the story says so. The card shows which do.",
        name=bold(names[seat.number]),
    )
    return Message(question, view=controls.rows([who] if len(seats) > 1 else [], [which]))


def flips(stored_match: StoredMatch, seat: Seat, prefix: str = "") -> list[discord.SelectOption]:
    """Returns a menu option that toggles each story trait. `flipped` reads an option's value."""
    return [
        controls.option(
            _(N_("Switch off {trait}") if each.on else N_("Switch on {trait}"), trait=each.name),
            prefix + flip(each.key or "", not each.on),
        )
        for each in story_traits.of(stored_match, seat)
    ]


def flip(key: str, on: bool) -> str:
    return ("+" if on else "-") + key


def flipped(value: str) -> tuple[str, bool]:
    return value[1:], value.startswith("+")
