"""The handler that tells a channel of a change to a campaign's items or money."""

from dataclasses import dataclass, replace

from discord.utils import time_snowflake

from bot.delivery.outbox.handlers.base import PostHandler
from bot.delivery.outbox.sender import Sender
from bot.model.items import ItemsMoved, TransferLine
from bot.model.owed_posts import OwedPost, Payload
from bot.play.campaigns.items import telling
from bot.play.context import Context
from bot.storage import owed_posts
from bot.storage.campaigns import campaigns, items
from bot.ui.campaigns.items import panels


@dataclass(frozen=True)
class LineData:
    told: ItemsMoved
    # No message up to this id can be the line.
    known: int


class TransferLineHandler(PostHandler[TransferLine, LineData]):
    """Two changes can read alike, so a retry must not take an earlier line for its own."""

    def gather(self, ctx: Context, post: OwedPost[TransferLine]) -> LineData | None:
        campaign = campaigns.get(ctx.conn, post.payload.campaign_id)
        transfer = items.transfer(ctx.conn, post.payload.campaign_id, post.payload.transfer_id)
        if not (campaign and transfer):
            return None
        # If the host's clock is ahead, the nonce still keeps a prompt retry from doubling the line.
        after = [line.after for each, line in _waiting(ctx, post.channel_id) if each.id == post.id]
        known = max([time_snowflake(post.created_at), *after])
        return LineData(telling.by_name(ctx, campaign, [transfer])[0], known)

    async def send(self, sender: Sender, payload: TransferLine, found: LineData) -> int:
        return await sender.unasked().put(panels.transfer_line(found.told), known=found.known)

    def confirm(
        self, ctx: Context, post: OwedPost[TransferLine], found: LineData, made: int
    ) -> list[int]:
        for each, line in _waiting(ctx, post.channel_id):
            if each.id > post.id:
                owed_posts.set_payload(ctx.conn, each, replace(line, after=made))
        return []


def _waiting(ctx: Context, channel_id: int) -> list[tuple[OwedPost[Payload], TransferLine]]:
    owed = owed_posts.in_channel(ctx.conn, channel_id)
    return [(each, each.payload) for each in owed if isinstance(each.payload, TransferLine)]
