"""The answers of `/sheet tag`. A tag marks a typed message as a character's."""

import discord

from bot.model.characters import Character, Tag
from bot.play.characters import tags
from bot.text.characters import details
from bot.text.language import _
from bot.text.markup import bold, clip, escape
from bot.ui.message import BLUE, DESCRIPTION, Message, Upload


def added(character: Character, tag: Tag, typing: bool) -> Message:
    said = _("{name} has the tag {tag}.", name=bold(character.name), tag=bold(details.pattern(tag)))
    if typing:
        said += " " + example(tag)
    return _with_tags(said, character, typing)


def example(tag: Tag) -> str:
    return _("Type {example} to post as them.", example=bold(tags.written(tag, _("Hello!"))))


def typing_is_off() -> str:
    return "⚠️ " + _(
        "Tags do nothing until my host sets `MESSAGE_CONTENT=true` and turns on **Message "
        "Content Intent** in Discord's developer portal. Until then, post with `/say`."
    )


def removed(character: Character, tag: Tag) -> Message:
    name, pattern = bold(character.name), bold(details.pattern(tag))
    return _with_tags(_("{name} no longer has the tag {tag}.", name=name, tag=pattern), character)


def listed(character: Character, typing: bool) -> Message:
    name = bold(character.name)
    if character.tags:
        return _with_tags(_("The tags of {name}:", name=name), character, typing)
    said = _("{name} has no tags. Add one with a `pattern` such as `w:text`.", name=name)
    return _with_tags(said, character, typing)


def _with_tags(said: str, character: Character, typing: bool = True) -> Message:
    message = Message(said)
    if not typing:
        message.content += "\n" + typing_is_off()
    if plain := "\n".join(map(details.pattern, character.tags)):
        shown = escape(plain)
        message.embed = discord.Embed(description=clip(shown, DESCRIPTION), colour=BLUE)
        if len(shown) > DESCRIPTION:
            message.uploads = [Upload("tags.txt", plain.encode())]
    return message
