"""Saves small copies of a post's pictures for its story, once the post has been sent."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot import workers
from bot.delivery.outbox.handlers.base import PostHandler, QueueKind
from bot.delivery.outbox.sender import Sender
from bot.delivery.proxy import attachments
from bot.model.owed_posts import Illustrate, OwedPost
from bot.model.stories import Illustration
from bot.play.context import Context
from bot.play.prose import publishing
from bot.play.prose.publishing import FullPost
from bot.play.prose.stories import picture_shrinking, story_pictures
from bot.storage.prose import prose
from bot.text.markup import clip

_LONGEST_ALT = 1_024


@dataclass(frozen=True)
class _PostFile:
    name: str
    alt: str | None
    size: int
    read: Callable[[], Awaitable[bytes]]


class IllustrationHandler(PostHandler[Illustrate, FullPost]):
    reports_refusal = False

    def queue_kind(self, payload: Illustrate) -> QueueKind:
        return QueueKind.PICTURES

    def gather(self, ctx: Context, post: OwedPost[Illustrate]) -> FullPost | None:
        written = prose.get(ctx.conn, post.payload.prose_id)
        return publishing.full_post(ctx, written) if written else None

    async def send(self, sender: Sender, payload: Illustrate, found: FullPost) -> int:
        engine, files = sender.engine, await _files(sender, found)
        placeholders = [
            _placeholder(payload.prose_id, number, each) for number, each in enumerate(files)
        ]
        room, copies = (
            await engine.ask(story_pictures.add_placeholders, payload.prose_id, placeholders),
            [],
        )
        for placeholder, file in zip(placeholders, files, strict=True):
            image = await _shrink(sender, file) if room else b""
            room -= bool(image)
            copies.append(replace(placeholder, image=image))
        await engine.ask(story_pictures.keep, payload.prose_id, copies)
        return payload.prose_id

    def confirm(
        self, ctx: Context, post: OwedPost[Illustrate], found: FullPost, made: int
    ) -> list[int]:
        prose.drop_picture(ctx.conn, made)
        return []


async def _files(sender: Sender, full_post: FullPost) -> Sequence[_PostFile]:
    """Returns a command's picture from the database, or a typed post's files from its copy."""
    written, engine = full_post.prose, sender.engine
    if stored := await engine.ask(publishing.picture_name_and_size, written.id):
        name, size = stored
        return [
            _PostFile(name, None, size, partial(engine.ask, publishing.picture_data, written.id))
        ]
    try:
        message = await sender.proxy.fetch(written, full_post.post_messages[-1])
    except discord.NotFound:
        return []
    return [
        _PostFile(attachments.file_name(each), each.description, each.size, each.read)
        for each in message.attachments
    ]


def _placeholder(prose_id: int, number: int, file: _PostFile) -> Illustration:
    alt = (file.alt or file.name.removeprefix(attachments.SPOILER)).replace("\0", "")
    spoiler = file.name.startswith(attachments.SPOILER)
    return Illustration(
        prose_id=prose_id, number=number, alt=clip(alt, _LONGEST_ALT), spoiler=spoiler
    )


async def _shrink(sender: Sender, file: _PostFile) -> bytes:
    """Returns a small copy of the picture, or no bytes if the file has gone from Discord."""
    async with sender.engine.picture_budget.holding(file.size, sender.post.guild_id):
        try:
            return await workers.PICTURES.run(picture_shrinking.shrink, await file.read())
        except (discord.NotFound, discord.Forbidden):
            return b""
