"""Chooses a fair foe for a practice match, and keeps that foe from ending it before it begins."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rules import autopilot, legal_moves, odds
from rules.actions import Action, Entrant, Pass
from rules.house import HouseRules
from rules.match import apply, enter
from rules.registry import MODES, SYSTEMS, rules_of, system_of
from rules.sheet import Sheet
from rules.state import Fighter, Match

# The player's chance against a fair foe lies between these.
_EVEN, _EASY = 0.5, 0.85
# Where there are no quick odds, each point of difference is taken to be worth this much chance.
_CHANCE_FOR_A_POINT = 0.12
# Points are a rough guide, so a foe who is judged by them is fair only with this many fewer.
_CLEAR_LEAD = 2
# With more HP than this, exact odds against every foe would keep others waiting.
_MOST_HP = 100
# A move with more extreme outcomes than this is assumed to be dangerous.
_MOST_TRIED = 100


def fair_foes(
    mode: str, house: HouseRules, player: Fighter, points: int, foes: Sequence[Sheet]
) -> list[Sheet]:
    """Returns the foes whom a player of that many points should beat, though not for certain.

    If there are none, it returns the hardest of the easy foes, or else the easiest of all.
    """
    if not MODES[mode].uses_sheets:
        return list(foes)
    exact = [(c, foe) for foe in foes if (c := _by_odds(mode, house, player, foe)) is not None]
    rest = (foe for foe in foes if all(foe is not each for _chance, each in exact))
    guessed = [(_by_points(house, points, foe), foe) for foe in rest]
    clear = [(c, foe) for c, foe in guessed if points - _worth(house, foe) >= _CLEAR_LEAD]
    chances = [*exact, *guessed]
    if fair := [foe for chance, foe in (*exact, *clear) if _EVEN <= chance <= _EASY]:
        return fair
    # Points flatter a badly built fighter, so the odds choose the easiest foe where they can.
    easiest = max(chance for chance, _foe in exact or chances)
    nearest = min((chance for chance, _foe in chances if chance > _EASY), default=easiest)
    return [foe for chance, foe in chances if chance == nearest]


def _by_odds(mode: str, house: HouseRules, player: Fighter, foe: Sheet) -> float | None:
    """Returns the player's exact chance, or None where that would be slow to work out."""
    system = system_of(mode)
    traits = system.played(foe.traits, house)
    other = enter(mode, house, Entrant(1, foe.stats, traits=traits, pools=foe.pools))
    is_quick = player.max_hp <= _MOST_HP and all(map(system.odds.is_exact, (player, other)))
    found = odds.quickly(odds.pair_off(mode, house, player, other)) if is_quick else None
    return found.first if found else None


def _worth(house: HouseRules, foe: Sheet) -> int:
    return SYSTEMS[foe.system].total(foe.stats, house, foe.traits, foe.pools)


def _by_points(house: HouseRules, points: int, foe: Sheet) -> float:
    system, worth = SYSTEMS[foe.system], _worth(house, foe)
    # The autopilot uses abilities better than a newcomer does, so they count for a point more.
    if not system.odds.is_exact(odds.line_up(foe, foe, house).fighters[0]):
        worth += 1
    return _EVEN + (points - worth) * _CHANCE_FOR_A_POINT


def decide(match: Match) -> Action:
    """Decides for a practice foe, who passes rather than risk the player's first turn."""
    move = autopilot.spar(match)
    may_pass = rules_of(match).may_pass(match.fighters[match.current])
    return Pass(match.current) if may_pass and _could_stop_first_turn(match, move) else move


def _could_stop_first_turn(match: Match, move: Action) -> bool:
    """Tells whether a move might end the match, or disable a foe, before that foe's first turn.

    The move is tried on the highest and lowest faces, so the real dice play no part in the answer.
    """
    if match.round > 1 or match.incoming or not (waiting := match.order[match.turn + 1 :]):
        return False
    outcomes = list(islice(_extremes(match, move), _MOST_TRIED + 1))
    return len(outcomes) > _MOST_TRIED or any(
        each.outcome or not rules_of(match).can_act(each.fighters[seat])
        for each in outcomes
        for seat in waiting
    )


class _ExtremeDice:
    """Dice that show their highest face at the given places in a step, and 1 at the rest."""

    def __init__(self, highest: tuple[int, ...]) -> None:
        self._highest = highest
        self.rolled = 0

    def roll(self, sides: int) -> int:
        self.rolled += 1
        return sides if self.rolled in self._highest else 1


def _extremes(match: Match, action: Action, highest: tuple[int, ...] = ()) -> Iterator[Match]:
    """Yields what an action and every answer to it can lead to, with each die at either extreme."""
    dice = _ExtremeDice(highest)
    after = apply(match, action, dice).match
    if answers := legal_moves.defences(after):
        for answer in answers:
            yield from _extremes(after, answer)
    else:
        yield after
    for place in range(max(highest, default=0), dice.rolled):
        yield from _extremes(match, action, (*highest, place + 1))
