"""Decides which posts' pictures are kept for a story, and how many."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.activity import Destination
from bot.model.owed_posts import Illustrate
from bot.model.prose import Prose
from bot.model.stories import Illustration
from bot.play.characters import disk_shares
from bot.play.context import Context
from bot.storage.prose import illustrations, prose

MOST_IN_A_STORY = 300


def owe_or_drop(ctx: Context, prose_id: int) -> None:
    """Owes the keeping of a post's pictures if it is in a story, and otherwise drops its picture.

    The work is an owed post so that it outlives a restart.
    """
    written = prose.get(ctx.conn, prose_id)
    if written and (written.scene_id or written.match_id):
        destination = Destination(guild_id=written.guild_id, channel_id=written.channel_id)
        ctx.owe(destination, Illustrate(prose_id))
    else:
        prose.drop_picture(ctx.conn, prose_id)


def add_placeholders(ctx: Context, prose_id: int, marks: Sequence[Illustration]) -> int:
    """Notes the files of a post that is in a story. Returns how many pictures there is room for."""
    written = prose.get(ctx.conn, prose_id)
    if not (written and (written.scene_id or written.match_id)):
        return 0
    illustrations.put(ctx.conn, prose_id, marks)
    return _room(ctx, written)


def keep(ctx: Context, prose_id: int, copies: Sequence[Illustration]) -> None:
    """Stores the small copies of a post's pictures, as far as there is still room for them.

    While they were being made, the post may have gone, or other posts may have taken the room.
    """
    if not (written := prose.get(ctx.conn, prose_id)):
        return
    too_many = [each for each in copies if each.image][_room(ctx, written) :]
    kept = [replace(each, image=b"") if each in too_many else each for each in copies]
    illustrations.put(ctx.conn, prose_id, kept)


def _room(ctx: Context, written: Prose) -> int:
    in_story = max(0, MOST_IN_A_STORY - illustrations.count_in_story(ctx.conn, written))
    return min(in_story, disk_shares.room_for_illustrations(ctx, written.guild_id, written.user_id))
