"""The panel and the forms with which a member fills in a profile and applies."""

import discord
from discord import ButtonStyle

from bot.model.applications import LONGEST_ANSWER, ReviewStatus
from bot.model.arena import Arena
from bot.model.characters import Character
from bot.play import limits
from bot.play.characters.applications import answers, applying
from bot.play.characters.applications.applying import Application
from bot.play.characters.profiles import Profile
from bot.text.characters import applications as words
from bot.text.language import _
from bot.text.markup import escape
from bot.ui import controls
from bot.ui.characters import sheets
from bot.ui.characters.application_ids import ApplicationControls
from bot.ui.control_ids import Controls
from bot.ui.controls import Item
from bot.ui.message import Message


def panel(application: Application) -> Message:
    """Shows the card as the staff would see it, with the next step in colour."""
    arena, profile = application.arena, application.profile
    if profile is None:
        text = _("Paste a filled-in form to make your character from it, or make one first.")
        new = controls.button(_("New character"), Controls.NEW_CHARACTER.id())
        paste = _paste_button(0, ButtonStyle.primary)
        return Message(text, view=controls.rows([paste, new, controls.home_button()]))
    character = profile.character
    message = sheets.card(profile, "\n".join(_advice(arena, character)))
    options = [
        controls.option(each.name, str(each.id), chosen=each.id == character.id)
        for each in application.roster
    ]
    others = controls.menu(_("Another character"), ApplicationControls.CHOOSE.id(), options)
    edit = controls.button(_("Edit"), Controls.EDIT_CHARACTER.id(character.id))
    message.view = controls.rows(
        [*_form_buttons(arena, character), _paste_button(character.id), edit],
        [others] if len(options) > 1 else [],
        [*_next_step(arena, character), controls.home_button()],
    )
    return message


def _advice(arena: Arena, character: Character) -> list[str]:
    if not (arena.takes_applications or character.standing == ReviewStatus.RETIRED):
        return [_("This server takes no applications. You can post without one.")]
    lines = [words.standing_with_reason(character)]
    if missing := answers.missing(character, arena.profile_fields):
        lines.append(_("Still to fill in: {names}.", names=escape(", ".join(missing))))
    if character.standing == ReviewStatus.APPROVED:
        lines.append(_("A new name, description, portrait or profile goes back for review."))
    return lines


def _form_buttons(arena: Arena, character: Character) -> list[Item]:
    fields, buttons = arena.profile_fields, []
    for page, _first in enumerate(fields[:: answers.FIELDS_IN_A_FORM]):
        lacks = answers.missing(character, answers.in_form(fields, page))
        buttons.append(
            controls.button(
                _("More fields") if page else _("Fill in the profile"),
                ApplicationControls.ASK_ANSWERS.id(character.id, page),
                ButtonStyle.primary if lacks else ButtonStyle.secondary,
            )
        )
    return buttons


def _paste_button(character_id: int, style: ButtonStyle = ButtonStyle.secondary) -> Item:
    return controls.button(_("Paste a form"), ApplicationControls.ASK_PASTE.id(character_id), style)


def _next_step(arena: Arena, character: Character) -> list[Item]:
    is_complete = not answers.missing(character, arena.profile_fields)
    if not (arena.takes_applications and applying.may_be_sent(character) and is_complete):
        return []
    send = ApplicationControls.SEND.id(character.id)
    return [controls.button(_("Send to the staff"), send, ButtonStyle.success)]


def answers_form(profile: Profile, page: int) -> discord.ui.Modal:
    character, asked = profile.character, answers.in_form(profile.fields, page)
    boxes = [
        controls.field(
            each.label,
            controls.text_box(str(n), LONGEST_ANSWER, said, long=True, required=each.required),
        )
        for n, (each, said) in enumerate(answers.of(character, asked).items())
    ]
    custom_id = ApplicationControls.SAVE_ANSWERS.id(character.id, page, answers.checksum(asked))
    return controls.form(_("Edit {name}", name=character.name), custom_id, boxes)


def paste_form(arena: Arena, character_id: int) -> discord.ui.Modal:
    labels = [_("Name"), *(each.label for each in arena.profile_fields)]
    box: Item = discord.ui.TextInput(
        custom_id="form",
        style=discord.TextStyle.paragraph,
        max_length=limits.POST,
        placeholder="\n".join(f"{label}: …" for label in labels[:2]),
    )
    hint = _("A new name makes a new character. Other words replace the description.")
    field = controls.field(_("Your filled-in form"), box, hint)
    return controls.form(
        _("Paste a form"), ApplicationControls.SAVE_PASTE.id(character_id), [field]
    )
