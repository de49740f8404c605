"""The books on owed posts: what to word them from, and what follows when they arrive or fail."""

from datetime import datetime

from bot.play import access, clocks, places, referee, writing
from bot.play.access import HERE
from bot.play.arena import rewards
from bot.play.context import Caller, Context, Entitlement, Material, Script
from bot.storage import matches, portraits, posts, prose, steps
from bot.storage.arena import audit, tournaments
from bot.storage.arena.records import Tournament
from bot.storage.records import Bout, Detail, Piece, Portrait, Post


def all_owed(ctx: Context) -> list[Post]:
    return posts.owed(ctx.conn, ctx.shards)


def gather(ctx: Context, post: Post) -> Material | Script | Entitlement | Tournament | None:
    """None when there is no longer anything to say."""
    detail = post.detail
    if not posts.is_owed(ctx.conn, post):
        return None
    if detail.user_id:
        return rewards.entitlement(ctx, post.guild_id, detail.user_id)
    if detail.tournament_id:
        return tournaments.get(ctx.conn, detail.tournament_id)
    if detail.prose_id:
        written = prose.get(ctx.conn, detail.prose_id)
        return writing.script(ctx, written) if written else None
    bout = matches.get(ctx.conn, post.match_id or 0)
    if bout is None or _outdated(post, bout):
        return None
    if post.kind != "turn":
        return Material(bout, ctx.now)
    told = steps.read(ctx.conn, bout.id, detail.first_step, detail.last_step)
    return referee.material(ctx, bout, told, audit.get(ctx.conn, detail.ruling_id))


def confirm(ctx: Context, post: Post, message_id: int, drawn_at: datetime) -> list[int]:
    """Notes that a post arrived. Returns the earlier messages whose controls it replaces."""
    posts.settle(ctx.conn, post)
    bout = matches.get(ctx.conn, post.match_id or 0)
    if bout is None:
        return []
    if post.kind == "thread":
        places.move_into_thread(ctx, bout, message_id)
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
            clocks.start(bout, drawn_at)
    if bout.state:
        clocks.wind(ctx, bout)
    matches.save_posting(ctx.conn, bout)
    kept = (None, bout.card_id, bout.prompt_id, bout.proposal_id)
    return [each for each in before if each not in kept]


def confirm_bulletin(ctx: Context, post: Post, message_id: int) -> None:
    posts.settle(ctx.conn, post)
    tournament = tournaments.get(ctx.conn, post.detail.tournament_id or 0)
    if tournament and post.detail.what == "card" and tournament.card_id != message_id:
        tournament.card_id = message_id
        tournaments.save(ctx.conn, tournament)


def drop(ctx: Context, post: Post) -> None:
    posts.settle(ctx.conn, post)


def note_piece(ctx: Context, piece: Piece) -> None:
    prose.add_piece(ctx.conn, piece)


def is_piece(ctx: Context, message_id: int) -> bool:
    return prose.shown_by(ctx.conn, message_id) is not None


def note_hosting(ctx: Context, portrait: Portrait) -> None:
    portraits.save(ctx.conn, portrait)


def prompt_again(ctx: Context, caller: Caller) -> None:
    bout = access.live(ctx, caller, HERE)
    ctx.owe(bout, "turn", Detail(first_step=bout.step + 1, last_step=bout.step))


def card_again(ctx: Context, caller: Caller) -> bool:
    """Whether the caller has a card waiting here, to be posted again."""
    offer = access.offer_here(ctx, caller)
    if offer:
        ctx.owe(offer, "card", Detail(what="again"))
    return offer is not None


def give_up(ctx: Context, post: Post) -> bool:
    """For a post that Discord refused. Whether things are better off without it.

    A match that was refused its very first post is closed, so that it holds nothing up.
    """
    bout = matches.get(ctx.conn, post.match_id or 0)
    if bout is None or post.kind == "result":
        posts.settle(ctx.conn, post)
    elif post.kind == "thread":
        posts.settle(ctx.conn, post)
        places.stay_in_channel(ctx, bout)
    elif not (bout.prompt_id if bout.state else bout.card_id):
        places.close_quietly(ctx, bout)
    else:
        return False
    return True


def _outdated(post: Post, bout: Bout) -> bool:
    if post.kind == "proposal":
        return not (bout.proposal and bout.proposal.kind == post.detail.what)
    if post.kind == "reminder":
        return bout.due_at is None or bout.match.decision != post.detail.decision
    retold = post.kind == "turn" and post.detail.first_step > post.detail.last_step
    return retold and not post.detail.ruling_id and post.detail.last_step != bout.step
