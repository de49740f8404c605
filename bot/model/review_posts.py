"""The post that shows an application in a server's review channel."""

from dataclasses import dataclass

from bot.model.owed_posts import Payload


@dataclass(frozen=True)
class ReviewPost(Payload, kind="application"):
    character_id: int
    # The message with this id is drawn again. Without one, the post is new.
    message_id: int | None = None
