"""Posts entries in the staff's log channel, which records posts in character."""

from dataclasses import dataclass, replace

from bot.delivery import channel_audience
from bot.delivery.failures import FAILURES, Failure, classify
from bot.delivery.outbox.handlers.base import PostHandler
from bot.delivery.outbox.sender import Sender
from bot.model.owed_posts import LogEntry, OwedPost
from bot.play.arena.settings import posting_settings
from bot.play.context import Context
from bot.play.prose import staff_log
from bot.storage.prose import prose
from bot.ui.arena import log_entries


@dataclass(frozen=True)
class LogEntryData:
    """A log entry, addressed to whichever channel is the log at the time of sending."""

    post: OwedPost[LogEntry]
    # The entry links to this, the first message of its post, if that message still exists.
    message_id: int | None
    moderator_role_id: int | None


class LogHandler(PostHandler[LogEntry, LogEntryData]):
    def gather(self, ctx: Context, post: OwedPost[LogEntry]) -> LogEntryData | None:
        channel_id = posting_settings.log_channel(ctx, post.guild_id)
        if channel_id is None:
            return None
        post_messages = prose.post_messages_of(ctx.conn, post.payload.prose_id)
        message_id = post_messages[0].message_id if post_messages else None
        role_id = ctx.arena(post.guild_id).moderator_role_id
        return LogEntryData(replace(post, channel_id=channel_id), message_id, role_id)

    async def send(self, sender: Sender, payload: LogEntry, found: LogEntryData) -> None:
        post, role_id = found.post, found.moderator_role_id
        try:
            if await channel_audience.may_repeat(
                sender.client, payload.channel_id, post.channel_id, role_id
            ):
                await replace(sender, post=post).put(log_entries.entry(post, found.message_id))
        except FAILURES as error:
            if classify(error) is not Failure.GONE:
                raise
            await sender.engine.ask(
                posting_settings.forget_channels, post.guild_id, [post.channel_id]
            )

    def give_up(self, ctx: Context, post: OwedPost[LogEntry], present: int | None) -> bool:
        return staff_log.drop_stale_entries(ctx, post)
