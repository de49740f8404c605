"""The form that adds non-player fighters to a match, and the message that confirms it."""

from collections.abc import Sequence

import discord

from bot.model.characters import Character
from bot.model.matches import StoredMatch
from bot.play import limits
from bot.play.arena.moderation import npc_sides, reinforcements
from bot.play.arena.moderation.reinforcements import AddedFighters
from bot.text.arena.rulings import side_label
from bot.text.characters import imports
from bot.text.language import _, all_of, ngettext
from bot.text.markup import bold, clip, escape
from bot.ui import controls
from bot.ui.arena import gm_panel
from bot.ui.challenges import cards
from bot.ui.control_ids import Controls
from bot.ui.fights.post_parts import link
from bot.ui.message import BLUE, CHOICES, Message, fit
from rules import current_house
from rules.registry import MODES

# The names share this many characters, which escaping can double.
_NAMES = 600
_SUMMARY = 1_500


def form(
    stored_match: StoredMatch, absent: Sequence[str], characters: Sequence[Character]
) -> discord.ui.Modal:
    """Builds the form. Those of a scene's party who are `absent` from the match head its menu."""
    pastes = MODES[stored_match.mode].uses_sheets
    listed = cards.fighter_menu(stored_match.mode, characters, "character", required=not pastes)
    if absent and isinstance(listed, discord.ui.Select):
        others = [each for each in listed.options if each.value not in absent]
        party = [controls.option(name, name, _("The party")) for name in absent]
        listed.options = [*party, *others][:CHOICES]
    box = controls.text_box("sheet", limits.STAT_LINE, long=True, required=False)
    pasted = controls.field(
        _("Stat line"), box, _("A name and its numbers. No character is saved.")
    )
    options = (
        controls.option(side_label(stored_match.cast, side), str(side))
        for side in npc_sides.open_to(stored_match.cast)
    )
    fields = [
        *([pasted] if pastes else []),
        controls.field(_("Or a ready fighter") if pastes else _("Fighter"), listed),
        controls.field(
            _("Copies"),
            controls.text_box("copies", 2, "1", required=False),
            _("There is room for {count} more.", count=reinforcements.room(stored_match.seats)),
        ),
        controls.field(
            _("Side"),
            controls.menu(
                _("The monsters', unless everyone fights alone"), "side", options, required=False
            ),
        ),
        controls.checkbox(_("Leave to the autopilot"), "autopilot", ticked=True),
    ]
    return controls.form(_("Add fighter"), Controls.SAVE_MONSTER.id(stored_match.id), fields)


def arrived(arrival: AddedFighters, user_id: int) -> Message:
    """Confirms that fighters were added, and shows how a pasted stat line was read."""
    stored_match = arrival.stored_match
    count = len(arrival.names)
    names = all_of([bold(clip(each, _NAMES // count)) for each in arrival.names])
    if stored_match.state:
        message = Message(
            ngettext(
                "{names} has joined {match}.",
                "{names} have joined {match}.",
                count,
                names=names,
                match=link(stored_match),
            )
        )
        message.view = gm_panel.panel(stored_match, user_id).view
    else:
        message = Message(
            ngettext("{names} is in the lobby.", "{names} are in the lobby.", count, names=names)
        )
        again = controls.button(_("Add another"), Controls.ASK_MONSTER.id(stored_match.id))
        message.view = controls.rows([again] if reinforcements.room(stored_match.seats) else [])
    if arrival.pasted:
        with current_house.use(arrival.house):
            summary = clip(escape(imports.summary(arrival.pasted)), _SUMMARY)
        notes = (escape(imports.note(each)) for each in arrival.notes)
        lines = fit([summary, *notes])
        message.embed = discord.Embed(title=_("How I read it"), description=lines, colour=BLUE)
    return message
