"""Letters. Those that no direct message can bring wait for the person's next command."""

from bot.delivery.carriers.base import PostHandler
from bot.delivery.sender import Sender
from bot.model.posts import Letters, OwedPost
from bot.play.context import Context


class LetterHandler(PostHandler[Letters, int]):
    def gather(self, ctx: Context, post: OwedPost[Letters]) -> int:
        return post.payload.user_id

    async def send(self, sender: Sender, payload: Letters, found: int) -> None:
        await sender.letter_delivery.by_direct_message(found)
