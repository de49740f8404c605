"""Giving a match its own thread, and closing one that cannot be held."""

from bot.model.matches import MatchKind, Status, StoredMatch
from bot.model.owed_posts import CardPost, Notice, TurnPost
from bot.play import letters
from bot.play.challenges import challenge_flow
from bot.play.context import Context
from bot.play.fights import referee
from bot.storage import owed_posts
from bot.storage.fights import matches
from rules.actions import End


def move_into_thread(ctx: Context, stored_match: StoredMatch, thread_id: int) -> None:
    stored_match.parent_id, stored_match.channel_id = stored_match.channel_id, thread_id
    _open(ctx, stored_match)


def stay_in_channel(ctx: Context, stored_match: StoredMatch) -> None:
    """Plays a match in its channel when its thread could not be made, or else closes it."""
    if stored_match.kind == MatchKind.TOURNAMENT or matches.live_in(
        ctx.conn, stored_match.channel_id
    ):
        close_quietly(ctx, stored_match)
        ctx.owe(stored_match, Notice("no-thread", tuple(range(len(stored_match.seats)))))
    else:
        _open(ctx, stored_match)


def close_quietly(ctx: Context, stored_match: StoredMatch) -> None:
    if stored_match.status == Status.LIVE:
        referee.advance(ctx, stored_match, None, End(None, "closed"))
    elif stored_match.status == Status.OFFERED:
        challenge_flow.close(ctx, stored_match, Status.LAPSED)
    letters.call_off(ctx, owed_posts.of_match(ctx.conn, stored_match.id))


def _open(ctx: Context, stored_match: StoredMatch) -> None:
    stored_match.awaiting_thread = False
    referee.save(ctx, stored_match)
    if stored_match.kind == MatchKind.TOURNAMENT:
        # The card mentions both players, which also adds them to the thread.
        ctx.owe(stored_match, CardPost((0, 1)))
    # Automatic moves that are still under way post their own steps when they end.
    last = stored_match.log.run.first_step - 1 if stored_match.log.run else stored_match.log.step
    if last >= 0:
        ctx.owe(stored_match, TurnPost(0, last))
