"""Replaces a typed message (the original) with a post under a character's name (the copy).

The original is deleted last, or not at all. The copy and the removal are two owed posts, so that
neither waits in the other's queue.
"""

import asyncio
from collections.abc import Sequence
from datetime import timedelta
from enum import IntEnum, auto

import discord

from bot.delivery import retries
from bot.delivery.failures import FAILURES, UNKNOWN_MESSAGE, Failure, classify, code_of
from bot.delivery.outbox.sender import Sender
from bot.delivery.proxy import attachments
from bot.delivery.proxy.poster import NoWebhookError
from bot.delivery.proxy.waiting_messages import TOO_LATE, WaitingMessage
from bot.model.prose import Prose
from bot.play.context import OutboxItem
from bot.play.engine import Engine
from bot.play.prose.publishing import FullPost
from bot.play.prose.typed import typed_posts
from bot.storage.database import Unavailable
from bot.text import refusals
from bot.text.language import using_language
from bot.text.markup import escape
from bot.ui.message import Upload
from rules.errors import Refusal

# A message that is deleted sooner can stay on its sender's screen as a ghost. The wait also gives
# a server's filter bot the time to remove a forbidden message.
REMOVAL_DELAY = timedelta(seconds=1)
# The gateway may have missed an event, so what it said longer ago than this is checked.
_TRUSTED_FOR = timedelta(seconds=3)


class ReplacementResult(IntEnum):
    # The whole copy is posted, and the original is still to be removed.
    COPIED = auto()
    # The original was edited after it was copied, so the copy is to be made again.
    OUTDATED = auto()
    REPLACED = auto()
    # Somebody else, such as a filter bot, deleted the original at once, so the copy goes too.
    TAKEN = auto()
    # The original is gone and nobody knows why, so whatever was posted of the copy stays.
    MISSING = auto()
    # In all of the following, the original stays and the copy goes.
    LEFT_ALONE = auto()
    EDITED = auto()
    LATE = auto()
    NO_WEBHOOK = auto()
    NO_ATTACHMENTS = auto()
    REFUSED = auto()
    UNDELETABLE = auto()


REASONS = {
    ReplacementResult.EDITED: Refusal("typed-late"),
    ReplacementResult.LATE: Refusal("typed-late"),
    ReplacementResult.NO_WEBHOOK: Refusal("typed-no-webhook"),
    ReplacementResult.NO_ATTACHMENTS: Refusal("typed-attachments-lost"),
    ReplacementResult.REFUSED: Refusal("typed-refused"),
    ReplacementResult.UNDELETABLE: Refusal("typed-lacks", permissions=["manage_messages"]),
}


class _GivenUpError(Exception):
    def __init__(self, result: ReplacementResult) -> None:
        self.result = result


def refusal_text(refusal: Refusal, language: str) -> str:
    """Returns a refusal's message in that language."""
    with using_language(language):
        return refusals.message(refusal, escape)


def is_anchored(message: discord.Message) -> bool:
    """Tells whether a thread, a pin or an invitation would be lost along with the message."""
    has_thread = message.flags.has_thread or message.thread is not None
    return has_thread or message.pinned or bool(message.activity)


async def note_removal(sender: Sender, message_id: int) -> None:
    """Notes that Riposte has deleted a message, and returns any uncopied edit to its writer."""
    if waiting := sender.proxy.waiting_messages.get(message_id):
        waiting.is_removed = True
        sender.dispatch(await hand_back_late_edit(sender.engine, waiting))


async def hand_back_late_edit(engine: Engine, waiting: WaitingMessage) -> Sequence[OutboxItem]:
    """Returns to its writer an edit that crossed with Riposte's deletion of the message."""
    if not (waiting.is_removed and (edit := waiting.edit)):
        return ()
    waiting.original = edit
    return (await engine.run(typed_posts.hand_back_edit, waiting.writer, edit.text)).owed


