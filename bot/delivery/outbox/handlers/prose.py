"""Handlers that post prose in character, replace typed messages, and delete Riposte's messages."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.delivery import replies
from bot.delivery.outbox.handlers.base import PostHandler, QueueKind
from bot.delivery.outbox.sender import Sender
from bot.delivery.proxy import typed_replacement
from bot.delivery.proxy.typed_replacement import Replacement, ReplacementResult
from bot.model.activity import Destination
from bot.model.owed_posts import InCharacter, OwedPost, RemoveOriginal, Retraction, TypedCopy
from bot.model.prose import Prose
from bot.play.context import Context
from bot.play.prose import publishing
from bot.play.prose.publishing import FullPost
from bot.play.prose.typed import typed_posts
from bot.storage.prose import prose
from bot.ui.message import Upload


class ProseHandler(PostHandler[InCharacter, FullPost]):
    def queue_kind(self, payload: InCharacter) -> QueueKind:
        return QueueKind.PROSE if payload.writer_id else QueueKind.PLAY

    def gather(self, ctx: Context, post: OwedPost[InCharacter]) -> FullPost | None:
        written = prose.get(ctx.conn, post.payload.prose_id)
        return publishing.full_post(ctx, written) if written else None

    async def send(self, sender: Sender, payload: InCharacter, found: FullPost) -> int:
        engine, written = sender.engine, found.prose
        # The rolls wait for a move's prose, so that prose must not wait for other people's.
        is_urgent = self.queue_kind(payload) is QueueKind.PLAY
        replies.defer(sender.interaction)
        if not is_urgent:
            sender.proxy.require_room(written)
        has_picture = written.manner.attachments
        heading = (
            await engine.ask(publishing.picture_name_and_size, written.id) if has_picture else None
        )
        name, size = heading or ("", 0)
        async with engine.file_budget.holding(size, written.guild_id):
            data = await engine.ask(publishing.picture_data, written.id) if heading else b""
            await sender.proxy.publish(
                found,
                [Upload(name, data)] if heading else [],
                maybe_sent=sender.maybe_sent,
                is_urgent=is_urgent,
            )
        return written.id

    def confirm(
        self, ctx: Context, post: OwedPost[InCharacter], found: FullPost, made: int
    ) -> list[int]:
        publishing.posted(ctx, found.prose)
        return []

    def give_up(self, ctx: Context, post: OwedPost[InCharacter], present: int | None) -> bool:
        """A match's prose waits with its rolls for the channel to open again."""
        return post.match_id is None and super().give_up(ctx, post, present)


class TypedHandler(PostHandler[TypedCopy, Sequence[FullPost]]):
    reports_refusal = False

    def queue_kind(self, payload: TypedCopy) -> QueueKind:
        return QueueKind.PROSE

    def gather(self, ctx: Context, post: OwedPost[TypedCopy]) -> Sequence[FullPost]:
        return typed_posts.copy_of(ctx, post.payload.original_id)

    async def send(self, sender: Sender, payload: TypedCopy, found: Sequence[FullPost]) -> int:
        return await Replacement(sender, payload.original_id).post_copy(found)

    def confirm(
        self, ctx: Context, post: OwedPost[TypedCopy], found: Sequence[FullPost], made: int
    ) -> list[int]:
        _store_result(ctx, post, found[0].prose, ReplacementResult(made))
        return []


class RemovalHandler(PostHandler[RemoveOriginal, Prose]):
    reports_refusal = False

    def queue_kind(self, payload: RemoveOriginal) -> QueueKind:
        return QueueKind.ORIGINALS

    def gather(self, ctx: Context, post: OwedPost[RemoveOriginal]) -> Prose | None:
        """An original whose copy has been deleted meanwhile is left alone."""
        return typed_posts.first_post_of(ctx, post.payload.original_id)

    async def send(self, sender: Sender, payload: RemoveOriginal, found: Prose) -> int:
        return await Replacement(sender, payload.original_id).remove_original(found)

    def confirm(
        self, ctx: Context, post: OwedPost[RemoveOriginal], found: Prose, made: int
    ) -> list[int]:
        _store_result(ctx, post, found, ReplacementResult(made))
        return []


class RetractionHandler(PostHandler[Retraction, Destination]):
    reports_refusal = False

    def queue_kind(self, payload: Retraction) -> QueueKind:
        return QueueKind.RETRACTIONS

    def gather(self, ctx: Context, post: OwedPost[Retraction]) -> Destination:
        return Destination(
            guild_id=post.guild_id, channel_id=post.channel_id, parent_id=post.payload.parent_id
        )

    async def send(self, sender: Sender, payload: Retraction, found: Destination) -> None:
        for message_id, webhook_id in payload.shown:
            with suppress(discord.NotFound):
                await sender.proxy.remove(found, message_id, webhook_id)
                await typed_replacement.note_removal(sender, message_id)


def _store_result(
    ctx: Context,
    post: OwedPost[TypedCopy | RemoveOriginal],
    first_post: Prose,
    result: ReplacementResult,
) -> None:
    """Stores what came of posting a typed message's copy, or of deleting its original."""
    original_id = post.payload.original_id
    here = Destination(guild_id=post.guild_id, channel_id=post.channel_id, language=post.language)
    match result:
        case ReplacementResult.COPIED:
            # The removal is given no `post_data`, since a deletion of the copy may be stored next.
            ctx.owe(here, RemoveOriginal(original_id))
        case ReplacementResult.OUTDATED:
            typed_posts.copy_again(ctx, original_id, here)
        case ReplacementResult.REPLACED:
            typed_posts.replaced(ctx, original_id)
        case ReplacementResult.MISSING:
            typed_posts.hand_back(ctx, original_id)
            typed_posts.keep_what_stands(ctx, original_id)
        case ReplacementResult.TAKEN:
            typed_posts.hand_back(ctx, original_id)
            typed_posts.withdraw(ctx, original_id, left_as_typed=False)
        case _:
            typed_posts.withdraw(ctx, original_id, left_as_typed=True)
            if reason := typed_replacement.REASONS.get(result):
                typed_posts.tell(ctx, first_post, reason, typed_replacement.refusal_text)
