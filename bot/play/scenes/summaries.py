"""Pins a summary of the story so far to a scene."""

from zlib import crc32

from bot.model.scenes import SceneSummary
from bot.play.context import Caller, Context
from bot.play.scenes import scene_lookup
from bot.storage.scenes import summaries
from rules.errors import Refusal

LONGEST = 1_000


def begin(ctx: Context, caller: Caller, scene_id: int) -> str:
    """Returns what is pinned now, if the caller may change it."""
    scene_lookup.require_director(ctx, caller, scene_lookup.any_state(ctx, caller, scene_id))
    scene_lookup.require_may_post(ctx, caller)
    summary = summaries.get(ctx.conn, scene_id)
    return summary.text if summary else ""


def pin(ctx: Context, caller: Caller, scene_id: int, version: int, text: str) -> None:
    """Replaces the summary, if it is still the `version` that the writer saw.

    An empty text takes it down.
    """
    pinned = begin(ctx, caller, scene_id)
    if len(text := text.strip()) > LONGEST:
        raise Refusal("summary-length", limit=LONGEST)
    if version != version_of(pinned) and text != pinned:
        raise Refusal("summary-changed")
    summaries.delete(ctx.conn, scene_id)
    if text:
        summary = SceneSummary(
            scene_id=scene_id, user_id=caller.user_id, text=text, pinned_at=ctx.now
        )
        summaries.add(ctx.conn, summary)


def version_of(text: str) -> int:
    return crc32(text.encode())
