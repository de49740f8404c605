"""Remembers what happens to typed messages between their arrival and their replacement."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import discord
from cachetools import TTLCache

from bot.play.context import Caller
from bot.play.prose.typed.typed_posts import Original

# After this long the story has moved on, and a copy would land out of its place.
TOO_LATE = timedelta(hours=1)
# A filter bot deletes an original within this time of its copy. A person who tidies up takes
# longer.
_IN_TIME = timedelta(seconds=3)
# A message that has been forgotten is treated as it would be after a restart.
_REMEMBERED = 2_000


@dataclass(kw_only=True)
class WaitingMessage:
    writer: Caller
    # The stored copy was made from this version of the message.
    original: Original
    # This is the message as it was last seen, on the gateway or by a request.
    message: discord.Message
    seen_at: datetime
    copied_at: datetime | None = None
    deleted_at: datetime | None = None
    # Riposte itself has deleted the message, so an edit that arrives now comes too late.
    is_removed: bool = False

    @property
    def edit(self) -> Original | None:
        """Returns the message as it is now, or None if the stored copy is up to date."""
        manner = replace(self.original.manner, attachments=bool(self.message.attachments))
        newest = replace(self.original, text=self.message.content, manner=manner)
        return None if newest == self.original else newest

    @property
    def was_deleted_in_time(self) -> bool:
        """Tells whether the original was deleted soon enough for its copy to be withdrawn."""
        deleted_at, copied_at = self.deleted_at, self.copied_at
        return bool(deleted_at and copied_at and deleted_at <= copied_at + _IN_TIME)

    def see(self, message: discord.Message) -> None:
        self.message, self.seen_at = message, discord.utils.utcnow()

    def note_deletion(self) -> None:
        self.deleted_at = self.deleted_at or discord.utils.utcnow()


class WaitingMessages:
    def __init__(self) -> None:
        self._by_id: TTLCache[int, WaitingMessage] = TTLCache(_REMEMBERED, TOO_LATE.total_seconds())

    def add(self, message: discord.Message, writer: Caller, original: Original) -> None:
        self._by_id[message.id] = WaitingMessage(
            writer=writer, original=original, message=message, seen_at=discord.utils.utcnow()
        )

    def get(self, message_id: int) -> WaitingMessage | None:
        return self._by_id.get(message_id)

    def forget(self, message_id: int) -> None:
        self._by_id.pop(message_id, None)

    def note_deletions(self, message_ids: Iterable[int]) -> None:
        for waiting in filter(None, map(self.get, message_ids)):
            waiting.note_deletion()
