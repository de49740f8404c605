"""Posts in character."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

import discord

from bot.delivery import originals, replies
from bot.delivery.carriers.base import Carrier, Traffic
from bot.delivery.originals import Fate, Replacement
from bot.delivery.sender import Sender
from bot.model.posts import InCharacter, Post, RemoveOriginal, Retraction, Typed
from bot.model.stage import Venue
from bot.play.context import Context
from bot.play.prose import publishing, typed
from bot.play.prose.publishing import Script
from bot.storage import prose
from bot.ui.message import Upload

T = TypeVar("T", Typed, RemoveOriginal)


class ProseCarrier(Carrier[InCharacter, Script]):
    def traffic(self, news: InCharacter) -> Traffic:
        return Traffic.PROSE if news.writer_id else Traffic.PLAY

    def gather(self, ctx: Context, post: Post[InCharacter]) -> Script | None:
        written = prose.get(ctx.conn, post.news.prose_id)
        return publishing.script(ctx, written) if written else None

    async def send(self, sender: Sender, news: InCharacter, found: Script) -> int:
        engine, written = sender.engine, found.prose
        # The rolls wait for a move's prose, so that prose must not wait for other people's.
        is_urgent = self.traffic(news) is Traffic.PLAY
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

    def confirm(self, ctx: Context, post: Post[InCharacter], found: Script, made: int) -> list[int]:
        publishing.posted(ctx, found.prose)
        return []

    def give_up(self, ctx: Context, post: Post[InCharacter], present: int | None) -> bool:
        """A match's prose waits with its rolls for the channel to open again."""
        return post.match_id is None and super().give_up(ctx, post, present)


class _ReplacementCarrier(Carrier[T, Sequence[Script]]):
    """The two steps of replacing a typed message can end in the same ways."""

    is_missed = False

    def gather(self, ctx: Context, post: Post[T]) -> Sequence[Script]:
        return typed.copy_of(ctx, post.news.original_id)

    def confirm(self, ctx: Context, post: Post[T], found: Sequence[Script], made: int) -> list[int]:
        original_id = post.news.original_id
        match Fate(made):
            case Fate.COPIED:
                typed.copied(ctx, original_id, post.language)
            case Fate.OUTDATED:
                typed.copy_again(ctx, original_id, post.language)
            case Fate.REPLACED:
                typed.replaced(ctx, original_id)
            case Fate.MISSING:
                typed.hand_back(ctx, original_id)
                typed.keep_what_stands(ctx, original_id)
            case Fate.TAKEN:
                typed.hand_back(ctx, original_id)
                typed.withdraw(ctx, original_id)
            case fate:
                typed.withdraw(ctx, original_id)
                if reason := originals.REASONS.get(fate):
                    typed.tell(ctx, found[0].prose, reason, originals.word)
        return []


class TypedCarrier(_ReplacementCarrier[Typed]):
    def traffic(self, news: Typed) -> Traffic:
        return Traffic.PROSE

    async def send(self, sender: Sender, news: Typed, found: Sequence[Script]) -> int:
        return await Replacement(sender, news.original_id, found).post_copy()


class RemovalCarrier(_ReplacementCarrier[RemoveOriginal]):
    def traffic(self, news: RemoveOriginal) -> Traffic:
        return Traffic.ORIGINALS

    async def send(self, sender: Sender, news: RemoveOriginal, found: Sequence[Script]) -> int:
        return await Replacement(sender, news.original_id, found).remove_original()


class RetractionCarrier(Carrier[Retraction, Venue]):
    is_missed = False

    def traffic(self, news: Retraction) -> Traffic:
        return Traffic.RETRACTIONS

    def gather(self, ctx: Context, post: Post[Retraction]) -> Venue:
        return Venue(
            guild_id=post.guild_id, channel_id=post.channel_id, parent_id=post.news.parent_id
        )

    async def send(self, sender: Sender, news: Retraction, found: Venue) -> None:
        for message_id, webhook_id in news.shown:
            with suppress(discord.NotFound):
                await sender.proxy.remove(found, message_id, webhook_id)
                await originals.note_removal(sender, message_id)
