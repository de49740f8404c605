"""Gathers a match's whole story."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.play import access
from bot.play.arena import authority
from bot.play.context import Caller, Context
from bot.storage import matches, portraits, prose, steps
from bot.storage.records import Bout, Prose, Seat
from rules.errors import Refusal
from rules.log import Step


@dataclass(frozen=True)
class Transcript:
    bout: Bout
    steps: Sequence[Step]
    # In the order it was written.
    prose: Sequence[Prose]
    # PNG bytes by portrait id.
    portraits: Mapping[int, bytes]


def transcript(ctx: Context, caller: Caller, match_id: int | None) -> Transcript:
    bout = _readable(ctx, caller, match_id)
    written = prose.of_match(ctx.conn, bout.id)
    ids = {seat.portrait_id for seat in bout.seats} | {each.portrait_id for each in written}
    found = filter(None, (portraits.get(ctx.conn, each) for each in ids))
    log = steps.read(ctx.conn, bout.id, 0, bout.step)
    return Transcript(bout, log, written, {each.id: each.image for each in found})


def recent(ctx: Context, caller: Caller) -> list[tuple[int, list[Seat]]]:
    """Matches that the caller may read, newest first: this channel's, and their own."""
    return matches.recent(ctx.conn, caller.guild_id, caller.channel_id, caller.user_id)


def _readable(ctx: Context, caller: Caller, match_id: int | None) -> Bout:
    if match_id is None:
        for bout in matches.begun_in(ctx.conn, caller.channel_id, limit=1):
            return bout
        if not (own := recent(ctx, caller)):
            raise Refusal("no-match-here")
        match_id = own[0][0]
    bout = access.bout(ctx, caller, match_id)
    if bout.state is None:
        raise Refusal("match-unknown")
    # Prose from a private channel stays with those who could see it there.
    here = caller.channel_id in (bout.channel_id, bout.terms.thread and bout.parent_id)
    involved = bout.seats_of(caller.user_id) or bout.host_id == caller.user_id
    if not (here or involved or authority.is_moderator(ctx, caller)):
        raise Refusal("log-elsewhere", channel=bout.channel_id)
    return bout
