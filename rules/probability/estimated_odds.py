"""Estimates odds by playing matches out, with seeded dice and a bounded amount of work."""

from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from math import sqrt

import numpy as np

from rules import autopilot
from rules.actions import Begin, Entrant
from rules.dice import CheckableDice
from rules.match import apply, begin
from rules.probability.odds_result import Odds
from rules.sheet import HP
from rules.state import Match

_MOST_MATCHES = 2_000
# Work is counted, not timed, so that a question has the same answer on any machine. A unit is
# about 0.1 ms: see `benchmarks.estimates`.
_WORK = 20_000
# A result falls within this many standard deviations 19 times in 20.
_Z = 1.96
_REMEMBERED = 512

# The key is a digest of the question, since its sheets may be far larger than its answer.
_answers: OrderedDict[bytes, Odds] = OrderedDict()


def estimate(match: Match, give_way: Callable[[], object] = lambda: None) -> Odds:
    """Estimates the odds of the two who are standing. A match without an order has yet to begin.

    An estimate takes seconds, so it calls `give_way` before each step, which may make it wait.
    """
    if known := remembered(match):
        return known
    _answers[_key(match)] = odds = _tally(match, list(_endings(_bare(match), give_way)))
    if len(_answers) > _REMEMBERED:
        _answers.popitem(last=False)
    return odds


def remembered(match: Match) -> Odds | None:
    return _answers.get(_key(match))


def _bare(match: Match) -> Match:
    """Drops what cannot change the odds.

    Fighters carry their own copies of a server's abilities.
    """
    return replace(match, house=replace(match.house, abilities=""), decision=1)


def _key(match: Match) -> bytes:
    return sha256(repr(_bare(match)).encode()).digest()


def _endings(start: Match, give_way: Callable[[], object]) -> Iterator[Match]:
    """Yields the last state of as many matches as the work allows, which may be none."""
    dice, work = CheckableDice(b"odds", 0, None), 0.0
    for _ in range(_MOST_MATCHES):
        match = start if start.order else begin(_setup(start), dice).match
        work += _work(match, 6)
        while match.waiting_on is not None and work < _WORK:
            give_way()
            result = apply(match, autopilot.decide(match), dice)
            match = result.match
            work += _work(match, len(result.events))
        if match.waiting_on is None:
            yield match
        if work >= _WORK:
            return


def _setup(match: Match) -> Begin:
    entrants = (
        Entrant(
            each.side,
            each.stats,
            wounds=each.max_hp - each.hp,
            conditions=tuple(each.marks),
            traits=each.traits,
            pools={HP: each.max_hp, **each.max_pools},
        )
        for each in match.fighters
    )
    return Begin(match.mode, tuple(entrants), match.house, version=match.version)


def _work(match: Match, events: int) -> float:
    """A step takes longer the more there is to choose from, to add up and to tell."""
    carried = sum(len(each.traits) + len(each.effects) for each in match.fighters)
    return (2 + events / 3) * (1 + carried / 7 + (carried / 18) ** 2)


def _tally(start: Match, endings: Sequence[Match]) -> Odds:
    seats, count = start.standing, len(endings)
    sides = [start.fighters[each].side for each in seats]
    wins = np.zeros((2, start.house.round_limit - start.round + 1))
    if not count:
        return Odds(0.5, 0.5, 0, (0, 0), (wins[0], wins[1]), margin=1)
    for match in endings:
        if match.outcome and match.outcome.winner in sides:
            wins[sides.index(match.outcome.winner), match.round - start.round] += 1
    first, second = (float(each.sum()) for each in wins)
    shares = first / count, second / count, (count - first - second) / count
    hit = _hit_rate(start, endings, seats[0]), _hit_rate(start, endings, seats[1])
    margin = max(_margin(each, count) for each in shares)
    return Odds(*shares, hit, (wins[0] / count, wins[1] / count), margin, count)


def _hit_rate(start: Match, endings: Sequence[Match], seat: int) -> float:
    before, after = start.fighters[seat], [each.fighters[seat] for each in endings]
    # Attacks that still wait for their answer have been counted already.
    waiting = (1 + len(start.queued)) if start.incoming and start.current == seat else 0
    attacks = sum(each.attacks - before.attacks + waiting for each in after)
    return sum(each.hits - before.hits for each in after) / max(1, attacks)


def _margin(share: float, count: int) -> float:
    """Returns the distance to the further end of Wilson's interval, which is never 0 wide."""
    weight = _Z**2 / count
    centre = (share + weight / 2) / (1 + weight)
    half = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return abs(centre - share) + half
