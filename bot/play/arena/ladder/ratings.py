"""Calculates players' ratings with openskill's Plackett-Luce model."""

from collections.abc import Sequence
from itertools import chain

from openskill.models import PlackettLuce

from bot.model.arena import LedgerLine, Rating

_MODEL = PlackettLuce()

NEWCOMER = Rating(mu=_MODEL.mu, sigma=_MODEL.sigma)


def after(match: Sequence[LedgerLine], before: Sequence[Rating]) -> list[Rating]:
    """Returns the players' ratings after one match, in the order of its lines."""
    sides = sorted({line.side for line in match})
    teams = [[n for n, line in enumerate(match) if line.side == side] for side in sides]
    rated = _MODEL.rate(
        [[_MODEL.rating(before[n].mu, before[n].sigma) for n in team] for team in teams],
        ranks=[float(all(match[n].outcome == "loss" for n in team)) for team in teams],
    )
    skills = dict(zip(chain(*teams), chain(*rated), strict=True))
    return [
        Rating(
            mu=skills[n].mu,
            sigma=skills[n].sigma,
            # The score is a cautious estimate, so that one lucky win does not top the ladder.
            score=skills[n].ordinal(),
            wins=was.wins + (line.outcome == "win"),
            draws=was.draws + (line.outcome == "draw"),
            losses=was.losses + (line.outcome == "loss"),
        )
        for n, (line, was) in enumerate(zip(match, before, strict=True))
    ]


def shown(score: float) -> int:
    """Converts a score to the scale that players know from chess, with 1000 for a newcomer."""
    return round(1_000 + 40 * score)
