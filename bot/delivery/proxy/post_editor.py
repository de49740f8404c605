"""Reads and edits the messages that show a post, after they have been sent."""

from dataclasses import replace

import discord

from bot.delivery import channel_history
from bot.delivery.failures import FAILURES, UNKNOWN_MESSAGE, code_of
from bot.delivery.proxy.webhooks import Webhooks, home_of, thread_of
from bot.model.prose import PostMessage, Prose
from bot.play.prose.publishing import FullPost
from bot.ui.message import CONTENT
from bot.ui.prose import post_views as drawn
from bot.ui.prose import quotations
from rules.errors import Refusal

_NO_PINGS = discord.AllowedMentions.none()


class NotEditableError(Exception):
    """The post's messages cannot hold these words, or the webhook that posted them has gone."""


class PostEditor:
    def __init__(self, client: discord.Client, webhooks: Webhooks) -> None:
        self._client = client
        self._webhooks = webhooks

    async def require_editable(self, full_post: FullPost, text: str) -> None:
        """Refuses an edit that could not be shown, before anything has been saved."""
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
            await self._fetch(full_post.prose, last)
        except FAILURES as error:
            if code_of(error) == UNKNOWN_MESSAGE:
                return False
            return await channel_history.message_exists(
                self._client, full_post.prose.channel_id, last.message_id
            )
        return True

    async def show(self, full_post: FullPost) -> int:
        """Puts a post's words in its messages, and returns how many of them it needs."""
        parts = _parts(full_post)
        if len(parts) > len(full_post.post_messages):
            raise NotEditableError
        for post_message, part in zip(full_post.post_messages, parts, strict=False):
            content = (
                part
                if post_message.webhook_id
                else drawn.plain(full_post.prose.name, part)[0].content
            )
            await self._edit(full_post.prose, post_message, content)
        return len(parts)

    async def requote(self, full_post: FullPost) -> None:
        """Changes only the quotation, and leaves the rest of the message exactly as it stands."""
        shown = (await self._fetch(full_post.prose, full_post.post_messages[0])).content
        if (content := quotations.requoted(full_post.prose, shown)) != shown:
            await self._edit(full_post.prose, full_post.post_messages[0], content)

    async def _fetch(self, prose: Prose, post_message: PostMessage) -> discord.Message:
        # Without the privileged intent, only its own token can read a webhook's message.
        if webhook := await self._webhook_that_posted(prose, post_message):
            return await webhook.fetch_message(post_message.message_id, **thread_of(prose))
        return await self._message(prose, post_message).fetch()

    async def _edit(self, prose: Prose, post_message: PostMessage, content: str) -> None:
        if not post_message.webhook_id:
            await self._message(prose, post_message).edit(
                content=content, allowed_mentions=_NO_PINGS
            )
        elif webhook := await self._webhook_that_posted(prose, post_message):
            await webhook.edit_message(
                post_message.message_id,
                content=content,
                allowed_mentions=_NO_PINGS,
                **thread_of(prose),
            )
        else:
            raise NotEditableError

    async def _has_lost_webhook(self, full_post: FullPost) -> bool:
        ids = {each.webhook_id for each in full_post.post_messages} - {None}
        webhook = await self._webhooks.get(home_of(full_post.prose)) if ids else None
        return bool(ids - {webhook.id} if webhook else ids)

    async def _webhook_that_posted(
        self, prose: Prose, post_message: PostMessage
    ) -> discord.Webhook | None:
        return await self._webhooks.that_posted(prose, post_message.webhook_id, can_wait=True)

    def _message(self, prose: Prose, post_message: PostMessage) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(prose.channel_id)
        return channel.get_partial_message(post_message.message_id)


def _room(full_post: FullPost) -> int:
    return (
        CONTENT
        if all(post_message.webhook_id for post_message in full_post.post_messages)
        else drawn.PLAIN_ROOM
    )


def _parts(full_post: FullPost) -> list[str]:
    return drawn.parts(full_post.prose, _room(full_post))
