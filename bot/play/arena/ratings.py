"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.storage.arena.records import Result, Standing

_MODEL = PlackettLuce()
_TALLIES = {"win": "wins", "draw": "draws", "loss": "losses"}


def newcomer(line: Result) -> Standing:
    return Standing(
        character_id=line.character_id or 0,
        season=line.season,
        guild_id=line.guild_id,
        system=line.system,
        mu=_MODEL.mu,
        sigma=_MODEL.sigma,
    )


def rate(match: Sequence[tuple[Result, Standing]]) -> None:
    """Updates the standings of one match's players."""
    sides = sorted({line.side for line, _ in match})
    teams = [[pair for pair in match if pair[0].side == side] for side in sides]
    rated = _MODEL.rate(
        [[_MODEL.rating(each.mu, each.sigma) for _, each in team] for team in teams],
        ranks=[float(all(line.outcome == "loss" for line, _ in team)) for team in teams],
    )
    for team, ratings in zip(teams, rated, strict=True):
        for (line, standing), rating in zip(team, ratings, strict=True):
            standing.mu, standing.sigma = rating.mu, rating.sigma
            # A cautious estimate, so that one lucky win does not top the ladder.
            standing.score = rating.ordinal()
            tally = _TALLIES[line.outcome]
            setattr(standing, tally, getattr(standing, tally) + 1)


def shown(score: float) -> int:
    """On the scale that players know from chess, with 1000 for a newcomer."""
    return round(1_000 + 40 * score)
