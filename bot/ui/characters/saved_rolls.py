"""The panel that lists a character's saved rolls, with a menu that removes them."""

import discord

from bot.model.characters import Character
from bot.play import limits
from bot.text.language import _
from bot.text.markup import bold, clip, escape
from bot.ui import controls
from bot.ui.characters.character_ids import CharacterControls
from bot.ui.message import BLUE, DESCRIPTION, Message

_LINE = DESCRIPTION // limits.SAVED_ROLLS - 1


def saved(character: Character, name: str) -> Message:
    message = listed(character)
    message.content = _(
        "{name} has saved that roll. Roll it again with `/roll {roll}`, or with `[[{roll}]]` in a "
        "post.",
        name=bold(character.name),
        roll=limits.visible_name(name),
    )
    return message


def listed(character: Character) -> Message:
    name, rolls = bold(character.name), sorted(character.saved_rolls.items())
    if not rolls:
        return Message(_("{name} has no saved rolls. Add one with `save` in `/roll`.", name=name))
    lines = [clip(f"{bold(roll)} · {escape(dice)}", _LINE) for roll, dice in rolls]
    menu = controls.menu(
        _("Remove saved rolls"),
        CharacterControls.REMOVE_ROLLS.id(character.id),
        [controls.option(roll, roll, dice) for roll, dice in rolls],
        most=len(rolls),
    )
    embed = discord.Embed(description="\n".join(lines), colour=BLUE)
    return Message(_("The saved rolls of {name}:", name=name), embed, controls.rows([menu]))
