"""The confirmation and the progress message of `/privacy delete`."""

from bot.text.language import _
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.message import Message


def ask_delete() -> Message:
    question = _(
        "Delete all your characters, posts and settings, in **every** server? You yield your live "
        "matches, and stay in other people's records as Anon. Messages already in Discord stay "
        "there, and I can no longer edit or delete them for you. This can't be undone: "
        "`/privacy export` gives you a copy first."
    )
    question += " " + _("A moderator's bar on posting in character stays.")
    return controls.confirmation(question, _("Delete everything"), Controls.ERASE.id())


def deleting() -> Message:
    """Says that deletion has begun, and how to finish it if a restart interrupts the work."""
    return Message(
        _(
            "There is a lot to delete, and I have begun. If this message has not changed in ten "
            "minutes, use `/privacy delete` again to finish."
        )
    )
