"""Keeps ratings in step with the ledger, one batch of lines at a time.

Each line that counts holds its sheet's rating after that match. A line is stale when the one
before it has changed, and rating it again may make the next one stale. So a change goes only as
far as it makes a difference, and whatever is left to do is stored.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.model.arena import LedgerLine, Rating
from bot.play.arena.ladder import ratings
from bot.play.context import Context
from bot.storage.arena import rated_lines

# One transaction rates this many lines at most. A batch holds whole matches, so the number must
# exceed the lines of the largest match.
BATCH = 40


def withdraw(ctx: Context, lines: Sequence[LedgerLine]) -> None:
    """Makes stored lines stop counting, and marks the ratings that followed from them as stale."""
    rated_lines.save(
        ctx.conn, [replace(line, counted=False, rating=None, stale=False) for line in lines]
    )
    if current := _this_season(ctx, lines):
        rated_lines.outdate_following(ctx.conn, current)
        rated_lines.post_standings(ctx.conn, current[0].season, _sheets(current))


def admit(ctx: Context, lines: Sequence[LedgerLine]) -> None:
    """Makes stored lines count, and marks those of the current season as needing a rating."""
    season = ctx.arena(lines[0].guild_id).season
    rated_lines.save(
        ctx.conn, [replace(line, counted=True, stale=line.season == season) for line in lines]
    )


def follow(ctx: Context, changed: Sequence[LedgerLine]) -> None:
    """Rates a first batch, which is all that a recent match needs. The scheduler does the rest."""
    if current := _this_season(ctx, changed):
        _rate_from(ctx, min(current, key=_place))
        if rated_lines.any_stale(ctx.conn, current[0].guild_id):
            ctx.wake(ctx.now)


def go_on(ctx: Context, after: int) -> int | None:
    """Rates a batch for the next server that needs one. Returns its id, or None if none does."""
    line = rated_lines.first_stale(ctx.conn, ctx.shards, after) or rated_lines.first_stale(
        ctx.conn, ctx.shards
    )
    if line:
        _rate_from(ctx, line)
    return line.guild_id if line else None


def _rate_from(ctx: Context, first: LedgerLine) -> None:
    matches = _batch_from(ctx, first)
    first_lines = {line.sheet_id: line for match in reversed(matches) for line in match}
    latest_ratings = rated_lines.before(ctx.conn, first_lines.values())
    # This maps a sheet's id to its latest line, if that line has just got another rating.
    moved: dict[int | None, LedgerLine] = {}
    redone: list[LedgerLine] = []
    for match in matches:
        if any(line.stale or line.sheet_id in moved for line in match):
            for line, rating in zip(match, _rate(match, latest_ratings), strict=True):
                moved.pop(line.sheet_id, None)
                if line.sheet_id and rating != line.rating:
                    moved[line.sheet_id] = line
                line.rating, line.stale = rating, rating is None
            redone += match
        latest_ratings |= {line.sheet_id: line.rating for line in match if line.sheet_id}
    if redone:
        rated_lines.save(ctx.conn, redone)
        rated_lines.outdate_following(ctx.conn, moved.values())
        rated_lines.post_standings(ctx.conn, first.season, _sheets(redone))


def _rate(
    match: list[LedgerLine], latest_ratings: dict[int | None, Rating | None]
) -> Sequence[Rating | None]:
    """Returns the new ratings, or None for everyone if an earlier match must be rated first."""
    known = [
        each for line in match if (each := latest_ratings.get(line.sheet_id, ratings.NEWCOMER))
    ]
    return ratings.after(match, known) if len(known) == len(match) else [None] * len(match)


def _batch_from(ctx: Context, first: LedgerLine) -> list[list[LedgerLine]]:
    lines = rated_lines.starting_at(ctx.conn, first.guild_id, first.season, _place(first), BATCH)
    matches = [list(match) for _, match in groupby(lines, _place)]
    # The last match of a full batch may have been cut short.
    return matches[:-1] if len(lines) == BATCH else matches


def _this_season(ctx: Context, lines: Sequence[LedgerLine]) -> list[LedgerLine]:
    """Returns the current season's lines, since an archived ladder never changes."""
    return [line for line in lines if line.season == ctx.arena(line.guild_id).season]


def _place(line: LedgerLine) -> rated_lines.Place:
    return line.ended_at, line.match_id


def _sheets(lines: Sequence[LedgerLine]) -> set[int]:
    return {line.sheet_id for line in lines if line.sheet_id}
