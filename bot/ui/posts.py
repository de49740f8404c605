"""Draws an owed post, whatever its kind."""

from bot.play.context import Material
from bot.storage.records import Post
from bot.ui import challenges, notices, turns
from bot.ui.message import Message

_DRAWERS = {"card": challenges.card, "notice": notices.notice, "proposal": notices.proposal}


def draw(post: Post, material: Material) -> Message:
    if post.kind == "turn":
        return turns.turn_post(material.bout, post.detail, material.steps)
    return _DRAWERS[post.kind](material.bout, post.detail)


def replaces(post: Post, material: Material) -> int | None:
    """The message that this post is an edit of. An edit pings nobody, so a call is posted anew."""
    return material.bout.card_id if post.kind == "card" and not post.detail.seats else None
