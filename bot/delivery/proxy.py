"""Posts prose under a character's name, and edits or deletes it afterwards."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import discord

from bot.delivery import history, portraits
from bot.delivery.failures import AUTOMOD, FAILURES, UNKNOWN_WEBHOOK, Failure, classify, code_of
from bot.delivery.webhooks import Webhooks
from bot.play import outbox
from bot.play.context import Script
from bot.play.engine import Engine
from bot.storage.records import Piece, Prose
from bot.text.splitting import split
from bot.ui import prose as drawn
from bot.ui.message import CONTENT
from rules.errors import Refusal

log = logging.getLogger(__name__)

# discord.py waits at least this many seconds before it tries a request again.
_RETRY_PAUSE = 1
_NO_PINGS = discord.AllowedMentions.none()


class Proxy:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client = client
        self._engine = engine
        self.webhooks = Webhooks(client)

    async def publish(self, script: Script, *, maybe_sent: bool) -> None:
        """Picks up after the last part that is known to have arrived."""
        prose = script.prose
        parts = split(prose.text, CONTENT)
        avatar = None
        if await self._webhook(prose):
            avatar = await portraits.address(self._client, self._engine, script)
        last = script.pieces[-1] if script.pieces else None
        # A plain part may take two messages, so the last one begun is gone over again.
        resume = 0 if last is None else last.part + bool(last.webhook_id)
        for part in range(resume, len(parts)):
            text, done = parts[part], sum(piece.part == part for piece in script.pieces)
            if maybe_sent and not done:
                # The earlier try may have taken either route.
                if await self._recover_from_webhook(prose, part, text):
                    continue
                done = await self._recover_plain(
                    prose, part, drawn.plain(prose.name, text)[0].content
                )
            if done or not await self._by_webhook(prose, part, text, avatar):
                await self._plainly(prose, part, text, done, maybe_sent)

    async def edit(self, script: Script, text: str) -> list[int]:
        """Returns the messages that are no longer needed, and have been deleted."""
        prose = script.prose
        # A moderator may have deleted one, and finding that out halfway would leave half an edit.
        pieces = [
            piece
            for piece in script.pieces
            if await history.stands(self._client, prose.channel_id, piece.message_id)
        ]
        room = CONTENT if all(piece.webhook_id for piece in pieces) else drawn.PLAIN_ROOM
        parts = split(text, room)
        if len(parts) > len(pieces):
            raise Refusal("edit-too-long", limit=room * len(pieces))
        try:
            for piece, part in zip(pieces, parts, strict=False):
                await self._edit(prose, piece, part)
        except FAILURES as error:
            raise Refusal("edit-refused") from error
        await self.delete(prose, pieces[len(parts) :])
        return [piece.message_id for piece in script.pieces if piece not in pieces[: len(parts)]]

    async def delete(self, prose: Prose, pieces: Sequence[Piece]) -> None:
        try:
            for piece in pieces:
                await self._remove(prose, piece)
        except FAILURES as error:
            raise Refusal("edit-refused") from error

    async def _by_webhook(self, prose: Prose, part: int, text: str, avatar: str | None) -> bool:
        """After a 5xx discord.py tries again, although the first try may have gone through."""
        for _attempt in range(2):
            if not (webhook := await self._webhook(prose)):
                return False
            began = time.monotonic()
            try:
                # With no embeds, not even a link's preview, prose cannot dress up as a result.
                sent = await webhook.send(
                    text,
                    username=self._name(prose),
                    avatar_url=avatar or discord.utils.MISSING,
                    allowed_mentions=_NO_PINGS,
                    suppress_embeds=True,
                    wait=True,
                    **_thread(prose),
                )
            except FAILURES as error:
                if code_of(error) == AUTOMOD:
                    raise
                log.warning("Webhook refused in channel %s: %s", prose.channel_id, error)
                unsure = classify(error) is Failure.PASSING or _was_retried(began)
                if unsure and await self._recover_from_webhook(prose, part, text):
                    return True
                if code_of(error) != UNKNOWN_WEBHOOK:
                    return False
                self.webhooks.forget(_home(prose))
            else:
                if not (
                    _was_retried(began) and await self._recover_from_webhook(prose, part, text)
                ):
                    await self._note(prose, part, sent.id, webhook.id)
                return True
        return False

    async def _plainly(
        self, prose: Prose, part: int, text: str, done: int, maybe_sent: bool
    ) -> None:
        channel = self._client.get_partial_messageable(prose.channel_id)
        for place, message in list(enumerate(drawn.plain(prose.name, text)))[done:]:
            if not (maybe_sent and await self._recover_plain(prose, part, message.content)):
                nonce = f"prose-{prose.id}-{part}-{place}"
                sent = await channel.send(nonce=nonce, suppress_embeds=True, **message.to_send())
                await self._note(prose, part, sent.id, None)

    async def _recover_plain(self, prose: Prose, part: int, content: str) -> bool:
        """Whether this message is in the channel already. If so, it is put on the books."""
        strays = await self._strays(
            prose, lambda seen: seen.author == self._client.user and seen.content == content.strip()
        )
        if strays:
            await self._note(prose, part, strays[0].id, None)
        return bool(strays)

    async def _recover_from_webhook(self, prose: Prose, part: int, text: str) -> bool:
        """As `_recover_plain`. Copies go first, so that a crash in between leaves none for good."""
        name = self._name(prose)
        # Without the message content intent, Discord may leave a webhook's text out.
        texts = (text.strip(), "")
        strays = await self._strays(
            prose,
            lambda seen: (
                seen.author.id == seen.webhook_id
                and seen.author.name == name
                and seen.content.strip() in texts
            ),
        )
        if not strays:
            return False
        kept, *copies = strays
        for copy in copies:
            piece = Piece(
                message_id=copy.id, prose_id=prose.id, part=part, webhook_id=copy.webhook_id
            )
            with suppress(discord.Forbidden):
                await self._remove(prose, piece)
        await self._note(prose, part, kept.id, kept.webhook_id)
        return True

    async def _strays(
        self, prose: Prose, fits: Callable[[discord.Message], bool]
    ) -> list[discord.Message]:
        """Recent messages that fit and are not on the books, oldest first."""
        recent = await history.since(self._client, prose.channel_id, prose.created_at)
        return [
            seen
            for seen in filter(fits, reversed(recent))
            if not await self._engine.ask(outbox.is_piece, seen.id)
        ]

    async def _remove(self, prose: Prose, piece: Piece) -> None:
        with suppress(discord.NotFound):
            if webhook := await self._author_of(prose, piece):
                await webhook.delete_message(piece.message_id, **_thread(prose))
            elif not piece.adopted:
                await self._message(prose, piece).delete()

    async def _note(self, prose: Prose, part: int, message_id: int, webhook_id: int | None) -> None:
        piece = Piece(message_id=message_id, prose_id=prose.id, part=part, webhook_id=webhook_id)
        await self._engine.ask(outbox.note_piece, piece)

    async def _edit(self, prose: Prose, piece: Piece, text: str) -> None:
        if webhook := await self._author_of(prose, piece):
            await webhook.edit_message(
                piece.message_id, content=text, allowed_mentions=_NO_PINGS, **_thread(prose)
            )
        else:
            content = drawn.plain(prose.name, text)[0].content
            await self._message(prose, piece).edit(content=content, allowed_mentions=_NO_PINGS)

    async def _webhook(self, prose: Prose) -> discord.Webhook | None:
        return await self.webhooks.get(_home(prose))

    async def _author_of(self, prose: Prose, piece: Piece) -> discord.Webhook | None:
        webhook = await self._webhook(prose) if piece.webhook_id else None
        return webhook if webhook and webhook.id == piece.webhook_id else None

    def _message(self, prose: Prose, piece: Piece) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(prose.channel_id)
        return channel.get_partial_message(piece.message_id)

    def _name(self, prose: Prose) -> str:
        guild = self._client.get_guild(prose.guild_id)
        selves = (self._client.user, guild and guild.me)
        own = {"riposte", *(each.display_name.casefold() for each in selves if each)}
        return drawn.webhook_name(prose.name, own)


def _was_retried(began: float) -> bool:
    return time.monotonic() - began >= _RETRY_PAUSE


def _home(prose: Prose) -> int:
    return prose.parent_id or prose.channel_id


def _thread(prose: Prose) -> dict[str, Any]:
    return {"thread": discord.Object(prose.channel_id)} if prose.parent_id else {}
