"""Lays out in-character posts, with or without a webhook, and the forms and panels for them."""

import re
from collections.abc import Sequence

import discord
from more_itertools import sliced

from bot.model.characters import Portrait
from bot.model.dice_brackets import disarm
from bot.model.owed_posts import DeletedRollsLine
from bot.model.prose import AutoproxyMode, EarlierVersion, Prose, Quote
from bot.play import limits
from bot.play.prose.post_editing import Authorship
from bot.play.prose.typed.autoproxy_settings import Speaking
from bot.text import refusals
from bot.text.help import TYPING_IS_OFF
from bot.text.language import N_, _
from bot.text.markup import bold, clip, escape, mention, small
from bot.text.prose import inline_rolls
from bot.text.prose.splitting import split
from bot.text.times import moment
from bot.ui import controls
from bot.ui.control_ids import Control, Controls
from bot.ui.controls import post_field
from bot.ui.message import CONTENT, DESCRIPTION, GREY, Message, Upload
from bot.ui.prose import quotations

# This length leaves room for the heading, even if every character of the name needs escaping.
PLAIN_ROOM = CONTENT - 200
_IN_A_ROW = 5
# A hair space at each of these places gets a name past Discord's list of refused ones.
_RESERVED = re.compile(
    r"(?<=c)(?=lyde)|(?<=d)(?=iscord)|(?<=``)(?=`)|(?<=^e)(?=veryone$)|(?<=^h)(?=ere$)",
    re.IGNORECASE,
)


_SPEAKING = {
    AutoproxyMode.OFF: N_("Only your tagged messages are posted in character {where}."),
    AutoproxyMode.CHARACTER: N_("Your untagged messages {where} are posted as {name}."),
    AutoproxyMode.STICKY: N_(
        "Your untagged messages {where} are posted as whoever you last used in that channel. "
        "Start one with `\\\\` to forget who that was."
    ),
}
_ASIDES = N_("Start a message with `((`, `//` or a backslash to write as yourself.")
# This suffix is invisible, and unlike a space it is not trimmed by Discord.
_UNSEEN = "\N{HAIR SPACE}\N{KHMER VOWEL INHERENT AA}"


def _place(place: int, /) -> None: ...


class RollControls:
    SHOW_FACES = Control("post-roll", _place)


def roll_buttons(prose: Prose) -> discord.ui.View | None:
    """Builds a button for each of a post's rolls. They vouch for it, as nobody can type one."""
    buttons = [
        controls.button(inline_rolls.label(each), RollControls.SHOW_FACES.id(place), emoji="🎲")
        for place, each in enumerate(prose.rolls)
    ]
    return controls.rows(*sliced(buttons, _IN_A_ROW)) if buttons else None


def webhook_name(name: str, bot_names: set[str], *, apart: bool = False) -> str:
    """Returns the name under which a webhook posts for a character.

    Discord refuses some names for a webhook, and no character may pass for the bot.
    """
    # Names that were stored before they were checked for this may be blank to the eye.
    name = disarm(limits.visible_name(name)) or "?"
    if name.casefold() in bot_names:
        name = _("{name} (character)", name=name)
    mark = _UNSEEN if apart else ""
    return clip(_RESERVED.sub("\N{HAIR SPACE}", name), 80 - len(mark)) + mark


def parts(prose: Prose, room: int = CONTENT) -> list[str]:
    first, *rest = quotations.own_words(prose, room)
    return [(quotations.heading(prose, room - len(first)) + first).strip(), *rest]


def plain(name: str, text: str) -> list[Message]:
    """Builds the messages of a post that no webhook can send.

    Each has a heading and is quoted, so that it cannot be taken for the bot's own words.
    """
    heading = "💬 " + _("{name} writes:", name=bold(name))
    quoted = (f"\n>>> {part}" if part else "" for part in split(text, PLAIN_ROOM))
    return [Message(heading + each) for each in quoted]


def posted() -> Message:
    """Builds what takes the place of a panel from which a post was written."""
    home = controls.button(_("Home"), Controls.HOME.id())
    return Message(_("Your post is in the channel."), view=controls.rows([home]))


