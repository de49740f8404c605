"""Brings the edits and deletions that people make in Discord into the stored stories."""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from datetime import datetime
from itertools import islice
from typing import NamedTuple

import discord

from bot.delivery.outbox.dispatcher import Dispatcher
from bot.play.context import Context
from bot.play.engine import Engine
from bot.play.prose import chosen_messages, post_editing, quotation_updates
from bot.play.prose.publishing import FullPost
from bot.storage.database import Unavailable
from bot.text.prose.splitting import split
from bot.ui.message import CONTENT
from bot.ui.prose import post_views as drawn
from bot.ui.prose import quotations

log = logging.getLogger(__name__)

_REMEMBERED = 1_000
# A bulk deletion is stored in transactions of this many messages.
_BATCH = 20
# The wait before another try doubles from the first of these up to the second, in seconds.
_FIRST_WAIT, _LONGEST_WAIT = 10, 600


class _Edit(NamedTuple):
    channel_id: int
    at: datetime
    # Both of these are empty when Discord withholds the message's words.
    content: str
    excerpt: str


class MessageChanges:
    """Stores each edit and deletion, and tries again while the database is unavailable.

    Discord tells of a change only once, so it is kept in memory until the database has taken it.
    """

    def __init__(self, engine: Engine, dispatcher: Dispatcher) -> None:
        self._engine = engine
        self._dispatcher = dispatcher
        self._recent: deque[int] = deque(maxlen=_REMEMBERED)
        self._deletions: set[int] = set()
        self._edits: dict[int, _Edit] = {}
        # These deleted messages, listed by channel, have yet to be taken out of the prose that a
        # player there has chosen for their next move.
        self._gone_from: dict[int, set[int]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_waiting = False
        dispatcher.proxy.on_noted = self._follow_post_message

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def deleted(self, message_ids: Iterable[int], channel_id: int | None = None) -> None:
        gone = {each for each in message_ids if not self._dispatcher.proxy.is_own_deletion(each)}
        self._recent.extend(gone)
        if gone and channel_id:
            self._gone_from[channel_id] = gone | self._gone_from.get(channel_id, set())
        await self._save(gone, {})

    async def edited(self, message: discord.Message) -> None:
        # A link's preview changes a message too, without editing it.
        if message.edited_at and message.guild and message.author != message.guild.me:
            excerpt = quotations.quoted_words(message)
            edit = _Edit(message.channel.id, message.edited_at, message.content, excerpt)
            await self._save(set(), {message.id: edit})

    def _follow_post_message(self, message_id: int) -> None:
        """Stores the deletion of a message that was deleted before it was recorded as a post's.

        A moderation bot can delete a post before Riposte has stored which message shows it.
        """
        if message_id in self._recent:
            self._start(self._save({message_id}, {}))

    async def _save(self, gone: set[int], edits: dict[int, _Edit], wait: int = _FIRST_WAIT) -> None:
        with suppress(Unavailable):
            for message_id, edit in list(edits.items()):
                # An older edit that is still waiting must not come after this one.
                self._edits.pop(message_id, None)
                self._dispatcher.dispatch(
                    (await self._engine.run(_note_edit, message_id, edit)).owed
                )
                del edits[message_id]
            while some := set(islice(gone, _BATCH)):
                done = await self._engine.run(post_editing.messages_gone, some, _divide)
                self._dispatcher.dispatch(done.owed)
                gone -= some
                self._deletions |= done.value
            await self._take_out_of_turns()
        self._deletions |= gone
        self._edits = edits | self._edits
        if (self._deletions or self._edits or self._gone_from) and not self._is_waiting:
            self._is_waiting = True
            self._start(self._retry(wait))

    async def _take_out_of_turns(self) -> None:
        while self._gone_from:
            channel_id, gone = next(iter(self._gone_from.items()))
            done = await self._engine.run(chosen_messages.follow, channel_id, dict.fromkeys(gone))
            self._dispatcher.dispatch(done.owed)
            # More of that channel's messages may have gone meanwhile.
            if self._gone_from.get(channel_id) == gone:
                del self._gone_from[channel_id]

    async def _retry(self, wait: int) -> None:
        await asyncio.sleep(wait)
        gone, edits = self._deletions, self._edits
        self._deletions, self._edits, self._is_waiting = set(), {}, False
        await self._save(gone, edits, min(2 * wait, _LONGEST_WAIT))

    def _start(self, work: Coroutine[None, None, None]) -> None:
        async def logged() -> None:
            try:
                await work
            except Exception:
                log.exception("Could not note an edit or a deletion")

        task = asyncio.create_task(logged())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _note_edit(ctx: Context, message_id: int, edit: _Edit) -> None:
    excerpt = post_editing.without_erased_mentions(ctx, message_id, edit.excerpt)
    content = post_editing.without_erased_mentions(ctx, message_id, edit.content)
    quotation_updates.follow_message(ctx, message_id, edit.at, excerpt or None)
    post_editing.message_edited(ctx, message_id, edit.at, content)
    if content:
        chosen_messages.follow(ctx, edit.channel_id, {message_id: content})


def _divide(full_post: FullPost) -> list[str]:
    """Returns the post's own words as they were shared out among its messages."""
    if all(post_message.webhook_id for post_message in full_post.post_messages):
        return quotations.own_words(full_post.prose, CONTENT)
    parts = [
        each for part in drawn.parts(full_post.prose) for each in split(part, drawn.PLAIN_ROOM)
    ]
    return [parts[0].partition("\n")[2] if full_post.prose.quote else parts[0], *parts[1:]]
