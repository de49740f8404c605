"""Finds prose that reached its channel although Riposte never heard that it had."""

from contextlib import suppress

import discord

from bot.delivery import channel_history
from bot.delivery.failures import UNKNOWN_MESSAGE, code_of
from bot.delivery.proxy.webhooks import thread_of
from bot.model.prose import Prose
from bot.play.engine import Engine
from bot.play.prose.sent_messages import is_post_message, last_posted
from bot.text.prose import emoji


class UnrecordedPosts:
    def __init__(self, client: discord.Client, engine: Engine) -> None:
        self._client = client
        self._engine = engine

    async def quoted(self, prose: Prose, content: str) -> discord.Message | None:
        """Finds a message of the bot's own that has this content and has not been recorded."""
        for seen in await self._recent(prose):
            ours = seen.author == self._client.user and emoji.reads_as(seen.content, content)
            if ours and await self._is_unknown(seen):
                return seen
        return None

    async def in_character(
        self,
        prose: Prose,
        name: str,
        text: str,
        webhook: discord.Webhook | None,
        *,
        was_repeated: bool,
    ) -> discord.Message | None:
        """Finds our webhook's message with this name and text, and deletes any duplicates.

        `was_repeated` says that discord.py may have sent the request twice just now.
        """
        named = [
            seen
            for seen in reversed(await self._recent(prose))
            if seen.author.id == seen.webhook_id and seen.author.name == name
        ]
        found = [seen for seen in named if await self._shows_post(prose, seen, text, webhook)]
        if found[1:] and (was_repeated or await self._are_duplicates(prose, found, named)):
            # Duplicates are deleted before the first message is recorded, so that a crash in
            # between cannot leave one there for good.
            for duplicate in found[1:]:
                with suppress(discord.Forbidden, discord.NotFound):
                    await self._delete(prose, duplicate, webhook)
        return next(iter(found), None)

    async def _delete(
        self, prose: Prose, duplicate: discord.Message, webhook: discord.Webhook | None
    ) -> None:
        """Deletes a duplicate through its webhook, or as the bot if that is out of reach."""
        if webhook and duplicate.webhook_id == webhook.id:
            await webhook.delete_message(duplicate.id, **thread_of(prose))
        # Without the webhook, a message that shows no text or no sender may be another post.
        elif duplicate.content and duplicate.application_id == self._client.application_id:
            await duplicate.delete()

    async def _are_duplicates(
        self, prose: Prose, found: list[discord.Message], named: list[discord.Message]
    ) -> bool:
        """Tells whether the messages that were found are duplicates of one post.

        A restored database knows nothing of later posts, which may have the very same words. So the
        answer is yes only on evidence that the bot never got past this post.
        """
        if prose.original_id:
            return await channel_history.message_exists(
                self._client, prose.channel_id, prose.original_id
            )
        return named[-len(found) :] == found

    async def _recent(self, prose: Prose) -> list[discord.Message]:
        """Returns the channel's messages that may show this post, newest first.

        One writer's posts go out in order, so an unrecorded one comes after all that are recorded.
        """
        after = max(await self._engine.ask(last_posted, prose), prose.original_id or 0)
        return await channel_history.since(self._client, prose.channel_id, prose.created_at, after)

    async def _shows_post(
        self, prose: Prose, seen: discord.Message, text: str, webhook: discord.Webhook | None
    ) -> bool:
        if seen.content and not emoji.reads_as(seen.content, text):
            return False
        return await self._is_unknown(seen) and await self._is_ours(prose, seen, text, webhook)

    async def _is_unknown(self, seen: discord.Message) -> bool:
        return not await self._engine.ask(is_post_message, seen.id)

    async def _is_ours(
        self, prose: Prose, seen: discord.Message, text: str, webhook: discord.Webhook | None
    ) -> bool:
        """Tells whether Riposte posted this message with this text.

        Other bots post under the same names, and a channel's history may hide a webhook's text.
        """
        if webhook and seen.webhook_id == webhook.id:
            try:
                whole = await webhook.fetch_message(seen.id, **thread_of(prose))
            except discord.NotFound as error:
                if code_of(error) == UNKNOWN_MESSAGE:
                    return False
            else:
                return emoji.reads_as(whole.content, text)
        # The webhook that posted it is gone or out of reach, but Discord says whose it was.
        if seen.application_id:
            return seen.application_id == self._client.application_id
        return webhook is None and emoji.reads_as(seen.content, text)
