from functools import cache
from itertools import product
from math import sqrt

import pytest

from benchmarks import icepool_odds
from rules import autopilot
from rules.actions import Begin, Entrant, SetCondition, SetHp
from rules.dice import CheckableDice, ScriptedDice
from rules.errors import Refusal
from rules.house import BodyPart, HouseRules
from rules.match import apply, begin
from rules.odds import of, win_chances
from rules.registry import SYSTEMS, stock_fighter, usual_mode


def sheet(*levels):
    return dict(zip((stat.key for stat in SYSTEMS["3dt"].stats), levels, strict=True))


def test_the_two_known_values():
    speedy, minotaur = (stock_fighter(name).stats for name in ("Speedy McGee", "MinotaurGuy"))
    assert win_chances("tgt", speedy, minotaur).first == pytest.approx(0.388590398, abs=1e-9)
    odds = win_chances("3dt", sheet(3, 2, 2, 1, 0), sheet(1, 4, 2, 1, 0))
    assert odds.first == pytest.approx(0.216485459, abs=1e-9)


@pytest.mark.parametrize(
    ("system", "first", "second"),
    [
        ("tgt", {"speed": 2, "armor": 3, "stamina": -3}, {"speed": -1, "weapon": 3, "stamina": -2}),
        ("3dt", sheet(0, 1, 1, 2, 3), sheet(2, 7, 0, 0, 0)),
        ("3dt", sheet(1, 0, 3, 4, 0), sheet(1, 0, 2, 5, 0)),
    ],
)
def test_icepool_agrees(system, first, second):
    reference = icepool_odds.tgt if system == "tgt" else icepool_odds.defenders
    first, second = map(SYSTEMS[system].complete, (first, second))
    odds = win_chances(system, first, second)
    assert odds.first == pytest.approx(float(reference(first, second)), abs=1e-12)
    assert odds.second == pytest.approx(float(reference(second, first)), abs=1e-12)


ODD_BODY = (BodyPart("Horn", 6, 4, 30), BodyPart("Tail", 10, 10, 40))


@pytest.mark.parametrize(
    ("system", "first", "second", "house"),
    [
        (
            "tgt",
            {"speed": 2, "stamina": -1},
            {"strength": 1},
            HouseRules(3, body=ODD_BODY, defender_wins_ties=False),
        ),
        ("3dt", sheet(115, 3, 50, 20, 0), sheet(125, 5, 50, 10, 0), HouseRules(4)),
    ],
)
def test_seeded_matches_of_the_real_engine_agree(system, first, second, house):
    odds, runs = win_chances(system, first, second, house), 1_500
    setup = Begin(usual_mode(system), (Entrant(0, first), Entrant(1, second)), house)
    dice, winners = CheckableDice(b"odds", 0, None), []
    for _ in range(runs):
        match = begin(setup, dice).match
        while not match.outcome:
            match = apply(match, autopilot.decide(match), dice).match
        winners.append(match.outcome.winner)
    for winner, chance in {0: odds.first, 1: odds.second, None: odds.draw}.items():
        assert 0.02 < chance < 0.98
        assert abs(winners.count(winner) / runs - chance) < 4 * sqrt(chance * (1 - chance) / runs)


def by_brute_force(match):
    """The first seat's chance, by playing every face of every die through the real engine."""
    states = {}

    @cache
    def chance(key):
        state = states[key]
        if state.outcome:
            return float(state.outcome.winner == 0)
        action, total = autopilot.decide(state), 0
        for faces in product(range(1, 7), repeat=2):
            total += chance(remember(apply(state, action, ScriptedDice(faces)).match))
        return total / 36

    def remember(state):
        fighters = tuple((each.hp, *each.marks) for each in state.fighters)
        key = (fighters, state.round, state.turn, state.incoming, state.outcome)
        states[key] = state
        return key

    return chance(remember(match))


@pytest.mark.parametrize("moves", [0, 1, 2, 3])
@pytest.mark.parametrize(
    "twist",
    [
        SetHp(1, 3),
        SetCondition(0, "surprised", True),
        SetCondition(1, "surprised", True),
        SetCondition(1, "helpless", True),
    ],
)
def test_the_odds_from_any_moment_are_those_of_the_real_engine(moves, twist):
    entrants = (Entrant(0, sheet(3, 1, 1, 1, 0)), Entrant(1, sheet(1, 2, 1, 0, 0)))
    dice = ScriptedDice([6, 1, 1, 6, 1, 6, 1, 6])
    match = begin(Begin("3dt", entrants, HouseRules(3)), dice).match
    for _ in range(moves):
        match = apply(match, autopilot.decide(match), dice).match
    match = apply(match, twist, dice).match
    assert of(match).first == pytest.approx(by_brute_force(match), abs=1e-12)


def test_fighters_who_cannot_hurt_each_other_draw():
    wall = sheet(0, 0, 1, 50, 0)
    assert win_chances("3dt", wall, wall).draw == 1


def test_the_largest_sheets_add_up():
    odds = win_chances("3dt", sheet(1000, 1000, 1000, 0, 0), sheet(1000, 999, 1000, 0, 0))
    assert odds.first + odds.second + odds.draw == pytest.approx(1)
    assert odds.first > odds.second > 0


@pytest.mark.parametrize(
    ("system", "stats"), [("dnd", {}), ("tgt", {"luck": 1}), ("3dt", {"constitution": 10**9})]
)
def test_nonsense_is_refused(system, stats):
    with pytest.raises(Refusal):
        win_chances(system, stats, {})
