"""Posts about calls for a moderator. The role is pinged in the log, or else where the call is."""

from dataclasses import dataclass, replace

from bot.delivery import channel_audience
from bot.delivery.failures import FAILURES, is_outage
from bot.delivery.outbox.handlers.base import PostHandler
from bot.delivery.outbox.sender import Sender
from bot.model.arena import Arena, Ruling
from bot.model.disputes import Dispute, DisputeLogEntry, DisputePost, DisputeStatus
from bot.model.owed_posts import OwedPost
from bot.play.context import Context
from bot.storage.arena import audit, disputes
from bot.ui.disputes import call_posts


@dataclass(frozen=True)
class DisputeData:
    dispute: Dispute
    arena: Arena
    ruling: Ruling | None = None

    @property
    def role_to_ping(self) -> int | None:
        is_open = self.dispute.status == DisputeStatus.OPEN
        return self.arena.moderator_role_id if is_open else None


class DisputeHandler(PostHandler[DisputePost, DisputeData]):
    def gather(self, ctx: Context, post: OwedPost[DisputePost]) -> DisputeData | None:
        dispute = disputes.get(ctx.conn, post.payload.dispute_id)
        ruling = audit.get(ctx.conn, post.payload.ruling_id)
        return DisputeData(dispute, ctx.arena(post.guild_id), ruling) if dispute else None

    async def send(self, sender: Sender, payload: DisputePost, found: DisputeData) -> None:
        if found.ruling:
            message = call_posts.settled(found.dispute, found.ruling)
        elif payload.status == DisputeStatus.WITHDRAWN:
            message = call_posts.withdrawn(found.dispute)
        else:
            role_id = None if await _log_for(sender, found) else found.role_to_ping
            message = call_posts.called(found.dispute, role_id)
        await sender.unasked().put(message)


class DisputeLogHandler(PostHandler[DisputeLogEntry, DisputeData]):
    reports_refusal = False

    def gather(self, ctx: Context, post: OwedPost[DisputeLogEntry]) -> DisputeData | None:
        dispute = disputes.get(ctx.conn, post.payload.dispute_id)
        return DisputeData(dispute, ctx.arena(post.guild_id)) if dispute else None

    async def send(self, sender: Sender, payload: DisputeLogEntry, found: DisputeData) -> None:
        if log_id := await _log_for(sender, found):
            to_log = replace(sender.unasked(), post=replace(sender.post, channel_id=log_id))
            await to_log.put(call_posts.log_entry(found.dispute, found.role_to_ping))


async def _log_for(sender: Sender, found: DisputeData) -> int | None:
    """Returns the log channel, if the bot can post there and its readers may hear of the call."""
    log_id, client = found.arena.log_channel_id, sender.client
    guild = client.get_guild(found.dispute.guild_id)
    log = guild.get_channel(log_id) if guild and log_id else None
    if not (log and log.permissions_for(log.guild.me).send_messages):
        return None
    try:
        may_repeat = await channel_audience.may_repeat(
            client, found.dispute.channel_id, log.id, found.arena.moderator_role_id
        )
    except FAILURES as error:
        if is_outage(error):
            raise
        return None
    return log.id if may_repeat else None
