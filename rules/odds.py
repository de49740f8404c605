"""Gives the odds of a one-on-one match on autopilot, exactly if it can or else by estimate."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from rules.actions import Entrant
from rules.errors import Refusal, refuse_all
from rules.house import HouseRules
from rules.match import enter
from rules.probability import exact_odds
from rules.probability.estimated_odds import estimate, remembered
from rules.probability.odds_result import Odds
from rules.registry import SYSTEMS, system_of, usual_mode
from rules.sheet import Sheet, Stats
from rules.state import Fighter, Match

__all__ = ["Odds", "between", "line_up", "of", "pair_off", "quickly", "switched_off", "win_chances"]

# Exact odds take longer the more HP there is. This much in all takes about a tenth of a second.
_QUICK_HP = 10_000


def win_chances(
    system: str, first_stats: Stats, second_stats: Stats, house: HouseRules | None = None
) -> Odds:
    if system not in SYSTEMS:
        raise Refusal("choice-unknown", typed=system, names=list(SYSTEMS))
    return between(Sheet("", system, first_stats), Sheet("", system, second_stats), house)


def between(one: Sheet, other: Sheet, house: HouseRules | None = None) -> Odds:
    """Returns the odds between two sheets of one system, counting their traits."""
    return of(line_up(one, other, house))


def line_up(one: Sheet, other: Sheet, house: HouseRules | None = None) -> Match:
    """Returns the match that two sheets would begin."""
    rules, mode, house = SYSTEMS[one.system], usual_mode(one.system), house or HouseRules()
    numbers = [rules.complete(each.stats) for each in (one, other)]
    refuse_all(fault for each in numbers for s in rules.stats for fault in s.faults(each[s.key]))
    entrants = (
        Entrant(side, each.stats, traits=rules.played(each.traits, house), pools=each.pools)
        for side, each in enumerate((one, other))
    )
    first, second = (enter(mode, house, each) for each in entrants)
    return pair_off(mode, house, first, second)


def pair_off(mode: str, house: HouseRules, first: Fighter, second: Fighter) -> Match:
    """Returns the match that two fighters would begin."""
    pair = replace(first, side=0), replace(second, side=1)
    return Match(mode, house, pair, version=system_of(mode).version)


def of(match: Match, give_way: Callable[[], object] = lambda: None) -> Odds:
    """Returns the odds of a match with two standing. A match without an order has yet to begin."""
    match = replace(match, paused=False)
    return _exactly(match) or estimate(match, give_way)


def quickly(match: Match) -> Odds | None:
    """Returns the same as `of`, or None where that would take more than a fraction of a second."""
    match = replace(match, paused=False)
    is_small = sum(match.fighters[each].max_hp for each in match.standing) <= _QUICK_HP
    return (_exactly(match) if is_small else None) or remembered(match)


def _exactly(match: Match) -> Odds | None:
    return exact_odds.from_here(match) if match.order else exact_odds.before_initiative(match)


def switched_off(sheets: Iterable[Sheet], house: HouseRules) -> list[str]:
    """Names the traits that depend on the story, which the odds of these sheets leave out."""
    played = ((SYSTEMS[each.system], each.traits) for each in sheets)
    held = (t for rules, traits in played for t in rules.switches(rules.played(traits, house)))
    return list(dict.fromkeys(each.name for each in held if not each.on))
