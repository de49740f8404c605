"""The owed posts that change a post's speaker, or call its writer. See `model.owed_posts`."""

from dataclasses import dataclass

from bot.model.owed_posts import Payload


@dataclass(frozen=True, kw_only=True)
class Repost(Payload, kind="repost"):
    """Sends a post again under another name, since a webhook cannot rename its message.

    The stored post keeps its speaker and its messages until all the new ones have arrived.
    """

    prose_id: int
    # These messages show the post under its former name.
    replaces: tuple[int, ...]
    name: str
    character_id: int | None
    portrait_id: int | None
    avatar_url: str | None
    seat: int | None
    flagged: bool
    apart: bool


@dataclass(frozen=True, kw_only=True)
class WriterCall(Payload, kind="writer-call"):
    """Pings a post's writer, for someone who rang its bell or replied to it."""

    prose_id: int
    caller_id: int
    # The ping links to this message, which is the reply or else the post.
    message_id: int
    is_reply: bool
