"""The posts with which a match's players close its story, after the last roll."""

from datetime import timedelta

from bot.play.context import Context
from bot.play.signals import Posted
from bot.storage.fights import matches
from bot.storage.prose import closing_posts

# The time is long enough for a player who was knocked out while they slept.
TIME = timedelta(hours=48)
POSTS_EACH = 3


def follow_post(ctx: Context, signal: Posted) -> None:
    written = signal.prose
    last = None if written.match_id else closing_posts.last_match(ctx.conn, written.channel_id)
    if not (last and last.ended_at and last.ended_at <= written.created_at < last.ended_at + TIME):
        return
    stored_match = matches.get(ctx.conn, last.id)
    assert stored_match
    own, step = stored_match.seats_of(written.user_id), stored_match.log.step + 1
    if not (own or written.user_id in stored_match.game_masters):
        return
    # After a scene's own fight, or once a scene has opened since, the post belongs to the scene.
    scene_began = closing_posts.scene_began(ctx.conn, written.id)
    if scene_began and (stored_match.terms.scene_id or scene_began >= last.ended_at):
        return
    if closing_posts.count(ctx.conn, stored_match.id, written.user_id, step) < POSTS_EACH:
        played = (each.number for each in own if each.character_id == written.character_id)
        closing_posts.give_to_match(ctx.conn, written, stored_match.id, next(played, None), step)
