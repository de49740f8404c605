"""The form, questions and confirmation of `/sheet import`, and the files of `/sheet export`."""

import discord
from discord import ButtonStyle

from bot.play import limits
from bot.play.characters.exports import CharacterFile
from bot.play.characters.imports.import_plan import ImportPlan
from bot.text.language import _, ngettext
from bot.text.markup import clip, escape
from bot.text.systems import system_name
from bot.ui import controls
from bot.ui.characters.previews import Preview
from bot.ui.control_ids import Controls
from bot.ui.message import BLUE, Message, Upload
from rules.registry import SYSTEMS


def paste_form() -> discord.ui.Modal:
    box = controls.text_box("text", limits.POST, long=True)
    hint = _("A name, then its numbers. For example: Ana: Speed 2, Armor 1")
    fields = [controls.field(_("Paste one sheet or several"), box, hint)]
    return controls.form(_("Import characters"), Controls.PASTE_IMPORT.id(), fields)


def ask_system(import_id: int, name: str) -> Message:
    buttons = [
        controls.button(system_name(key), Controls.READ_IMPORT.id(import_id, key))
        for key in SYSTEMS
    ]
    question = _(
        "The numbers of {name} fit more than one system. Which is it? "
        "Your answer also goes for any other sheet here that fits both.",
        name=escape(clip(name, limits.NAME)),
    )
    return Message(question, view=controls.rows([*buttons, _cancel(import_id)]))


def preview(import_id: int, plan: ImportPlan, words: Preview) -> Message:
    style = ButtonStyle.danger if plan.overwrites else ButtonStyle.primary
    label = _("Save and overwrite") if plan.overwrites else _("Save")
    buttons = [controls.button(label, Controls.SAVE_IMPORT.id(import_id), style)]
    if offers := sum(each.source.offered is not None for each in plan.changes):
        label = ngettext("Save with {n} sheet", "Save with {n} sheets", offers)
        buttons.append(
            controls.button(label, Controls.SAVE_IMPORT_WITH_SHEETS.id(import_id), style)
        )
    embed = discord.Embed(description=words.shown, colour=BLUE)
    view = controls.rows([*buttons, _cancel(import_id)])
    return Message(words.question, embed, view, words.uploads)


def saved(count: int) -> str:
    return ngettext(
        "Saved {n} character. `/sheet list` shows all of yours.",
        "Saved {n} characters. `/sheet list` shows all of yours.",
        count,
    )


def _cancel(import_id: int) -> controls.Item:
    return controls.button(_("Cancel"), Controls.CANCEL_IMPORT.id(import_id))


def export_part(file: CharacterFile) -> Message:
    if file.number is None:
        text = _("Here is your export. `/sheet import` reads it in any server.")
        return Message(text, uploads=[Upload("characters.json", file.data)])
    if file.is_last:
        text = _(
            "Here is part {number} of your export, the last. Give `/sheet import` one part at a "
            "time, in any server.",
            number=file.number,
        )
    else:
        text = _("Here is part {number} of your export. More is coming.", number=file.number)
    return Message(text, uploads=[Upload(f"characters-{file.number}.json", file.data)])