class Replacement:
    """The two steps of replacing one typed message: posting its copy and removing the original.

    Both steps raise any failure that is worth trying again later.
    """

    def __init__(self, sender: Sender, original_id: int) -> None:
        self._sender, self._proxy, self._engine = sender, sender.proxy, sender.engine
        self._original_id = original_id
        # A restart forgets this, and with it all evidence of who deleted the original.
        self._waiting = sender.proxy.waiting_messages.get(original_id)

    async def post_copy(self, copy: Sequence[FullPost]) -> ReplacementResult:
        try:
            if self._sender.maybe_sent:
                copy = await self._recover(copy)
            if not all(map(self._proxy.is_whole, copy)):
                await self._post(copy)
        except _GivenUpError as given_up:
            return given_up.result
        if self._waiting:
            # After a failure the writer may have seen their words twice, and tidied up.
            self._waiting.copied_at = None if self._sender.maybe_sent else self._engine.now()
        return ReplacementResult.COPIED

    async def remove_original(self, first_post: Prose) -> ReplacementResult:
        try:
            await self._wait_until_due(first_post)
            await self._look_again()
            if await self._follow_edit():
                return ReplacementResult.OUTDATED
            return await self._delete(first_post)
        except _GivenUpError as given_up:
            if given_up.result not in (ReplacementResult.TAKEN, ReplacementResult.MISSING):
                return given_up.result
            # The original is gone, so the copy stays unless there is evidence against it.
            in_time = self._waiting and self._waiting.was_deleted_in_time
            return (
                ReplacementResult.TAKEN
                if in_time and given_up.result is ReplacementResult.TAKEN
                else ReplacementResult.REPLACED
            )

    async def _wait_until_due(self, first_post: Prose) -> None:
        left = first_post.created_at + REMOVAL_DELAY - self._engine.now()
        if left <= timedelta():
            return
        await asyncio.sleep(min(left, REMOVAL_DELAY).total_seconds())
        # If another bot has deleted the copy meanwhile, the original is all that is left.
        if not await self._engine.ask(typed_posts.first_post_of, self._original_id):
            raise _GivenUpError(ReplacementResult.LEFT_ALONE)

    async def _recover(self, copy: Sequence[FullPost]) -> Sequence[FullPost]:
        """Records the messages that an earlier attempt left, and returns the copy with them."""
        for full_post in copy:
            await self._proxy.recover(full_post)
        return await self._engine.ask(typed_posts.copy_of, self._original_id)

    async def _post(self, copy: Sequence[FullPost]) -> None:
        self._proxy.require_room(copy[0].prose)
        if not any(each.post_messages for each in copy):
            # If the original has gone since, it is the newest words that are handed back.
            copy = await self._follow_edit() or copy
        original = await self._look_again()
        if self._engine.now() - copy[0].prose.created_at > TOO_LATE:
            raise _GivenUpError(ReplacementResult.LATE)
        copy = await self._follow_edit() or copy
        try:
            for full_post in copy:
                await self._post_one(full_post, original)
        except NoWebhookError:
            raise _GivenUpError(ReplacementResult.NO_WEBHOOK) from None
        except FAILURES as error:
            if classify(error) in (Failure.BARRED, Failure.REJECTED):
                raise _GivenUpError(ReplacementResult.REFUSED) from None
            raise

    async def _post_one(self, full_post: FullPost, original: discord.Message | None) -> None:
        if self._proxy.is_whole(full_post):
            return
        if not full_post.prose.manner.attachments:
            await self._proxy.publish(full_post, maybe_sent=False)
            return
        # Without the message content intent, Discord shows a message with none of its files.
        if not (original and original.attachments):
            raise _GivenUpError(ReplacementResult.NO_ATTACHMENTS)
        size = sum(each.size for each in original.attachments)
        async with self._engine.file_budget.holding(size, full_post.prose.guild_id):
            await self._proxy.publish(full_post, await _download(original), maybe_sent=False)

    async def _look_again(self) -> discord.Message | None:
        """Returns the original as it is now, or None if Riposte may not read it."""
        waiting = self._waiting
        is_fresh = waiting and self._engine.now() - waiting.seen_at <= _TRUSTED_FOR
        original = waiting.message if waiting else None
        if self._sender.maybe_sent or not (is_fresh or (waiting and waiting.deleted_at)):
            original = await self._fetch() or original
        if waiting and waiting.deleted_at:
            raise _GivenUpError(
                ReplacementResult.MISSING if self._sender.maybe_sent else ReplacementResult.TAKEN
            )
        if original and is_anchored(original):
            raise _GivenUpError(ReplacementResult.LEFT_ALONE)
        if original and original.edited_at and not waiting:
            raise _GivenUpError(ReplacementResult.EDITED)
        return original

    async def _fetch(self) -> discord.Message | None:
        client, post = self._sender.client, self._sender.post
        channel = client.get_partial_messageable(post.channel_id, guild_id=post.guild_id)
        try:
            original = await channel.fetch_message(self._original_id)
        except discord.Forbidden:
            return None
        except discord.NotFound as error:
            if code_of(error) != UNKNOWN_MESSAGE:
                raise
            if self._sender.maybe_sent or not self._waiting:
                raise _GivenUpError(ReplacementResult.MISSING) from None
            self._waiting.note_deletion()
            return None
        if self._waiting:
            self._waiting.see(original)
        return original

    async def _follow_edit(self) -> Sequence[FullPost] | None:
        """Brings the stored copy up to date and returns it, or None if there has been no edit."""
        if not (self._waiting and (edit := self._waiting.edit)):
            return None
        writer = self._waiting.writer
        try:
            done = await self._engine.run(typed_posts.revise, writer, edit)
        except Unavailable:
            raise
        except Refusal as refusal:
            self._sender.dispatch(
                (await self._engine.run(typed_posts.tell, writer, refusal, refusal_text)).owed
            )
            raise _GivenUpError(ReplacementResult.LEFT_ALONE) from None
        self._sender.dispatch(done.owed)
        self._waiting.original = edit
        if not done.value:
            raise _GivenUpError(ReplacementResult.LEFT_ALONE)
        return done.value

    async def _delete(self, first_post: Prose) -> ReplacementResult:
        waiting = self._waiting
        try:
            with retries.watching() as watch:
                await self._proxy.remove(first_post, self._original_id, None)
        except FAILURES as error:
            # An earlier request may have deleted the original, so the copy may be all that is left.
            unsure = self._sender.maybe_sent or watch.in_doubt
            if code_of(error) == UNKNOWN_MESSAGE:
                if waiting:
                    waiting.note_deletion()
                raise _GivenUpError(
                    ReplacementResult.MISSING if unsure else ReplacementResult.TAKEN
                ) from None
            if classify(error) not in (Failure.BARRED, Failure.REJECTED):
                raise
            return (
                ReplacementResult.REPLACED
                if unsure and not await self._stands()
                else ReplacementResult.UNDELETABLE
            )
        await note_removal(self._sender, self._original_id)
        return ReplacementResult.REPLACED

    async def _stands(self) -> bool:
        """Tells whether Discord confirms that the original still exists."""
        try:
            return await self._fetch() is not None
        except _GivenUpError:
            return False


async def _download(original: discord.Message) -> list[Upload]:
    try:
        return await asyncio.gather(*map(attachments.download, original.attachments))
    except FAILURES:
        raise _GivenUpError(ReplacementResult.NO_ATTACHMENTS) from None
