"""The text of each kind of letter. A letter may be read far from the channel that it is about."""

from bot.model.account import Letter
from bot.model.characters import Approval
from bot.play.arena.moderation.post_moderation import DELETED
from bot.play.letters import (
    EDITED_TOO_LATE,
    LEFT_AS_TYPED,
    LOST_EMOJI,
    ORIGINAL_DELETED,
    PROSE,
    SPEAKER_KEPT,
)
from bot.play.scenes.unavailable_writers import BARRED, LEFT_SERVER, MASTER_LEFT
from bot.text.language import N_, _
from bot.text.markup import bold, escape
from bot.ui import errors
from bot.ui.message import Message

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


def letter(letter: Letter) -> Message:
    channel, name = f"<#{letter.channel_id}>", bold(letter.name)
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
