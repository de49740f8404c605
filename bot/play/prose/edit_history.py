"""Keeps what a regulated match's posts said before they were edited."""

from bot.model.prose import EarlierVersion, Prose
from bot.play.context import Context
from bot.storage.fights import matches
from bot.storage.prose import closing_posts

MOST = 5


def keep(ctx: Context, written: Prose) -> None:
    """Records the text of a post that is about to change, if a roll has been made since it.

    Until the next roll, its writer may change it freely.
    """
    stored_match = matches.get(ctx.conn, written.match_id or 0)
    if not (
        stored_match
        and stored_match.regulated
        and written.step is not None
        and written.step <= stored_match.log.step
    ):
        return
    if written.earlier and written.earlier[-1].text == written.text:
        return
    first, *later = (*written.earlier, EarlierVersion(written.text, ctx.now))
    # The dice were rolled on the first version, so no number of edits pushes it out.
    closing_posts.keep_earlier(ctx.conn, written.id, (first, *later[1 - MOST :]))
