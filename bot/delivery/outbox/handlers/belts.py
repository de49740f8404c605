"""The handler that announces what has become of a belt."""

from dataclasses import dataclass

from bot.delivery import channel_audience
from bot.delivery.outbox.handlers.base import PostHandler
from bot.delivery.outbox.sender import Sender
from bot.model.belts import Belt, BeltNews, Holder
from bot.model.owed_posts import OwedPost
from bot.play.context import Context
from bot.storage.arena import audit, belts
from bot.ui.arena import honours


@dataclass(frozen=True)
class BeltNewsData:
    belt: Belt
    holder: Holder
    reason: str
    moderator_role_id: int | None


class BeltNewsHandler(PostHandler[BeltNews, BeltNewsData]):
    def gather(self, ctx: Context, post: OwedPost[BeltNews]) -> BeltNewsData | None:
        news = post.payload
        belt = belts.get(ctx.conn, news.belt_id)
        # The belt may have been defended while the warning waited.
        if belt is None or (news.what == "warning" and not belt.warned):
            return None
        ruling, holder = (
            audit.get(ctx.conn, news.ruling_id),
            belts.holder(ctx.conn, news.character_id),
        )
        role_id = ctx.arena(post.guild_id).moderator_role_id
        return BeltNewsData(belt, holder, ruling.reason if ruling else "", role_id)

    async def send(self, sender: Sender, payload: BeltNews, found: BeltNewsData) -> None:
        target_id = sender.post.channel_id
        source_id = payload.fought_in or target_id
        if source_id == target_id or await channel_audience.may_repeat(
            sender.client, source_id, target_id, found.moderator_role_id
        ):
            message = honours.belt_news(payload, found.belt, found.holder, found.reason)
            await sender.unasked().put(message)
