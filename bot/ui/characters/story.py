"""The form that makes a character for writing, and the answer that says how to post as them."""

import discord
from discord import ButtonStyle

from bot.play import limits
from bot.play.characters.profiles import Profile
from bot.text.language import _
from bot.text.markup import bold
from bot.ui import controls
from bot.ui.characters import forms, sheets, tags
from bot.ui.control_ids import Controls
from bot.ui.message import Message

# A pattern holds the word that stands for the post, as well as the tag.
_LONGEST_PATTERN = limits.TAG + len("texto")


def form() -> discord.ui.Modal:
    tag = controls.text_box("tag", _LONGEST_PATTERN, "", required=False)
    portrait: controls.Item = discord.ui.FileUpload(custom_id="portrait", required=False)
    hint = _(
        "A short prefix. Enter k:text, and a message that you begin with k: is posted as them."
    )
    fields = [
        *forms.sheet_fields("", None, None),
        controls.field(_("Tag"), tag, hint),
        controls.field(_("Portrait"), portrait),
    ]
    return controls.form(_("Make a character"), Controls.SAVE_CHARACTER.id(), fields)


def created(profile: Profile, active_note: str, *, typing: bool) -> Message:
    """Builds the new character's card. `typing` says whether the bot can read typed messages."""
    character = profile.character
    note = _(
        "{name} is ready. Post as them with the button below, or with `/say`.",
        name=bold(character.name),
    )
    if character.tags:
        note += "\n" + (tags.example(character.tags[0]) if typing else tags.typing_is_off())
    elif typing:
        note += "\n" + _("To post just by typing, give them a tag with `/sheet tag`.")
    write = controls.button(
        _("Write a first post"), Controls.WRITE_AS.id(character.id), ButtonStyle.primary
    )
    return sheets.own_card(profile, note + active_note, [write])
