"""The handler that posts an application in the review channel, and draws it again once decided."""

from dataclasses import replace

from bot.delivery.outbox.handlers.base import PostHandler
from bot.delivery.outbox.sender import Sender
from bot.model.owed_posts import OwedPost
from bot.model.review_posts import ReviewPost
from bot.play.characters import profiles
from bot.play.characters.profiles import Profile
from bot.play.characters.public_view import is_hidden
from bot.play.context import Context
from bot.storage.characters import characters
from bot.ui.characters import reviews


class ReviewPostHandler(PostHandler[ReviewPost, Profile]):
    # The application is in the queue of `/mod approve`, whatever becomes of its post.
    reports_refusal = False

    def gather(self, ctx: Context, post: OwedPost[ReviewPost]) -> Profile | None:
        character = characters.get(ctx.conn, post.guild_id, post.payload.character_id)
        return profiles.profile(ctx, character) if character and not is_hidden(character) else None

    async def send(self, sender: Sender, payload: ReviewPost, found: Profile) -> int:
        return await sender.unasked().put(reviews.post(found), payload.message_id)

    def confirm(
        self, ctx: Context, post: OwedPost[ReviewPost], found: Profile, made: int
    ) -> list[int]:
        if character := characters.get(ctx.conn, post.guild_id, post.payload.character_id):
            character.review = replace(
                character.review, channel_id=post.channel_id, message_id=made
            )
            characters.save(ctx.conn, character)
        return []
