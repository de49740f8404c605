"""Handlers that send a post again under another name, ping its writer, or recall its rolls."""

from dataclasses import replace

import discord

from bot.delivery.outbox.handlers.base import PostHandler, QueueKind
from bot.delivery.outbox.sender import Sender
from bot.delivery.proxy import attachments
from bot.delivery.proxy.poster import NoWebhookError
from bot.model.owed_posts import DeletedRollsLine, OwedPost
from bot.model.post_follow_ups import Repost, WriterCall
from bot.model.prose import Prose
from bot.play.context import Context
from bot.play.prose import corrections, post_editing
from bot.play.prose.publishing import FullPost
from bot.ui.prose import post_views, reactions

# `confirm` is only called when `send` returns a number, so these stand in for a message's id.
_DONE, _IMPOSSIBLE = 1, -1


class RepostHandler(PostHandler[Repost, FullPost]):
    reports_refusal = False

    def gather(self, ctx: Context, post: OwedPost[Repost]) -> FullPost | None:
        return corrections.to_repost(ctx, post.payload)

    async def send(self, sender: Sender, payload: Repost, found: FullPost) -> int:
        proxy, copy = sender.proxy, _copy(payload, found)
        if proxy.is_whole(copy):
            return _DONE
        proxy.require_room(copy.prose)
        try:
            files = await _files(sender, payload, found)
            size = sum(each.size for each in files)
            async with sender.engine.file_budget.holding(size, copy.prose.guild_id):
                uploads = [await attachments.download(each) for each in files]
                await proxy.publish(copy, uploads, maybe_sent=sender.maybe_sent)
        except (NoWebhookError, discord.NotFound):
            return _IMPOSSIBLE
        return _DONE

    def confirm(
        self, ctx: Context, post: OwedPost[Repost], found: FullPost, made: int
    ) -> list[int]:
        if made == _IMPOSSIBLE:
            corrections.abandon_repost(ctx, post.payload)
        else:
            corrections.reposted(ctx, post.payload)
        return []

    def give_up(self, ctx: Context, post: OwedPost[Repost], present: int | None) -> bool:
        corrections.abandon_repost(ctx, post.payload)
        return super().give_up(ctx, post, present)


class WriterCallHandler(PostHandler[WriterCall, Prose]):
    reports_refusal = False

    def queue_kind(self, payload: WriterCall) -> QueueKind:
        return QueueKind.PROSE

    def gather(self, ctx: Context, post: OwedPost[WriterCall]) -> Prose | None:
        return post_editing.reread(ctx, post.payload.prose_id)

    async def send(self, sender: Sender, payload: WriterCall, found: Prose) -> None:
        await sender.put(reactions.writer_call(payload, found), known=payload.message_id)


class DeletedRollsHandler(PostHandler[DeletedRollsLine, DeletedRollsLine]):
    reports_refusal = False

    def gather(self, ctx: Context, post: OwedPost[DeletedRollsLine]) -> DeletedRollsLine:
        return post.payload

    async def send(
        self, sender: Sender, payload: DeletedRollsLine, found: DeletedRollsLine
    ) -> None:
        await sender.unasked().put(post_views.deleted_rolls(found))


def _copy(repost: Repost, found: FullPost) -> FullPost:
    """Returns the post as a copy of its old messages, to be sent as a typed message's copy is.

    So it goes through the webhook or not at all, and a retry looks for it after the old messages.
    """
    written = found.prose
    copy = replace(
        written,
        # An edit that waits behind the repost must not change the words between two attempts.
        text=written.text if written.shown_text is None else written.shown_text,
        original_id=max(repost.replaces),
        # Whomever the post pings has been notified already.
        manner=replace(written.manner, silent=written.manner.silent or bool(written.manner.pings)),
    )
    new = [each for each in found.post_messages if each.message_id not in repost.replaces]
    return FullPost(copy, new, found.portrait)


async def _files(sender: Sender, repost: Repost, found: FullPost) -> list[discord.Attachment]:
    """Returns the post's attachments, which the last of its old messages carries."""
    old = [each for each in found.post_messages if each.message_id in repost.replaces]
    if not (old and found.prose.manner.attachments):
        return []
    return (await sender.proxy.fetch(found.prose, old[-1], can_wait=True)).attachments
