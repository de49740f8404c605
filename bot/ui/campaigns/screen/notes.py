"""The lists of a campaign's notes and random tables, each one's page, and their form."""

from collections.abc import Mapping

import discord
from discord import ButtonStyle
from more_itertools import sliced

from bot.model.screen import CampaignNote
from bot.play.campaigns.screen.notes import LONGEST_TEXT, LONGEST_TITLE, EditConflict
from bot.text.language import N_, _
from bot.text.markup import bold, clip, escape, mention, small, without_masked_links
from bot.text.times import moment
from bot.ui import controls
from bot.ui.campaigns import card
from bot.ui.campaigns.screen import random_tables
from bot.ui.campaigns.screen.screen_ids import ScreenIds
from bot.ui.message import CHOICES, DESCRIPTION, GOLD, Message

_CONFLICTS = {
    EditConflict.EDITED: N_(
        "This was changed while your form was open, so I saved your version beside it. The list "
        "has both: copy what you need into one, and delete the other."
    ),
    EditConflict.DELETED: N_("This was deleted while your form was open, so I saved it again."),
}
_LONGEST_END = 30


def listing(campaign_id: int, is_table: bool, titles: Mapping[int, str], note: str = "") -> Message:
    if is_table:
        title, add, choose = f"🎲 {_('Random tables')}", _("Add a table"), _("Choose a table")
        about = _(
            "Paste a table with one entry on each line. An entry can have a range, as in "
            "`1-3 Goblins`, or a weight, as in `3x Goblins`, and dice, as in `2d6 wolves`. You "
            "roll in secret, and then choose whether to tell the chapter."
        )
    else:
        title, add, choose = f"📝 {_('Notes')}", _("Add a note"), _("Choose a note")
        about = _("Only this campaign's game masters can read its notes.")
    options = [controls.option(each, str(key)) for key, each in titles.items()]
    groups = list(sliced(options, CHOICES))
    menus = [
        [
            controls.menu(
                _span(group) if groups[1:] else choose,
                ScreenIds.CHOOSE_NOTE.id(campaign_id, number),
                group,
            )
        ]
        for number, group in enumerate(groups)
    ]
    buttons = [
        controls.button(add, ScreenIds.ADD_NOTE.id(campaign_id, is_table), ButtonStyle.primary),
        card.back_button(campaign_id),
    ]
    embed = discord.Embed(title=title, description=about, colour=GOLD)
    return Message(note, embed, controls.rows(*menus, buttons))


def page(note: CampaignNote, conflict: EditConflict | None = None) -> Message:
    key = (note.campaign_id, note.id)
    buttons = [
        controls.button(_("Edit"), ScreenIds.EDIT_NOTE.id(*key)),
        controls.button(_("Delete"), ScreenIds.ASK_DELETE_NOTE.id(*key)),
        controls.button(_("Go back"), ScreenIds.NOTES.id(note.campaign_id, note.is_table)),
    ]
    if note.is_table:
        buttons.insert(0, random_tables.roll_button(_("Roll"), *key))
        text = random_tables.as_read(note.text)
    else:
        text = clip(without_masked_links(note.text), DESCRIPTION)
    saved = [_("Saved by {user}", user=mention(note.author_id))] if note.author_id else []
    lines = [f"⚠️ {_(_CONFLICTS[conflict])}"] if conflict else []
    lines.append(small(" · ".join([*saved, moment(note.saved_at)])))
    embed = discord.Embed(title=escape(note.title), description=text, colour=GOLD)
    return Message("\n".join(lines), embed, controls.rows(buttons))


def form(campaign_id: int, is_table: bool, note: CampaignNote | None = None) -> discord.ui.Modal:
    title = controls.text_box("title", LONGEST_TITLE, note.title if note else "")
    text = controls.text_box("text", LONGEST_TEXT, note.text if note else "", long=True)
    if is_table:
        hint = _("One on each line, such as: 1-3 2d6 goblins")
        name, body = _("Random table"), controls.field(_("Entries"), text, hint)
    else:
        name, body = _("Note"), controls.field(_("Text"), text)
    opened_on = (note.id, note.revision) if note else (0, 0)
    custom_id = ScreenIds.SAVE_NOTE.id(campaign_id, is_table, *opened_on)
    return controls.form(name, custom_id, [controls.field(_("Title"), title), body])


def ask_to_delete(note: CampaignNote) -> Message:
    key = (note.campaign_id, note.id)
    delete = ScreenIds.DELETE_NOTE.id(*key, note.revision)
    buttons = [
        controls.button(_("Delete"), delete, ButtonStyle.danger),
        controls.button(_("Cancel"), ScreenIds.NOTE.id(*key)),
    ]
    question = _("Delete {title} for every game master?", title=bold(note.title))
    return Message(question, view=controls.rows(buttons))


def _span(group: list[controls.Option]) -> str:
    """Names one of several menus by its first and last titles."""
    return " … ".join(dict.fromkeys(clip(e.label, _LONGEST_END) for e in (group[0], group[-1])))
