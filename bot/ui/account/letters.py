"""The text of each kind of letter. A letter may be read far from the channel that it is about."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

import discord

from bot.model.account import Letter
from bot.model.characters import Approval
from bot.play.arena.moderation.post_moderation import DELETED
from bot.play.arena.moderation.rated_play import REINSTATED, SUSPENDED
from bot.play.letters import (
    EDITED_TOO_LATE,
    LEFT_AS_TYPED,
    LOST_EMOJI,
    ORIGINAL_DELETED,
    PROSE,
    SECRET_ROLL,
    SPEAKER_KEPT,
    WHISPER,
)
from bot.play.scenes.unavailable_writers import BARRED, LEFT_SERVER, MASTER_LEFT
from bot.text.characters import applications
from bot.text.dice import secret_rolls
from bot.text.language import N_, _
from bot.text.markup import bold, escape, without_masked_links
from bot.ui import errors
from bot.ui.disputes import suspension_panels
from bot.ui.message import BLUE, Message, as_many_as_fit

_HANDING_BACK = {
    PROSE: N_("Something that you wrote in {channel} did not get through."),
    ORIGINAL_DELETED: N_(
        "Your message in {channel} was deleted before I had replaced it, so it is not posted in "
        "character. If you did not delete it, a moderator or another bot did."
    ),
    EDITED_TOO_LATE: N_(
        "You edited your message in {channel} just as I replaced it, so the post lacks that "
        "edit. Use **Edit post** in its Apps menu."
    ),
    SPEAKER_KEPT: N_(
        "Discord would not take your post in {channel} under the other name, so it keeps its "
        "speaker. Try again, or post it anew with `/say`."
    ),
}
_ABOUT_A_WRITER = {
    BARRED: N_(
        "{name} is barred from posting in character, so your scene in {channel} passes over them "
        "until the bar ends."
    ),
    LEFT_SERVER: N_(
        "{name} has left the server, so the scene in {channel} goes on without them. If they come "
        "back, they can use `/scene join`."
    ),
    MASTER_LEFT: N_(
        "{name} has left the server, so you are now the game master of the scene in {channel}. "
        "`/scene status` has its controls."
    ),
}


def messages(waiting: Sequence[Letter]) -> Iterator[tuple[Sequence[Letter], Message]]:
    """Yields each message with the letters that it holds. A run of secret rolls shares one."""
    while waiting:
        if waiting[0].kind == SECRET_ROLL:
            count, message = _secret_rolls(waiting)
        else:
            count, message = 1, _letter(waiting[0])
        yield waiting[:count], message
        waiting = waiting[count:]


def _secret_rolls(waiting: Sequence[Letter]) -> tuple[int, Message]:
    """Puts the first letters' rolls in one message, and says how many it holds."""
    channel_id = waiting[0].channel_id
    run = takewhile(lambda each: each.channel_id == channel_id and each.roll, waiting)
    lines = as_many_as_fit(secret_rolls.line(each.roll) for each in run if each.roll)
    heading = _("Rolled in secret, in your scene in {channel}:", channel=f"<#{channel_id}>")
    embed = discord.Embed(description="\n".join(lines), colour=BLUE)
    return len(lines), Message(f"🔒 {heading}", embed)


def _whisper(letter: Letter) -> Message:
    heading = _("The game master of {campaign} whispers to you.", campaign=bold(letter.name))
    again = _("You can read it again under **Whispers**, in `/campaign show` in that server.")
    embed = discord.Embed(description=without_masked_links(letter.text), colour=BLUE)
    return Message(f"🤫 {heading}\n-# {again}", embed)


def _letter(letter: Letter) -> Message:
    channel, name = f"<#{letter.channel_id}>", bold(letter.name)
    if letter.kind == WHISPER:
        return _whisper(letter)
    if letter.kind in (SUSPENDED, REINSTATED):
        return suspension_panels.letter(letter)
    if letter.kind in _HANDING_BACK:
        message = Message(_(_HANDING_BACK[letter.kind], channel=channel))
        return errors.with_original_text(message, letter.text) if letter.text else message
    if letter.kind == LOST_EMOJI:
        return Message(
            _(
                "An emoji in your post in {channel} shows only as its name. A post in character "
                "can show another server's emoji only if I am in that server too, and have the "
                "Use External Emojis permission here. I won't mention this again.",
                channel=channel,
            )
        )
    if letter.kind == DELETED:
        text = _(
            "A moderator has deleted your post as {name} in {channel}.", name=name, channel=channel
        )
        return (
            errors.with_original_text(Message(text), letter.text) if letter.text else Message(text)
        )
    if letter.kind == LEFT_AS_TYPED:
        text = _("Your message in {channel} stays as you typed it.", channel=channel)
        return Message(f"{text}\n{letter.text}")
    if letter.kind in _ABOUT_A_WRITER:
        return Message(_(_ABOUT_A_WRITER[letter.kind], name=name, channel=channel))
    if letter.kind in applications.LETTERS:
        return Message(applications.letter(letter.kind, letter.name, letter.text))
    if letter.kind == Approval.APPROVED:
        return Message(
            "✅ " + _("A moderator has approved {name}'s sheet for regulated play.", name=name)
        )
    lines = [
        "❌ " + _("A moderator has not approved {name}'s sheet.", name=name),
        letter.text and _("Reason: {reason}", reason=escape(letter.text)),
        _("It is out of any tournament that has yet to start."),
        _("Any change with `/sheet edit`, in that server, sends it back to them."),
    ]
    return Message("\n".join(filter(None, lines)))
