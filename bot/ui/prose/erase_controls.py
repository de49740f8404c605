"""The controls that erase the posts of a story whose channel has been deleted."""

from bot.model.stories import StoryId
from bot.text.language import _
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.message import Message


def offer(story: StoryId) -> Message:
    words = _(
        "This story's channel has been deleted, and the story is kept for its cast and the "
        "moderators. A writer can erase their own posts, and a moderator can erase them all."
    )
    buttons = [
        controls.button(_("Erase my posts"), Controls.ASK_ERASE_STORY.id(*story, False)),
        controls.button(_("Erase all posts"), Controls.ASK_ERASE_STORY.id(*story, True)),
    ]
    return Message(words, view=controls.rows(buttons))


def ask(story: StoryId, *, whole: bool) -> Message:
    question = (
        _("Erase everyone's posts in this story for good? Its rolls stay, and this is audited.")
        if whole
        else _("Erase your posts in this story for good? Its rolls and other people's posts stay.")
    )
    return controls.confirmation(question, _("Erase"), Controls.ERASE_STORY.id(*story, whole))
