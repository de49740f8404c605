"""Posts prose under a character's name: through a webhook, or else as the bot's quotation."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.delivery import retries
from bot.delivery.failures import AUTOMOD, FAILURES, UNKNOWN_WEBHOOK, Failure, classify, code_of
from bot.delivery.proxy.portrait_hosting import Portraits
from bot.delivery.proxy.unrecorded_posts import UnrecordedPosts
from bot.delivery.proxy.waiting_messages import WaitingMessages
from bot.delivery.proxy.webhooks import Located, Webhooks, home_of, thread_of
from bot.model.prose import PostMessage, Prose
from bot.play.context import Dispatch
from bot.play.engine import Engine
from bot.play.prose.publishing import FullPost
from bot.play.prose.sent_messages import note_lost_emoji, note_post_message
from bot.text.prose import emoji
from bot.ui.message import Message, Upload
from bot.ui.prose import post_views as drawn

log = logging.getLogger(__name__)

_DELETIONS_REMEMBERED = 1_000


class NoWebhookError(Exception):
    """A typed message's copy has no webhook. The original then stays, and is not quoted."""


@dataclass(frozen=True)
class _MessagePart:
    number: int
    text: str
    uploads: Sequence[Upload] = ()


class Proxy:
    """Sends, fetches and deletes the messages that show posts, and records each one it sends."""

    def __init__(self, client: discord.Client, engine: Engine, dispatch: Dispatch) -> None:
        self._client = client
        self._engine = engine
        self._dispatch = dispatch
        self._unrecorded = UnrecordedPosts(client, engine)
        self._deleted: deque[int] = deque(maxlen=_DELETIONS_REMEMBERED)
        self.webhooks = Webhooks(client, engine)
        self.portraits = Portraits(client, engine)
        self.waiting_messages = WaitingMessages()
        # This is called with each message's id once the message is recorded as part of a post.
        self.on_noted: Callable[[int], None] = lambda message_id: None

    async def publish(
        self,
        full_post: FullPost,
        uploads: Sequence[Upload] = (),
        *,
        maybe_sent: bool,
        is_urgent: bool = False,
    ) -> None:
        """Sends a post, beginning after the last part that is known to have arrived.

        It never waits for the webhook's rate limit. Urgent prose goes out as the bot's quotation
        instead, and for any other prose `discord.RateLimited` is raised.
        """
        prose, parts = full_post.prose, _unsent(full_post, uploads)
        if not parts:
            return
        # After a restart, each of these has to ask Discord.
        webhook, avatar = await asyncio.gather(
            self.webhooks.get(home_of(prose), can_wait=maybe_sent or bool(prose.original_id)),
            self.portraits.address(full_post),
        )
        if webhook and not avatar:
            avatar = await self.portraits.host(full_post)
        for part in parts:
            done = sum(post_message.part == part.number for post_message in full_post.post_messages)
            if maybe_sent and not done:
                # The earlier try may have taken either route.
                if await self._recover_from_webhook(prose, part):
                    continue
                quoted = drawn.plain(prose.name, part.text)[0].content
                done = await self._recover_quotation(prose, part, quoted)
            with suppress(discord.RateLimited) if is_urgent else nullcontext():
                if not done and await self._by_webhook(prose, part, avatar):
                    continue
            if prose.original_id:
                raise NoWebhookError
            await self._as_quotation(prose, part, done, maybe_sent)

    async def recover(self, full_post: FullPost) -> None:
        """Records the messages that an earlier attempt left in the channel, and sends nothing."""
        for part in _unsent(full_post):
            await self._recover_from_webhook(full_post.prose, part)

    def require_room(self, prose: Prose) -> None:
        """Raises `discord.RateLimited` while the post's webhook is known to be rate limited."""
        self.webhooks.require_room(home_of(prose))

    def is_whole(self, full_post: FullPost) -> bool:
        """Tells whether every part of the post has been sent."""
        return not _unsent(full_post)

    async def fetch(
        self, place: Located, post_message: PostMessage, *, can_wait: bool = False
    ) -> discord.Message:
        """Fetches a message through the webhook that posted it, or else as the bot.

        Only that webhook is sure to be shown all of the message. With `can_wait`, a temporary
        failure to find the webhook is raised.
        """
        webhook = await self.webhooks.that_posted(place, post_message.webhook_id, can_wait=can_wait)
        if webhook:
            return await webhook.fetch_message(post_message.message_id, **thread_of(place))
        return await self.partial_message(place, post_message.message_id).fetch()

    async def remove(self, place: Located, message_id: int, webhook_id: int | None) -> None:
        """Deletes a message: through the webhook that posted it, or else as the bot."""
        webhook = await self.webhooks.that_posted(place, webhook_id)
        # The gateway can report the deletion before the request is answered.
        self._deleted.append(message_id)
        try:
            if webhook:
                await webhook.delete_message(message_id, **thread_of(place))
            else:
                await self.partial_message(place, message_id).delete()
        except discord.Forbidden:
            with suppress(ValueError):
                self._deleted.remove(message_id)
            raise

    def partial_message(self, place: Located, message_id: int) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(place.channel_id)
        return channel.get_partial_message(message_id)

    def is_own_deletion(self, message_id: int) -> bool:
        return message_id in self._deleted

    async def _by_webhook(self, prose: Prose, part: _MessagePart, avatar: str | None) -> bool:
        """Tells whether the part is now in the channel. A deleted webhook is replaced once."""
        for _attempt in range(2):
            if not (webhook := await self.webhooks.get(home_of(prose))):
                return False
            if (error := await self._send_once(webhook, prose, part, avatar)) is None:
                return True
            if isinstance(error, discord.RateLimited):
                raise error
            log.warning("Webhook refused in channel %s: %s", prose.channel_id, error)
            if code_of(error) == UNKNOWN_WEBHOOK:
                self.webhooks.forget(home_of(prose))
            elif prose.original_id or code_of(error) == AUTOMOD:
                raise error
            else:
                return False
        return False

    async def _send_once(
        self, webhook: discord.Webhook, prose: Prose, part: _MessagePart, avatar: str | None
    ) -> Exception | None:
        """Sends the part so that it appears once, although discord.py may repeat the request.

        Returns Discord's refusal if the part is certainly not in the channel. It raises if that
        cannot be told, so that the caller does not send the part by another route.
        """
        self.require_room(prose)
        on_limit = partial(self.webhooks.note_limit, home_of(prose))
        recover = partial(self._recover_from_webhook, prose, part, was_repeated=True)
        try:
            with retries.watching(on_limit=on_limit) as watch:
                sent = await self._execute(webhook, prose, part, avatar)
        except (*FAILURES, discord.RateLimited) as error:
            is_limit = isinstance(error, discord.RateLimited)
            unsure = watch.in_doubt or (classify(error) is Failure.PASSING and not is_limit)
            return None if unsure and await recover() else error
        if not (watch.in_doubt and await recover()):
            await self._note(prose, part, sent.id, webhook.id)
        await self._tell_of_lost_emoji(prose, sent.content, part.text)
        return None

    async def _execute(
        self, webhook: discord.Webhook, prose: Prose, part: _MessagePart, avatar: str | None
    ) -> discord.WebhookMessage:
        # Prose has no embeds of its own, so that it cannot dress up as a result.
        message = Message(part.text, uploads=part.uploads, ping=prose.manner.pings)
        message.view = None if part.number else drawn.roll_buttons(prose)
        sent: discord.WebhookMessage = await webhook.send(
            username=self._name(prose),
            avatar_url=avatar or discord.utils.MISSING,
            suppress_embeds=not prose.manner.previews,
            silent=prose.manner.silent,
            wait=True,
            **message.to_send(),
            **thread_of(prose),
        )
        return sent

    async def _as_quotation(
        self, prose: Prose, part: _MessagePart, done: int, maybe_sent: bool
    ) -> None:
        channel = self._client.get_partial_messageable(prose.channel_id)
        messages = drawn.plain(prose.name, part.text)
        messages[0].view = None if part.number else drawn.roll_buttons(prose)
        messages[-1].uploads = part.uploads
        for place, message in list(enumerate(messages))[done:]:
            if not (maybe_sent and await self._recover_quotation(prose, part, message.content)):
                nonce = f"prose-{prose.id}-{part.number}-{place}"
                sent = await channel.send(nonce=nonce, suppress_embeds=True, **message.to_send())
                await self._note(prose, part, sent.id, None)
                await self._tell_of_lost_emoji(prose, sent.content, message.content)

    async def _tell_of_lost_emoji(self, prose: Prose, shown: str, sent: str) -> None:
        # Without the message content intent, Discord may show none of a webhook's text.
        if shown and emoji.count(shown) < emoji.count(sent):
            self._dispatch((await self._engine.run(note_lost_emoji, prose)).owed)

    async def _recover_quotation(self, prose: Prose, part: _MessagePart, content: str) -> bool:
        """Tells whether this quotation is in the channel already, and records it as sent if so."""
        if unrecorded := await self._unrecorded.quoted(prose, content):
            await self._note(prose, part, unrecorded.id, None)
        return unrecorded is not None

    async def _recover_from_webhook(
        self, prose: Prose, part: _MessagePart, *, was_repeated: bool = False
    ) -> bool:
        # Only the webhook's token is sure to delete a duplicate, so the webhook is worth a wait.
        webhook = await self.webhooks.get(home_of(prose), can_wait=True)
        unrecorded = await self._unrecorded.in_character(
            prose, self._name(prose), part.text, webhook, was_repeated=was_repeated
        )
        if unrecorded:
            await self._note(prose, part, unrecorded.id, unrecorded.webhook_id)
        return unrecorded is not None

    async def _note(
        self, prose: Prose, part: _MessagePart, message_id: int, webhook_id: int | None
    ) -> None:
        post_message = PostMessage(
            message_id=message_id, prose_id=prose.id, part=part.number, webhook_id=webhook_id
        )
        await self._engine.ask(note_post_message, post_message)
        self.on_noted(message_id)

    def _name(self, prose: Prose) -> str:
        guild = self._client.get_guild(prose.guild_id)
        selves = (self._client.user, guild and guild.me)
        own = {"riposte", *(each.display_name.casefold() for each in selves if each)}
        return drawn.webhook_name(prose.name, own, apart=prose.manner.apart)


def _unsent(full_post: FullPost, uploads: Sequence[Upload] = ()) -> list[_MessagePart]:
    parts = [_MessagePart(*each) for each in enumerate(drawn.parts(full_post.prose))]
    parts[-1] = replace(parts[-1], uploads=uploads)
    last = full_post.post_messages[-1] if full_post.post_messages else None
    # A part that is sent as a quotation may take two messages, so the last part that was begun is
    # checked again.
    return parts[0 if last is None else last.part + bool(last.webhook_id) :]