def portrait_host(name: str, portrait: Portrait) -> Message:
    """Builds the message that hosts a portrait, so that a webhook's avatar can link to it.

    The portrait is a thumbnail, because a bare attachment would fill a phone's screen.
    """
    caption = _("{name} enters. This message keeps their portrait on their posts.", name=bold(name))
    embed = discord.Embed(description=caption, colour=GREY)
    embed.set_thumbnail(url="attachment://portrait.png")
    alt = _("Portrait of {name}", name=name)
    return Message(embed=embed, uploads=[Upload("portrait.png", portrait.image, alt)])


def say_form(name: str, reply: Quote | None = None) -> discord.ui.Modal:
    picture: controls.Item = discord.ui.FileUpload(custom_id="picture", required=False)
    fields = [
        post_field(),
        controls.field(_("Character"), controls.text_box("character", 100, name)),
        controls.field(_("Picture"), picture),
    ]
    if reply is None:
        return controls.form(_("Write in character"), Controls.SAVE_SAY.id(), fields)
    title = _("Reply to {name}", name=reply.name)
    return controls.form(title, Controls.SAVE_REPLY.id(reply.message_id), fields)


def speaking(now: Speaking, *, typing: bool) -> str:
    if now.obstacle:
        saved = _("Your choice is saved, but your messages here stay as you type them.")
        return f"{saved}\n{refusals.message(now.obstacle, escape)}"
    where = _("in this channel") if now.here else _("in this server")
    lines = [
        _(_SPEAKING[now.mode], where=where, name=bold(now.character.name) if now.character else "")
    ]
    if now.mode == AutoproxyMode.STICKY and now.character:
        lines.append(_("Here, that is {name}.", name=bold(now.character.name)))
    if now.mode != AutoproxyMode.OFF:
        lines.append(_(_ASIDES if typing else TYPING_IS_OFF))
    return "\n".join(lines)


def edit_form(message_id: int, prose: Prose) -> discord.ui.Modal:
    fields = [post_field(prose.text)]
    return controls.form(_("Edit your post"), Controls.SAVE_POST.id(message_id), fields)


def ask_delete(message_id: int) -> Message:
    question = _("Delete this post for good? Any rolls that went with it stay.")
    return controls.confirmation(question, _("Delete"), Controls.DELETE_POST.id(message_id))


def deleted_rolls(line: DeletedRollsLine) -> Message:
    if line.left_as_typed:
        template = N_("A message by {writer} as {name} was left as typed. It rolled {rolls}.")
    else:
        template = N_("A post by {writer} as {name} was deleted. It rolled {rolls}.")
    words = _(
        template,
        writer=mention(line.user_id),
        name=bold(line.name),
        rolls=escape(", ".join(map(inline_rolls.label, line.rolls))),
    )
    return Message(small(f"🎲 {words}"))


def authorship(found: Authorship) -> Message:
    prose = found.prose
    facts = {"player": mention(prose.user_id), "when": moment(prose.created_at)}
    words = _("{player} wrote this as {name}, {when}.", name=bold(prose.name), **facts)
    if prose.earlier:
        words += " " + _("It was edited after its roll.")
    uploads = []
    if dice := "\n".join(map(inline_rolls.plain, prose.rolls)):
        whole = f"{words}\n{escape(dice)}"
        # Discord may count an emoji as two characters.
        words = clip(whole, CONTENT - 100)
        uploads = [Upload("dice.txt", dice.encode())] if words != whole else []
    if not found.earlier:
        return Message(words, uploads=uploads)
    first = clip(escape(found.earlier[0].text), DESCRIPTION)
    embed = discord.Embed(title=_("Before the first edit"), description=first, colour=GREY)
    embed.set_footer(text=_("Only moderators see this. The file has each text that was kept."))
    uploads.append(Upload("earlier.txt", _versions(found.earlier).encode()))
    return Message(words, embed, uploads=uploads)


def _versions(earlier: Sequence[EarlierVersion]) -> str:
    return "\n".join(
        _("Until {when} UTC:", when=f"{each.until:%Y-%m-%d %H:%M:%S}") + f"\n{each.text}\n"
        for each in earlier
    )
