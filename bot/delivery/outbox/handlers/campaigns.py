"""The handler that posts a campaign's card."""

from bot.delivery.outbox.handlers.base import PostHandler
from bot.delivery.outbox.sender import Sender
from bot.model.campaigns import Campaign, CampaignCard
from bot.model.owed_posts import OwedPost
from bot.play.context import Context
from bot.storage.campaigns import campaigns
from bot.ui.campaigns import card


class CampaignCardHandler(PostHandler[CampaignCard, Campaign]):
    def gather(self, ctx: Context, post: OwedPost[CampaignCard]) -> Campaign | None:
        return campaigns.get(ctx.conn, post.payload.campaign_id)

    async def send(self, sender: Sender, payload: CampaignCard, found: Campaign) -> int:
        edit_of = None if payload.anew else found.card_id
        return await sender.unasked().put(card.card(found), edit_of, found.card_id or 0)

    def confirm(
        self, ctx: Context, post: OwedPost[CampaignCard], found: Campaign, made: int
    ) -> list[int]:
        if found.card_id == made:
            return []
        campaigns.set_card(ctx.conn, found.id, made)
        return [found.card_id] if found.card_id else []
