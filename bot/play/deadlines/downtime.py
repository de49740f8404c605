"""Extends turn clocks by the time for which the bot was down and nobody could move."""

from datetime import datetime, timedelta

from bot.play.context import Context
from bot.storage import notes
from bot.storage.fights import matches
from bot.storage.scenes import scenes
from bot.storage.shards import Shards


def heartbeat(ctx: Context, expected: timedelta | None) -> None:
    """Notes that the bot is up. A silence longer than `expected` is given back to every clock."""
    # The shards may have been dealt out differently when these servers were last served.
    beats = notes.starting_with(ctx.conn, Shards().heartbeat)
    last = max((at for key, at in beats.items() if ctx.shards.overlaps(key)), default=None)
    silence = ctx.now - datetime.fromisoformat(last) if last else timedelta()
    if expected is not None and silence > expected:
        matches.postpone_live(ctx.conn, ctx.shards, silence)
        scenes.postpone_open(ctx.conn, ctx.shards, silence)
    notes.write(ctx.conn, ctx.shards.heartbeat, ctx.now.isoformat())
    # At start-up `expected` is zero, and starting does not prove that Discord can be reached.
    if expected:
        notes.write(ctx.conn, ctx.shards.pulse, ctx.now.isoformat())
