"""Reads and edits the messages that show a post, after they have been sent."""

from dataclasses import replace

import discord

from bot.delivery import history
from bot.delivery.failures import FAILURES, UNKNOWN_MESSAGE, code_of
from bot.delivery.webhooks import Webhooks, home_of, thread_of
from bot.model.prose import Piece, Prose
from bot.play.prose.publishing import Script
from bot.ui.message import CONTENT
from bot.ui.prose import replies
from bot.ui.prose import writing as drawn
from rules.errors import Refusal

_NO_PINGS = discord.AllowedMentions.none()


class NotEditableError(Exception):
    """The post's messages cannot hold these words, or the webhook that posted them has gone."""


class Editor:
    def __init__(self, client: discord.Client, webhooks: Webhooks) -> None:
        self._client = client
        self._webhooks = webhooks

    async def require_editable(self, script: Script, text: str) -> None:
        """Refuses an edit that could not be shown, before anything has been saved."""
        if len(_parts(replace(script, prose=replace(script.prose, text=text)))) > len(
            script.pieces
        ):
            raise Refusal("edit-too-long", limit=_room(script) * len(script.pieces))
        if await self._has_lost_webhook(script):
            raise Refusal("edit-refused")

    async def require_deletable(self, script: Script) -> None:
        home = self._client.get_channel(home_of(script.prose))
        if not isinstance(home, discord.abc.GuildChannel):
            return
        may_delete_any = home.permissions_for(home.guild.me).manage_messages
        if not may_delete_any and await self._has_lost_webhook(script):
            raise Refusal("cannot-delete-post")

    async def still_shows(self, script: Script) -> bool:
        """Whether Discord still has the last of the messages that Riposte sent for a post."""
        last = script.pieces[-1]
        if last.adopted:
            return False
        try:
            await self._fetch(script.prose, last)
        except FAILURES as error:
            if code_of(error) == UNKNOWN_MESSAGE:
                return False
            return await history.stands(self._client, script.prose.channel_id, last.message_id)
        return True

    async def show(self, script: Script) -> int:
        """Puts a post's words in its messages, and returns how many of them it needs."""
        parts = _parts(script)
        if len(parts) > len(script.pieces):
            raise NotEditableError
        for piece, part in zip(script.pieces, parts, strict=False):
            content = part if piece.webhook_id else drawn.plain(script.prose.name, part)[0].content
            await self._edit(script.prose, piece, content)
        return len(parts)

    async def requote(self, script: Script) -> None:
        """Changes only the quotation, and leaves the rest of the message exactly as it stands."""
        shown = (await self._fetch(script.prose, script.pieces[0])).content
        if (content := replies.requoted(script.prose, shown)) != shown:
            await self._edit(script.prose, script.pieces[0], content)

    async def _fetch(self, prose: Prose, piece: Piece) -> discord.Message:
        # Without the privileged intent, only its own token can read a webhook's message.
        if webhook := await self._author(prose, piece):
            return await webhook.fetch_message(piece.message_id, **thread_of(prose))
        return await self._message(prose, piece).fetch()

    async def _edit(self, prose: Prose, piece: Piece, content: str) -> None:
        if not piece.webhook_id:
            await self._message(prose, piece).edit(content=content, allowed_mentions=_NO_PINGS)
        elif webhook := await self._author(prose, piece):
            await webhook.edit_message(
                piece.message_id, content=content, allowed_mentions=_NO_PINGS, **thread_of(prose)
            )
        else:
            raise NotEditableError

    async def _has_lost_webhook(self, script: Script) -> bool:
        ids = {each.webhook_id for each in script.pieces} - {None}
        webhook = await self._webhooks.get(home_of(script.prose)) if ids else None
        return bool(ids - {webhook.id} if webhook else ids)

    async def _author(self, prose: Prose, piece: Piece) -> discord.Webhook | None:
        if not piece.webhook_id:
            return None
        webhook = await self._webhooks.get(home_of(prose), can_wait=True)
        return webhook if webhook and webhook.id == piece.webhook_id else None

    def _message(self, prose: Prose, piece: Piece) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(prose.channel_id)
        return channel.get_partial_message(piece.message_id)


def _room(script: Script) -> int:
    return CONTENT if all(piece.webhook_id for piece in script.pieces) else drawn.PLAIN_ROOM


def _parts(script: Script) -> list[str]:
    return drawn.parts(script.prose, _room(script))
