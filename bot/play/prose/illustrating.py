"""Which posts' pictures are kept for a story, and how many."""

from collections.abc import Sequence

from bot.model.illustrations import Illustration
from bot.model.posts import Illustrate
from bot.model.stage import Venue
from bot.play.context import Context
from bot.storage import illustrations, prose

MOST_IN_A_STORY = 300


def owe_or_drop(ctx: Context, prose_id: int) -> None:
    """Has a post's pictures kept if it is in a story. As an owed post, that outlives a restart."""
    written = prose.get(ctx.conn, prose_id)
    if written and (written.scene_id or written.match_id):
        venue = Venue(guild_id=written.guild_id, channel_id=written.channel_id)
        ctx.owe(venue, Illustrate(prose_id))
    else:
        prose.drop_picture(ctx.conn, prose_id)


def mark(ctx: Context, prose_id: int, marks: Sequence[Illustration]) -> int:
    """Notes the files of a post that is in a story. Returns how many pictures there is room for."""
    written = prose.get(ctx.conn, prose_id)
    if not (written and (written.scene_id or written.match_id)):
        return 0
    illustrations.put(ctx.conn, prose_id, marks)
    return max(0, MOST_IN_A_STORY - illustrations.count_in_story(ctx.conn, written))


def keep(ctx: Context, prose_id: int, copies: Sequence[Illustration]) -> None:
    """The post may have been deleted while they were being made."""
    if prose.get(ctx.conn, prose_id):
        illustrations.put(ctx.conn, prose_id, copies)
