"""Handlers that post a campaign's awards of XP, and the changes to its sheets."""

from bot.delivery.outbox.handlers.base import PostHandler
from bot.delivery.outbox.sender import Sender
from bot.model.campaign_sheets import CampaignXpPost, SheetReportPost
from bot.model.campaigns import Campaign
from bot.model.owed_posts import OwedPost
from bot.play.context import Context
from bot.storage.campaigns import campaigns
from bot.ui.campaigns import sheet_posts


class CampaignXpHandler(PostHandler[CampaignXpPost, Campaign]):
    def gather(self, ctx: Context, post: OwedPost[CampaignXpPost]) -> Campaign | None:
        return campaigns.get(ctx.conn, post.payload.campaign_id)

    async def send(self, sender: Sender, payload: CampaignXpPost, found: Campaign) -> None:
        await sender.put(sheet_posts.award(found, payload))

    def give_up(self, ctx: Context, post: OwedPost[CampaignXpPost], present: int | None) -> bool:
        """A refused post stays owed, since an award that seemed to fail would be made twice."""
        return False


class SheetReportHandler(PostHandler[SheetReportPost, Campaign]):
    def gather(self, ctx: Context, post: OwedPost[SheetReportPost]) -> Campaign | None:
        return campaigns.get(ctx.conn, post.payload.campaign_id)

    async def send(self, sender: Sender, payload: SheetReportPost, found: Campaign) -> None:
        # Whoever caused the change has an answer of their own.
        await sender.unasked().put(sheet_posts.report(found, payload))
