"""In-character posts where no webhook can carry them, and the forms and panels around prose."""

import re

import discord

from bot.storage.records import Bout, Portrait, Prose
from bot.text.language import _
from bot.text.markup import bold, clip, mention
from bot.text.splitting import split
from bot.text.terms import moment
from bot.ui import controls, errors, prompts, sheets
from bot.ui.ids import Act
from bot.ui.message import CONTENT, Message, Upload

# Leaves room for the heading, even with a name that is all escapes.
PLAIN_ROOM = CONTENT - 200
_RESERVED = re.compile(r"(?<=c)(?=lyde)|(?<=d)(?=iscord)", re.IGNORECASE)


def webhook_name(name: str, bot_names: set[str]) -> str:
    """Discord refuses two words in a webhook's name, and no character may pass for the bot."""
    if name.casefold() in bot_names:
        name = _("{name} (character)", name=name)
    return clip(_RESERVED.sub("\N{HAIR SPACE}", name), 80)


def plain(name: str, text: str) -> list[Message]:
    """Headed and quoted, so that it cannot be taken for the bot's own words."""
    heading = "💬 " + _("{name} writes:", name=bold(name))
    return [Message(f"{heading}\n>>> {part}") for part in split(text, PLAIN_ROOM)]


def portrait_host(name: str, portrait: Portrait) -> Message:
    caption = _("{name} enters. This message keeps their portrait on their posts.", name=bold(name))
    alt = _("Portrait of {name}", name=name)
    return Message(f"-# {caption}", uploads=[Upload("portrait.png", portrait.image, alt)])


def kept(bout: Bout, text: str) -> Message:
    question = _("Where do you aim? Your post goes out with whichever move you make this turn.")
    return errors.handing_back(Message(question, view=prompts.draft_controls(bout)), text)


def adopted(bout: Bout) -> Message:
    return Message(
        _("That message is part of your post. Add another the same way, or make your move."),
        view=prompts.draft_controls(bout),
    )


def say_form(name: str) -> discord.ui.Modal:
    who = controls.field(_("Character"), controls.text_box("character", 100, name))
    return controls.form(_("Write in character"), Act.SAVE_SAY.id(), [prompts.post_field(), who])


def edit_form(message_id: int, prose: Prose) -> discord.ui.Modal:
    fields = [prompts.post_field(prose.text)]
    return controls.form(_("Edit your post"), Act.SAVE_POST.id(message_id), fields)


def ask_delete(message_id: int) -> Message:
    question = _("Delete this post for good? Any rolls that went with it stay.")
    return sheets.confirmation(question, _("Delete"), Act.DELETE_POST.id(message_id))


def authorship(prose: Prose) -> Message:
    facts = {"player": mention(prose.user_id), "when": moment(prose.created_at)}
    return Message(_("{player} wrote this as {name}, {when}.", name=bold(prose.name), **facts))
