"""The books on owed posts: what to word them from, and what follows when they arrive or fail."""

from bot.play import access, challenges, referee
from bot.play.access import HERE
from bot.play.context import Caller, Context, Material
from bot.storage import matches, posts, steps
from bot.storage.records import Bout, Detail, Post, Status
from rules.actions import End


def all_owed(ctx: Context) -> list[Post]:
    return posts.owed(ctx.conn)


def gather(ctx: Context, post: Post) -> Material | None:
    """None when there is no longer anything to say."""
    bout = matches.get(ctx.conn, post.match_id or 0)
    if bout is None or not posts.is_owed(ctx.conn, post):
        return None
    if post.kind == "proposal" and not (bout.proposal and bout.proposal.kind == post.detail.what):
        return None
    if post.kind != "turn":
        return Material(bout)
    detail = post.detail
    return Material(bout, steps.read(ctx.conn, bout.id, detail.first_step, detail.last_step))


def confirm(ctx: Context, post: Post, message_id: int) -> list[int]:
    """Notes that a post arrived. Returns the earlier messages whose controls it replaces."""
    posts.settle(ctx.conn, post)
    bout = matches.get(ctx.conn, post.match_id or 0)
    if bout is None:
        return []
    before = (bout.card_id, bout.prompt_id, bout.proposal_id)
    if not bout.proposal:
        bout.proposal_id = None
    if post.kind == "card":
        bout.card_id = message_id
    elif post.kind == "proposal":
        bout.proposal_id = message_id
    elif post.kind == "turn":
        bout.prompt_id = message_id
        if post.detail.last_step == bout.step:
            bout.prompted = bout.match.decision
    matches.save(ctx.conn, bout)
    kept = (None, bout.card_id, bout.prompt_id, bout.proposal_id)
    return [each for each in before if each not in kept]


def drop(ctx: Context, post: Post) -> None:
    posts.settle(ctx.conn, post)


def prompt_again(ctx: Context, caller: Caller) -> None:
    bout = access.live(ctx, caller, HERE)
    ctx.owe(bout, "turn", Detail(first_step=bout.step + 1, last_step=bout.step))


def card_again(ctx: Context, caller: Caller) -> bool:
    """Whether the caller has a card waiting here, to be posted again."""
    offer = access.offer_here(ctx, caller)
    if offer:
        ctx.owe(offer, "card", Detail(what="again"))
    return offer is not None


def abandon_if_unseen(ctx: Context, post: Post) -> bool:
    """Closes a match that was refused its very first post, so that it holds nothing up."""
    bout = matches.get(ctx.conn, post.match_id or 0)
    if bout is None:
        return False
    if bout.prompt_id if bout.state else bout.card_id:
        return False
    _close(ctx, bout)
    posts.forget_match(ctx.conn, bout.id)
    return True


def channel_gone(ctx: Context, guild_id: int, channel_id: int) -> None:
    for bout in matches.unfinished_under(ctx.conn, guild_id, channel_id):
        _close(ctx, bout)
        posts.forget_match(ctx.conn, bout.id)
    posts.forget_channel(ctx.conn, channel_id)


def _close(ctx: Context, bout: Bout) -> None:
    if bout.status == Status.LIVE:
        referee.advance(ctx, bout, None, End(None, "closed"))
    elif bout.status == Status.OFFERED:
        challenges.close(ctx, bout, Status.LAPSED)
