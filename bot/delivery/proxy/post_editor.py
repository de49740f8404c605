"""Reads and edits the messages that show a post, after they have been sent."""

from dataclasses import replace
from datetime import datetime

import discord

from bot.delivery import channel_history
from bot.delivery.failures import FAILURES, UNKNOWN_MESSAGE, code_of
from bot.delivery.proxy.poster import Proxy
from bot.delivery.proxy.webhooks import home_of, thread_of
from bot.model.prose import PostMessage, Prose
from bot.play.prose import inline_rolls
from bot.play.prose.publishing import FullPost
from bot.text.prose import emoji
from bot.ui.message import CONTENT
from bot.ui.prose import post_views as drawn
from bot.ui.prose import quotations
from rules.errors import Refusal

_NO_PINGS = discord.AllowedMentions.none()


class NotEditableError(Exception):
    """The post's messages cannot hold these words, or the webhook that posted them has gone."""


class PostEditor:
    def __init__(self, client: discord.Client, proxy: Proxy) -> None:
        self._client = client
        self._proxy = proxy

    async def require_editable(self, full_post: FullPost, text: str) -> None:
        """Refuses an edit that could not be shown, before anything has been saved."""
        text, _left_out = inline_rolls.restore(text, full_post.prose.rolls)
        if len(_parts(replace(full_post, prose=replace(full_post.prose, text=text)))) > len(
            full_post.post_messages
        ):
            raise Refusal("edit-too-long", limit=_room(full_post) * len(full_post.post_messages))
        if await self._has_lost_webhook(full_post):
            raise Refusal("edit-refused")

    async def require_deletable(self, full_post: FullPost) -> None:
        home = self._client.get_channel(home_of(full_post.prose))
        if not isinstance(home, discord.abc.GuildChannel):
            return
        may_delete_any = home.permissions_for(home.guild.me).manage_messages
        if not may_delete_any and await self._has_lost_webhook(full_post):
            raise Refusal("cannot-delete-post")

    async def still_shows(self, full_post: FullPost) -> bool:
        """Tells whether Discord still has the last of the messages that Riposte sent for a post."""
        last = full_post.post_messages[-1]
        if last.adopted:
            return False
        try:
            await self._proxy.fetch(full_post.prose, last, can_wait=True)
        except FAILURES as error:
            if code_of(error) == UNKNOWN_MESSAGE:
                return False
            return await channel_history.message_exists(
                self._client, full_post.prose.channel_id, last.message_id
            )
        return True

    async def show(self, full_post: FullPost, since: datetime) -> int:
        """Puts a post's words in its messages, and returns how many of them it needs.

        `since` is the time at which the words were changed.
        """
        parts = _parts(full_post)
        if len(parts) > len(full_post.post_messages):
            raise NotEditableError
        for post_message, part in zip(full_post.post_messages, parts, strict=False):
            content = (
                part
                if post_message.webhook_id
                else drawn.plain(full_post.prose.name, part)[0].content
            )
            try:
                await self._edit(full_post.prose, post_message, content)
            except (NotEditableError, discord.Forbidden):
                # An earlier attempt may have got through, and the edit must then not be taken back.
                if not await self._shows(full_post.prose, post_message, content, since):
                    raise
        return len(parts)

    async def requote(self, full_post: FullPost) -> None:
        """Changes only the quotation, and leaves the rest of the message exactly as it stands."""
        first = full_post.post_messages[0]
        shown = (await self._proxy.fetch(full_post.prose, first, can_wait=True)).content
        if (content := quotations.requoted(full_post.prose, shown)) != shown:
            await self._edit(full_post.prose, first, content)

    async def _edit(self, prose: Prose, post_message: PostMessage, content: str) -> None:
        if not post_message.webhook_id:
            await self._proxy.partial_message(prose, post_message.message_id).edit(
                content=content, allowed_mentions=_NO_PINGS
            )
        elif webhook := await self._proxy.webhooks.that_posted(
            prose, post_message.webhook_id, can_wait=True
        ):
            await webhook.edit_message(
                post_message.message_id,
                content=content,
                allowed_mentions=_NO_PINGS,
                **thread_of(prose),
            )
        else:
            raise NotEditableError

    async def _shows(
        self, prose: Prose, post_message: PostMessage, content: str, since: datetime
    ) -> bool:
        """Tells whether a message has the edit. It is read as the bot, since its webhook failed."""
        try:
            seen = await self._proxy.partial_message(prose, post_message.message_id).fetch()
        except (discord.Forbidden, discord.NotFound):
            return False
        if seen.content:
            return emoji.reads_as(seen.content, content)
        # Discord may hide a webhook's text, but nobody else can have edited the message.
        return bool(seen.edited_at and seen.edited_at >= since)

    async def _has_lost_webhook(self, full_post: FullPost) -> bool:
        ids = {each.webhook_id for each in full_post.post_messages} - {None}
        webhook = await self._proxy.webhooks.get(home_of(full_post.prose)) if ids else None
        return bool(ids - {webhook.id} if webhook else ids)


def _room(full_post: FullPost) -> int:
    return (
        CONTENT
        if all(post_message.webhook_id for post_message in full_post.post_messages)
        else drawn.PLAIN_ROOM
    )


def _parts(full_post: FullPost) -> list[str]:
    return drawn.parts(full_post.prose, _room(full_post))
