"""Handlers that edit a post, update its quotation, or clean up after a deleted channel."""

from contextlib import suppress

import discord

from bot.delivery.outbox.handlers.base import PostHandler
from bot.delivery.outbox.sender import Sender
from bot.delivery.proxy.post_editor import NotEditableError, PostEditor
from bot.model.owed_posts import ChannelCleanup, OwedPost, Requote, Revision
from bot.play.context import Context
from bot.play.prose import post_editing, publishing, quotation_updates
from bot.play.prose.publishing import FullPost
from bot.play.prose.stories import deleted_channels
from bot.storage.prose import prose

# `confirm` is only called when `send` returns a number, so these stand in for a message's id.
_DONE, _IMPOSSIBLE = 1, -1


class RevisionHandler(PostHandler[Revision, FullPost]):
    reports_refusal = False

    def gather(self, ctx: Context, post: OwedPost[Revision]) -> FullPost | None:
        return _if_still_posted(ctx, post.payload.prose_id)

    async def send(self, sender: Sender, payload: Revision, found: FullPost) -> int:
        try:
            return await PostEditor(sender.client, sender.proxy).show(found, sender.post.created_at)
        except (NotEditableError, discord.NotFound):
            return _IMPOSSIBLE

    def confirm(
        self, ctx: Context, post: OwedPost[Revision], found: FullPost, made: int
    ) -> list[int]:
        if made == _IMPOSSIBLE:
            post_editing.take_back_edit(ctx, post.payload.prose_id, post.language)
        else:
            post_editing.revised(ctx, found, made)
        return []

    def give_up(self, ctx: Context, post: OwedPost[Revision], present: int | None) -> bool:
        post_editing.take_back_edit(ctx, post.payload.prose_id, post.language)
        return super().give_up(ctx, post, present)


class RequoteHandler(PostHandler[Requote, FullPost]):
    def gather(self, ctx: Context, post: OwedPost[Requote]) -> FullPost | None:
        found = _if_still_posted(ctx, post.payload.prose_id)
        return found if found and found.prose.quote else None

    async def send(self, sender: Sender, payload: Requote, found: FullPost) -> int:
        with suppress(NotEditableError, discord.NotFound):
            await PostEditor(sender.client, sender.proxy).requote(found)
        return _DONE

    def confirm(
        self, ctx: Context, post: OwedPost[Requote], found: FullPost, made: int
    ) -> list[int]:
        now, then = prose.get(ctx.conn, post.payload.prose_id), found.prose
        # The writer's own edit may have landed after the message was read and before it was
        # requoted, so that edit is owed again.
        if now and (now.text != then.text or then.shown_text is not None):
            post_editing.owe_revision(ctx, now)
        return []

    def give_up(self, ctx: Context, post: OwedPost[Requote], present: int | None) -> bool:
        is_stale = post.created_at + quotation_updates.PATIENCE < ctx.now
        return is_stale and super().give_up(ctx, post, present)


class CleanupHandler(PostHandler[ChannelCleanup, ChannelCleanup]):
    def gather(self, ctx: Context, post: OwedPost[ChannelCleanup]) -> ChannelCleanup:
        return post.payload

    async def send(self, sender: Sender, payload: ChannelCleanup, found: ChannelCleanup) -> int:
        return _DONE

    def confirm(
        self, ctx: Context, post: OwedPost[ChannelCleanup], found: ChannelCleanup, made: int
    ) -> list[int]:
        deleted_channels.clean_up(ctx, post.guild_id, found.channel_id)
        return []


def _if_still_posted(ctx: Context, prose_id: int) -> FullPost | None:
    written = prose.get(ctx.conn, prose_id)
    found = publishing.full_post(ctx, written) if written else None
    return found if found and found.post_messages else None
