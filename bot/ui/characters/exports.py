"""The messages that deliver an export of characters, with one file in each."""

from bot.play.characters.exports import CharacterFile
from bot.text.language import _
from bot.ui.message import Message, Upload


def part(file: CharacterFile) -> Message:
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
