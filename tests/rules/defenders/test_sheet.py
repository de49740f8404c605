import pytest

from rules.defenders import sheet
from rules.house import HouseRules
from rules.registry import SYSTEMS
from tests.support.fights import refused

GAME = SYSTEMS["3dt"]


def check(point_limit=None, **stats):
    house, stats = HouseRules(point_limit=point_limit), GAME.complete(stats)
    GAME.check_sheet(stats, house)
    return GAME.points(stats, house)


@pytest.mark.parametrize("stat", ["strength", "skill", "constitution", "armor", "firepower"])
def test_a_characteristic_runs_from_zero_to_a_thousand(stat):
    assert check(**{stat: 0}) == 0
    assert check(**{stat: 1000}) == 9855
    for value in (-1, 1001):
        with refused("stat-range"):
            check(**{stat: value})


@pytest.mark.parametrize(("constitution", "hp"), [(0, 1), (1, 5), (3, 15), (1000, 5000)])
def test_hp_is_five_times_constitution_and_at_least_one(constitution, hp):
    assert GAME.max_hp(GAME.complete({"constitution": constitution})) == hp


@pytest.mark.parametrize(
    ("level", "points"),
    [(1, 1), (5, 5), (6, 7), (10, 15), (11, 18), (15, 30), (16, 35), (20, 55), (21, 65)],
)
def test_higher_levels_cost_more(level, points):
    assert check(skill=level) == points


@pytest.mark.parametrize(
    ("name", "totals"),
    [
        ("common", [0, 4]),
        ("novice", [5]),
        ("fighter", [6, 7]),
        ("champion", [8, 10]),
        ("legend", [11, 12]),
        (None, [13]),
    ],
)
def test_a_sheet_is_of_the_lowest_tier_that_holds_its_points(name, totals):
    for points in totals:
        third = points // 3
        stats = {"skill": third, "armor": third, "strength": points - 2 * third}
        assert sheet.tier_of(sheet.points(stats)) == name


def test_a_server_can_limit_the_points():
    assert check(point_limit=10, skill=5, armor=5) == 10
    with refused("over-budget"):
        check(point_limit=10, skill=6, armor=4)


@pytest.mark.parametrize(("level", "passing"), [(-1, 0), (0, 0), (3, 3), (5, 5), (6, 5), (99, 5)])
def test_a_check_passes_up_to_the_characteristic_but_never_on_a_six(level, passing):
    assert GAME.checks.sides == 6
    assert sum(GAME.checks.passes(face, level) for face in range(1, 7)) == passing
