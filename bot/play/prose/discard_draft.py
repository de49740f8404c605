"""Handles **Discard the post**, which gives up a turn's prose before its move is made."""

from dataclasses import dataclass

from bot.play import match_lookup
from bot.play.context import Caller, Context
from bot.play.match_lookup import MatchRef
from bot.play.prose import move_drafts, post_editing, publishing
from bot.storage.prose import prose
from rules.errors import Refusal


@dataclass(frozen=True)
class Discarded:
    # These words are no longer anywhere in the channel, so they go back to their writer.
    deleted: str
    # This is true if some words were in messages that Riposte did not post, and so leaves alone.
    messages_stay: bool


def discard(ctx: Context, caller: Caller, ref: MatchRef) -> Discarded:
    stored_match, _seat = match_lookup.fighter(ctx, caller, ref)
    kept = move_drafts.for_move(ctx, caller, stored_match, None)
    if kept is None:
        raise Refusal("nothing-to-discard")
    posts = [publishing.full_post(ctx, each) for each in prose.among(ctx.conn, kept.posted)]
    if not all(post.post_messages for post in posts):
        raise Refusal("post-on-its-way")
    copies = [post for post in posts if not post.post_messages[0].adopted]
    with move_drafts.watching_draft_status(ctx, stored_match):
        prose.drop_draft(ctx.conn, stored_match.id, caller.user_id)
        for post in copies:
            post_editing.delete(ctx, caller, post.post_messages[0].message_id)
    return Discarded(
        "\n\n".join([*(post.prose.text for post in copies), kept.unposted]).strip(),
        messages_stay=bool(kept.message_id or kept.earlier) or copies != posts,
    )
