"""Listing, dropping and repeating owed posts, whatever their kind."""

from collections.abc import Collection

from bot.model.matches import Status, StoredMatch
from bot.model.owed_posts import CardPost, OwedPost, Payload, PromptAgain
from bot.play import letters, match_lookup
from bot.play.context import Caller, Context
from bot.play.match_lookup import HERE
from bot.storage import deliveries, owed_posts
from bot.storage.fights import matches, steps


def all_owed(ctx: Context) -> list[OwedPost[Payload]]:
    return owed_posts.owed(ctx.conn, ctx.shards)


def other_posts(ctx: Context, post: OwedPost[Payload], message_ids: Collection[int]) -> set[int]:
    """Returns those of the messages that other posts have become."""
    return deliveries.of_others(ctx.conn, post, message_ids)


def drop(ctx: Context, post: OwedPost[Payload], present: int | None) -> None:
    """Gives up on a post that can never be sent, and hands any prose in it back to its writer."""
    letters.call_off(ctx, [post], present)


def prompt_again(ctx: Context, caller: Caller) -> None:
    stored_match = match_lookup.live(ctx, caller, HERE)
    ctx.owe(stored_match, PromptAgain(stored_match.log.step))


def card_again(ctx: Context, caller: Caller) -> bool:
    """Posts the caller's waiting card in this channel again, and tells whether there was one."""
    offer = match_lookup.offer_here(ctx, caller)
    if offer:
        ctx.owe(offer, CardPost(anew=True))
    return offer is not None


def ended_by(ctx: Context, cause: int) -> StoredMatch | None:
    """Returns the match that this interaction has just ended, or None if it has ended none."""
    stored_match = matches.get(ctx.conn, steps.match_of_cause(ctx.conn, cause) or 0)
    return stored_match if stored_match and stored_match.status == Status.OVER else None
