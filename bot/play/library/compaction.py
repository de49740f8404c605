"""Clears the words of edited and deleted posts out of the search index, a little at a time."""

from datetime import timedelta

from bot.play.context import Context
from bot.storage import full_text

INTERVAL = timedelta(days=1)


def begin(ctx: Context) -> None:
    full_text.begin_compacting(ctx.conn)


def go_on(ctx: Context) -> bool:
    """Returns whether there may be more to do."""
    return full_text.go_on_compacting(ctx.conn)
