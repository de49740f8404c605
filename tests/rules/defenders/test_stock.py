import pytest

from rules.defenders import sheet
from rules.defenders.catalogue import BUILT_IN
from rules.defenders.stock import STOCK
from rules.house import HouseRules
from rules.odds import between
from rules.registry import SYSTEMS


@pytest.mark.parametrize("fighter", STOCK, ids=lambda each: each.name)
def test_each_fills_a_tier_and_is_legal_under_that_limit(fighter):
    known = [BUILT_IN.abilities[each.key] for each in fighter.traits if each.name]
    spent = sheet.points(fighter.stats) + sum(each.points or 0 for each in known)
    assert spent in (5, 7, 10)
    SYSTEMS["3dt"].check_sheet(fighter.stats, HouseRules(point_limit=spent), 0, fighter.traits)


def test_the_plain_four_come_first():
    assert [bool(each.traits) for each in STOCK[:8]] == [False] * 4 + [True] * 4


@pytest.mark.parametrize("fighter", STOCK[4:8], ids=lambda each: each.name)
def test_those_with_traits_are_a_fair_match_for_a_middling_plain_one(fighter):
    assert 0.3 < between(fighter, STOCK[2]).first < 0.7
