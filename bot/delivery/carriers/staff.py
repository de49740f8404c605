"""The staff's log."""

from dataclasses import dataclass, replace

from bot.delivery import audience
from bot.delivery.carriers.base import Carrier
from bot.delivery.failures import FAILURES, Failure, classify
from bot.delivery.sender import Sender
from bot.model.posts import LogEntry, Post
from bot.play.arena import posting
from bot.play.context import Context
from bot.play.prose import staff
from bot.storage import prose
from bot.ui.arena import log


@dataclass(frozen=True)
class Addressed:
    """An entry, bound for whichever channel is the log by now."""

    post: Post[LogEntry]
    # The first message of the post that it is about, if that still stands.
    message_id: int | None
    moderator_role_id: int | None


class LogCarrier(Carrier[LogEntry, Addressed]):
    def gather(self, ctx: Context, post: Post[LogEntry]) -> Addressed | None:
        channel_id = posting.log_channel(ctx, post.guild_id)
        if channel_id is None:
            return None
        pieces = prose.pieces_of(ctx.conn, post.news.prose_id)
        message_id = pieces[0].message_id if pieces else None
        role_id = ctx.arena(post.guild_id).moderator_role_id
        return Addressed(replace(post, channel_id=channel_id), message_id, role_id)

    async def send(self, sender: Sender, news: LogEntry, found: Addressed) -> None:
        post, role_id = found.post, found.moderator_role_id
        try:
            if await audience.may_repeat(sender.client, news.channel_id, post.channel_id, role_id):
                await replace(sender, post=post).put(log.entry(post, found.message_id))
        except FAILURES as error:
            if classify(error) is not Failure.GONE:
                raise
            await sender.engine.ask(posting.forget_channels, post.guild_id, [post.channel_id])

    def give_up(self, ctx: Context, post: Post[LogEntry], present: int | None) -> bool:
        return staff.drop_stale_entries(ctx, post)
