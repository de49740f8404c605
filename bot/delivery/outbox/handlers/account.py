"""Sends a person their letters by direct message.

A letter that cannot be delivered that way waits for the person's next command.
"""

from bot.delivery.outbox.handlers.base import PostHandler
from bot.delivery.outbox.sender import Sender
from bot.model.owed_posts import Letters, OwedPost
from bot.play.context import Context


class LetterHandler(PostHandler[Letters, int]):
    def gather(self, ctx: Context, post: OwedPost[Letters]) -> int:
        return post.payload.user_id

    async def send(self, sender: Sender, payload: Letters, found: int) -> None:
        await sender.letter_delivery.by_direct_message(found)
