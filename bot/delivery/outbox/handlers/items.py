"""The handler that tells a channel of a change to a campaign's items or money."""

from bot.delivery.outbox.handlers.base import PostHandler
from bot.delivery.outbox.sender import Sender
from bot.model.items import ItemsMoved, TransferLine
from bot.model.owed_posts import OwedPost
from bot.play.campaigns.items import telling
from bot.play.context import Context
from bot.storage.campaigns import campaigns, items
from bot.ui.campaigns.items import panels


class TransferLineHandler(PostHandler[TransferLine, ItemsMoved]):
    def gather(self, ctx: Context, post: OwedPost[TransferLine]) -> ItemsMoved | None:
        campaign = campaigns.get(ctx.conn, post.payload.campaign_id)
        transfer = items.transfer(ctx.conn, post.payload.campaign_id, post.payload.transfer_id)
        return telling.by_name(ctx, campaign, [transfer])[0] if campaign and transfer else None

    async def send(self, sender: Sender, payload: TransferLine, found: ItemsMoved) -> None:
        await sender.unasked().put(panels.transfer_line(found))
