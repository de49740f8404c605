"""Builds ledgers without playing fights, and recounts them to check the stored standings."""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import combinations, groupby

from openskill.models import PlackettLuce
from sqlalchemy import select

from bot.model.arena import LedgerLine, Standing
from bot.storage import rows
from bot.storage.arena.tables import results, standings
from bot.storage.characters.tables import sheets

_MODEL = PlackettLuce()


def lines_of(conn, guild_id):
    query = select(results).filter_by(guild_id=guild_id)
    in_order = query.order_by(results.c.ended_at, results.c.match_id, results.c.seat)
    return rows.fetch(conn, LedgerLine, in_order)


def ladder_of(conn, guild_id, season):
    """Returns the stored standings of the sheets that still exist, in the shape of `recount`."""
    query = select(standings).filter_by(guild_id=guild_id, season=season)
    query = query.where(standings.c.sheet_id.in_(select(sheets.c.id)))
    return {
        each.sheet_id: (each.mu, each.sigma, each.score, each.wins, each.draws, each.losses)
        for each in rows.fetch(conn, Standing, query)
    }


def recount(lines, season):
    """Recounts a whole ledger, and returns that season's ladder, keyed by sheet.

    It also sets `counted` on each line.
    """
    meetings, skills, tallies = defaultdict(list), {}, defaultdict(Counter)
    for _, grouped in groupby(lines, lambda line: line.match_id):
        match = list(grouped)
        _weigh(match, meetings)
        if match[0].counted and match[0].season == season:
            _rate(match, skills, tallies)
    return {
        key: (
            each.mu,
            each.sigma,
            each.ordinal(),
            *(tallies[key][o] for o in ("win", "draw", "loss")),
        )
        for key, each in skills.items()
    }


def _weigh(match, meetings):
    head = match[0]
    counts = head.flaw is None
    if counts and head.repeat_matches is not None:
        since = head.ended_at - timedelta(days=head.repeat_days)
        for one, other in combinations(match, 2):
            if one.side != other.side and one.user_id and other.user_id:
                met = meetings[frozenset((one.user_id, other.user_id))]
                counts &= sum(when > since for when in met) < head.repeat_matches
                met.append(head.ended_at)
    if all(line.user_id for line in match):
        for line in match:
            line.counted = counts


def _rate(match, skills, tallies):
    sides = sorted({line.side for line in match})
    teams = [[line for line in match if line.side == side] for side in sides]
    rated = _MODEL.rate(
        [[skills.get(line.sheet_id) or _MODEL.rating() for line in team] for team in teams],
        ranks=[float(all(line.outcome == "loss" for line in team)) for team in teams],
    )
    for team, ratings in zip(teams, rated, strict=True):
        for line, rating in zip(team, ratings, strict=True):
            if line.sheet_id:
                skills[line.sheet_id] = rating
                tallies[line.sheet_id][line.outcome] += 1
