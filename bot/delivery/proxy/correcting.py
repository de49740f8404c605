"""Carries a correction of a post through, however its writer asked for it."""

from enum import Enum, auto

import discord

from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.proxy.post_editor import PostEditor
from bot.model.owed_posts import revision_queue
from bot.play import limits
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.play.prose import corrections, post_editing
from bot.play.prose.corrections import Correction
from rules.errors import Refusal


class CorrectionResult(Enum):
    SHOWN = auto()
    # The correction is saved, and is still owed to Discord.
    WAITING = auto()
    # Discord refused it, and a letter tells the writer so.
    REFUSED = auto()


async def correct(
    client: discord.Client,
    engine: Engine,
    dispatcher: Dispatcher,
    who: Caller,
    correction: Correction,
) -> CorrectionResult:
    """Saves a correction, and returns once Discord has been asked to show it."""
    message_id, text = correction.message_id, correction.text
    full_post = await engine.ask(post_editing.to_edit, who, message_id)
    if full_post.post_messages[0].adopted:
        raise Refusal("edit-own-message")
    words = full_post.prose.text if text is None else limits.clean_post(text)
    await PostEditor(client, dispatcher.proxy).require_editable(full_post, words)
    done = await engine.run(corrections.correct, who, correction)
    dispatcher.dispatch(done.owed)
    meant = done.value
    await dispatcher.flush(revision_queue(meant.id), None)
    changes_speaker = correction.character is not None
    if changes_speaker and await engine.ask(corrections.is_being_reposted, meant.id):
        return CorrectionResult.WAITING
    now = await engine.ask(post_editing.reread, meant.id)
    if now is None or (now.text, now.name) != (meant.text, meant.name):
        return CorrectionResult.REFUSED
    return CorrectionResult.SHOWN if now.shown_text is None else CorrectionResult.WAITING
