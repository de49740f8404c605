"""The answers of `/arena abilities`, which shows and replaces a server's own abilities."""

import discord

from bot.text.language import _
from bot.text.systems.defenders import custom_abilities
from bot.ui import message
from bot.ui.message import BLUE, Message, Upload


def current(text: str) -> Message:
    if not text:
        note = _(
            "This server has no abilities of its own. Edit this example, and send it with `/arena "
            "abilities file`."
        )
        return Message(note, uploads=[_file("abilities", custom_abilities.example())])
    note = _("Edit this file and bring it back, in any server, with `/arena abilities file`.")
    return Message(note, _listed(text), uploads=[_file("abilities", text)])


def changed(before: str, after: str) -> Message:
    if before == after:
        shown = current(after)
        shown.content = _("Nothing has changed.") + " " + shown.content
        return shown
    if after:
        notes = [_("Saved. `/lookup` shows how I read each one.")]
    else:
        notes = [_("Removed. Sheets keep them by name.")]
    notes.append(_("Challenges, matches and tournaments keep the abilities that they began with."))
    if before:
        notes.append(_("Here is the file as it was."))
    uploads = [_file("abilities-before", before)] if before else []
    return Message(" ".join(notes), _listed(after) if after else None, uploads=uploads)


def _listed(text: str) -> discord.Embed:
    title = _("This server's own abilities")
    return discord.Embed(
        title=title, description=message.fit(custom_abilities.listed(text)), colour=BLUE
    )


def _file(name: str, text: str) -> Upload:
    return Upload(f"{name}.toml", text.encode())
