"""The form that brings in non-player fighters, and what is said of them afterwards."""

from collections.abc import Sequence

import discord

from bot.model.characters import Character
from bot.model.matches import Bout
from bot.play import limits
from bot.play.arena import reinforcements, sides
from bot.play.arena.reinforcements import Arrival
from bot.text.arena.sides import label
from bot.text.characters import imports
from bot.text.language import _
from bot.text.markup import clip, escape
from bot.ui import controls
from bot.ui.arena import mastering
from bot.ui.challenges import cards
from bot.ui.fights.board import link
from bot.ui.ids import Act
from bot.ui.message import BLUE, Message, fit
from rules import current_house
from rules.registry import MODES

_SUMMARY = 1_500


def form(bout: Bout, characters: Sequence[Character]) -> discord.ui.Modal:
    pastes = MODES[bout.mode].uses_sheets
    listed = cards.fighter_menu(bout.mode, characters, "character", required=not pastes)
    box = controls.text_box("sheet", limits.STAT_LINE, long=True, required=False)
    pasted = controls.field(
        _("Stat line"), box, _("A name and its numbers. No character is saved.")
    )
    options = (controls.option(label(bout, side), str(side)) for side in sides.open_to(bout))
    fields = [
        *([pasted] if pastes else []),
        controls.field(_("Or a ready fighter") if pastes else _("Fighter"), listed),
        controls.field(
            _("Copies"),
            controls.text_box("copies", 2, "1", required=False),
            _("There is room for {count} more.", count=reinforcements.room(bout)),
        ),
        controls.field(
            _("Side"),
            controls.menu(
                _("The monsters', unless everyone fights alone"), "side", options, required=False
            ),
        ),
        controls.checkbox(_("Leave to the autopilot"), "autopilot", ticked=True),
    ]
    return controls.form(_("Add fighter"), Act.SAVE_MONSTER.id(bout.id), fields)


def arrived(arrival: Arrival) -> Message:
    """For a stat line, also how it was read."""
    bout = arrival.bout
    if bout.state:
        message = Message(_("They have joined {match}.", match=link(bout)))
        message.view = mastering.panel(bout).view
    else:
        message = Message(_("They are in the lobby, as a non-player fighter."))
        again = controls.button(_("Add another"), Act.ASK_MONSTER.id(bout.id))
        message.view = controls.rows([again] if reinforcements.room(bout) else [])
    if arrival.pasted:
        with current_house.use(arrival.house):
            summary = clip(escape(imports.summary(arrival.pasted)), _SUMMARY)
        notes = (escape(imports.note(each)) for each in arrival.notes)
        lines = fit([summary, *notes])
        message.embed = discord.Embed(title=_("How I read it"), description=lines, colour=BLUE)
    return message
