"""Posts in character."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

import discord

from bot.delivery import originals, replies
from bot.delivery.carriers.base import PostHandler, QueueKind
from bot.delivery.originals import Replacement, ReplacementResult
from bot.delivery.sender import Sender
from bot.model.posts import InCharacter, OwedPost, RemoveOriginal, Retraction, TypedCopy
from bot.model.stage import Destination
from bot.play.context import Context
from bot.play.prose import publishing, typed
from bot.play.prose.publishing import FullPost
from bot.storage import prose
from bot.ui.message import Upload

T = TypeVar("T", TypedCopy, RemoveOriginal)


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
        await replies.hold(sender.interaction)
        if not is_urgent:
            sender.proxy.require_room(written)
        has_picture = written.manner.attachments
        heading = await engine.ask(publishing.picture_heading, written.id) if has_picture else None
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


class _ReplacementHandler(PostHandler[T, Sequence[FullPost]]):
    """The two steps of replacing a typed message can end in the same ways."""

    is_missed = False

    def gather(self, ctx: Context, post: OwedPost[T]) -> Sequence[FullPost]:
        return typed.copy_of(ctx, post.payload.original_id)

    def confirm(
        self, ctx: Context, post: OwedPost[T], found: Sequence[FullPost], made: int
    ) -> list[int]:
        original_id = post.payload.original_id
        match ReplacementResult(made):
            case ReplacementResult.COPIED:
                typed.copied(ctx, original_id, post.language)
            case ReplacementResult.OUTDATED:
                typed.copy_again(ctx, original_id, post.language)
            case ReplacementResult.REPLACED:
                typed.replaced(ctx, original_id)
            case ReplacementResult.MISSING:
                typed.hand_back(ctx, original_id)
                typed.keep_what_stands(ctx, original_id)
            case ReplacementResult.TAKEN:
                typed.hand_back(ctx, original_id)
                typed.withdraw(ctx, original_id)
            case fate:
                typed.withdraw(ctx, original_id)
                if reason := originals.REASONS.get(fate):
                    typed.tell(ctx, found[0].prose, reason, originals.word)
        return []


class TypedHandler(_ReplacementHandler[TypedCopy]):
    def queue_kind(self, payload: TypedCopy) -> QueueKind:
        return QueueKind.PROSE

    async def send(self, sender: Sender, payload: TypedCopy, found: Sequence[FullPost]) -> int:
        return await Replacement(sender, payload.original_id, found).post_copy()


class RemovalHandler(_ReplacementHandler[RemoveOriginal]):
    def queue_kind(self, payload: RemoveOriginal) -> QueueKind:
        return QueueKind.ORIGINALS

    async def send(self, sender: Sender, payload: RemoveOriginal, found: Sequence[FullPost]) -> int:
        return await Replacement(sender, payload.original_id, found).remove_original()


class RetractionHandler(PostHandler[Retraction, Destination]):
    is_missed = False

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
                await originals.note_removal(sender, message_id)
