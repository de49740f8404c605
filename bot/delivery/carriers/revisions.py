"""What is owed after a post has been made: an edit, a changed quotation, or its erasure."""

from contextlib import suppress

import discord

from bot.delivery.carriers.base import Carrier
from bot.delivery.editor import Editor, NotEditableError
from bot.delivery.sender import Sender
from bot.model.posts import ChannelCleanup, Post, Requote, Revision
from bot.play.context import Context
from bot.play.prose import deleted_channels, publishing, quoting, revising
from bot.play.prose.publishing import Script
from bot.storage import prose

# `confirm` is only called when `send` returns a number, so these stand in for one.
_DONE, _IMPOSSIBLE = 1, -1


class RevisionCarrier(Carrier[Revision, Script]):
    is_missed = False

    def gather(self, ctx: Context, post: Post[Revision]) -> Script | None:
        return _standing(ctx, post.news.prose_id)

    async def send(self, sender: Sender, news: Revision, found: Script) -> int:
        try:
            return await Editor(sender.client, sender.proxy.webhooks).show(found)
        except (NotEditableError, discord.NotFound):
            return _IMPOSSIBLE

    def confirm(self, ctx: Context, post: Post[Revision], found: Script, made: int) -> list[int]:
        if made == _IMPOSSIBLE:
            revising.take_back_edit(ctx, post.news.prose_id, post.language)
        else:
            revising.revised(ctx, found, made)
        return []

    def give_up(self, ctx: Context, post: Post[Revision], present: int | None) -> bool:
        revising.take_back_edit(ctx, post.news.prose_id, post.language)
        return super().give_up(ctx, post, present)


class RequoteCarrier(Carrier[Requote, Script]):
    def gather(self, ctx: Context, post: Post[Requote]) -> Script | None:
        found = _standing(ctx, post.news.prose_id)
        return found if found and found.prose.quote else None

    async def send(self, sender: Sender, news: Requote, found: Script) -> int:
        with suppress(NotEditableError, discord.NotFound):
            await Editor(sender.client, sender.proxy.webhooks).requote(found)
        return _DONE

    def confirm(self, ctx: Context, post: Post[Requote], found: Script, made: int) -> list[int]:
        now, then = prose.get(ctx.conn, post.news.prose_id), found.prose
        # The writer's own edit may have landed between the reading of the message and this one.
        if now and (now.text != then.text or then.shown_text is not None):
            revising.owe_revision(ctx, now)
        return []

    def give_up(self, ctx: Context, post: Post[Requote], present: int | None) -> bool:
        is_stale = post.created_at + quoting.PATIENCE < ctx.now
        return is_stale and super().give_up(ctx, post, present)


class CleanupCarrier(Carrier[ChannelCleanup, ChannelCleanup]):
    def gather(self, ctx: Context, post: Post[ChannelCleanup]) -> ChannelCleanup:
        return post.news

    async def send(self, sender: Sender, news: ChannelCleanup, found: ChannelCleanup) -> int:
        return _DONE

    def confirm(
        self, ctx: Context, post: Post[ChannelCleanup], found: ChannelCleanup, made: int
    ) -> list[int]:
        deleted_channels.clean_up(ctx, post.guild_id, found.channel_id)
        return []


def _standing(ctx: Context, prose_id: int) -> Script | None:
    written = prose.get(ctx.conn, prose_id)
    found = publishing.script(ctx, written) if written else None
    return found if found and found.pieces else None
