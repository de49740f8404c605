from itertools import combinations

import pytest

from rules.brackets import ELIMINATION, ROUND_ROBIN, Pairing, pairs, round_count, table


def result(first, second, *, drawn=False):
    winner = None if drawn else first
    return Pairing(
        round=1, slot=0, first=first, second=second, decided=True, drawn=drawn, winner=winner
    )


def order(entrants, played):
    return [row.seed for row in table(entrants, played)]


@pytest.mark.parametrize("entrants", range(3, 65))
def test_everyone_is_placed_once_and_byes_go_to_the_top_seeds(entrants):
    opening = pairs(ELIMINATION, entrants, 1, [])
    assert sorted(s for pair in opening for s in pair if s is not None) == [*range(entrants)]
    byes = sorted(first for first, second in opening if second is None)
    assert byes == [*range(2 * len(opening) - entrants)]


@pytest.mark.parametrize("entrants", range(3, 65))
def test_the_top_two_seeds_meet_only_in_the_final(entrants):
    played = []
    for number in range(1, round_count(ELIMINATION, entrants) + 1):
        for slot, pair in enumerate(pairs(ELIMINATION, entrants, number, played)):
            match = Pairing(round=number, slot=slot, first=pair[0], second=pair[1], decided=True)
            match.winner = min(seed for seed in pair if seed is not None)
            played.append(match)
    assert [each for each in played if {each.first, each.second} == {0, 1}] == [played[-1]]


def test_a_slot_waits_for_both_matches_before_it():
    assert pairs(ELIMINATION, 4, 2, [result(0, 3)]) == [None]


@pytest.mark.parametrize("entrants", range(3, 17))
def test_everyone_meets_once_in_a_round_robin_and_plays_once_a_round(entrants):
    met = []
    for number in range(1, round_count(ROUND_ROBIN, entrants) + 1):
        drawn = pairs(ROUND_ROBIN, entrants, number, [])
        assert sorted(s for pair in drawn for s in pair if s is not None) == [*range(entrants)]
        met += [tuple(sorted(pair)) for pair in drawn if None not in pair]
    assert sorted(met) == [*combinations(range(entrants), 2)]


def test_a_tie_goes_first_to_whoever_won_the_meeting():
    assert order(3, [result(1, 0), result(0, 2)]) == [1, 0, 2]


def test_a_tie_goes_next_to_more_wins_and_last_to_the_seed():
    draws = [result(0, other, drawn=True) for other in (2, 3, 4)]
    assert order(5, [*draws, result(1, 2)]) == [1, 0, 2, 3, 4]


def test_a_bye_and_an_open_match_score_nothing():
    played = [result(0, None), Pairing(round=1, slot=1, first=1, second=2)]
    assert {(row.points, row.losses) for row in table(3, played)} == {(0, 0)}
