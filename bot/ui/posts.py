"""Draws an owed post, whatever its kind."""

from dataclasses import replace

from bot.play.context import Material
from bot.storage.records import Kind, Post
from bot.text.language import _
from bot.ui import challenges, lobbies, notices, turns
from bot.ui.arena import standings
from bot.ui.message import Message

_DRAWERS = {
    "notice": notices.notice,
    "proposal": notices.proposal,
    "reminder": notices.reminder,
    "absence": notices.absence,
    "result": standings.result,
}


def draw(post: Post, material: Material) -> Message:
    if post.kind == "turn":
        return turns.turn_post(material, post.detail)
    if post.kind == "card" and material.bout.kind == Kind.LOBBY:
        return lobbies.card(material.bout)
    if post.kind == "card":
        return challenges.card(material.bout, post.detail, material.odds)
    return _DRAWERS[post.kind](material.bout, post.detail)


def without_names(material: Material) -> Material:
    """Names and reasons are the only part of a post that a server's AutoMod could object to."""
    seats = [
        replace(seat, name=_("Fighter {number}", number=seat.number + 1))
        for seat in material.bout.seats
    ]
    ruling = material.ruling and replace(material.ruling, reason="")
    return replace(material, bout=replace(material.bout, seats=seats), ruling=ruling)


def replaces(post: Post, material: Material) -> int | None:
    """The message that this post is an edit of. An edit pings nobody, so a call is posted anew."""
    anew = post.detail.seats or post.detail.what == "again"
    return material.bout.card_id if post.kind == "card" and not anew else None
