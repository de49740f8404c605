"""Puts a result in the ledger, and decides which matches count."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import combinations

from bot.model.arena import LedgerLine
from bot.play.arena.ladder import rerating, rewards
from bot.play.context import Context
from bot.storage.arena import ledger, meetings


def post(ctx: Context, old: Sequence[LedgerLine], new: Sequence[LedgerLine]) -> None:
    """Replaces a match's ledger lines. XP is right at once, but ratings may follow later."""
    head, had_counted = new[0], any(line.counted for line in old)
    if had_counted:
        rerating.withdraw(ctx, old)
    ledger.remove(ctx.conn, head.match_id)
    ledger.add(ctx.conn, [replace(line, counted=False, rating=None, stale=False) for line in new])
    if _counts(ctx, new, had_counted and head.flaw is None):
        rerating.admit(ctx, ledger.of_match(ctx.conn, head.match_id))
    recounted = _recheck_repeats(ctx, head, _opponents(old) ^ _opponents(new))
    rerating.follow(ctx, [*new, *recounted])
    touched = [*old, *new, *recounted]
    for sheet_id in filter(None, {line.sheet_id for line in touched}) if old else ():
        ledger.forgive_debt(ctx.conn, sheet_id, head.match_id)
    rewards.review(ctx, head.guild_id, (line.user_id for line in touched))


def _recheck_repeats(ctx: Context, head: LedgerLine, pairs: set[meetings.Pair]) -> list[LedgerLine]:
    """Decides again whether later matches are repeats, now that `pairs` met once more or less.

    Returns the lines of the later matches that have begun or ceased to count.
    """
    recounted = []
    for match_id in meetings.next_after(ctx.conn, head, pairs) if pairs else ():
        match = ledger.of_match(ctx.conn, match_id)
        counted = match[0].counted
        if _counts(ctx, match, counted) != counted:
            (rerating.withdraw if counted else rerating.admit)(ctx, match)
            recounted += match
    return recounted


def _counts(ctx: Context, match: Sequence[LedgerLine], decided: bool) -> bool:
    head = match[0]
    # Once a person is erased there is no telling whom they met, so what was decided stands.
    if not all(line.user_id for line in match):
        return decided
    if head.flaw or head.repeat_matches is None:
        return head.flaw is None
    since = head.ended_at - timedelta(days=head.repeat_days)
    return meetings.most_before(ctx.conn, head, _opponents(match), since) < head.repeat_matches


def _opponents(match: Sequence[LedgerLine]) -> set[meetings.Pair]:
    """Returns the pairs of people for whom this match is a meeting, under the limit on repeats."""
    return {
        meetings.pair(one.user_id, other.user_id)
        for one, other in combinations(match, 2)
        if one.user_id and other.user_id and one.side != other.side
        if one.flaw is None and one.repeat_matches is not None
    }
