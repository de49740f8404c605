import pytest

from rules.house import HouseRules
from rules.registry import SYSTEMS, stock_fighter
from tests.support.fights import refused

TGT = SYSTEMS["tgt"]


def check(house=None, **stats):
    house, stats = house or HouseRules(), TGT.complete(stats)
    TGT.check_sheet(stats, house)
    return TGT.points(stats, house)


@pytest.mark.parametrize(
    ("stat", "low"),
    [("speed", -3), ("strength", -3), ("stamina", -3), ("weapon", 0), ("armor", 0)],
)
def test_an_aspect_keeps_to_its_range(stat, low):
    assert check(**{stat: low}) == 0
    assert check(**{stat: 3}) == 3
    for value in (low - 1, 4):
        with refused("stat-range"):
            check(**{stat: value})


def test_there_are_five_points_to_spend():
    assert check(speed=3, weapon=2) == 5
    with refused("over-budget") as caught:
        check(speed=3, weapon=2, armor=1)
    assert caught.value.facts == {"points": 6, "budget": 5, "by": 1}


def test_a_negative_aspect_gives_no_points_back():
    with refused("over-budget"):
        check(speed=-3, strength=3, weapon=3)


def test_a_house_rule_can_refund_negative_aspects():
    assert check(HouseRules(negatives_refund=True), speed=-3, strength=3, weapon=3) == 3


def test_speed_above_the_armor_cap_is_allowed_and_paid_for():
    assert check(speed=2, armor=3) == 5


def test_another_games_stat_is_refused():
    with refused("stat-unknown"):
        check(skill=1)


@pytest.mark.parametrize(("stamina", "hp"), [(-3, 9), (-2, 16), (0, 30), (2, 44), (3, 51)])
def test_hp_is_thirty_and_seven_for_each_stamina(stamina, hp):
    assert TGT.max_hp(TGT.complete({"stamina": stamina})) == hp


@pytest.mark.parametrize(
    ("name", "aspects", "hp"),
    [
        ("Speedy McGee", (2, 0, 1, 1, 0), 37),
        ("MinotaurGuy", (-1, 2, 2, 1, 0), 44),
        ("Sir Brawlsalot", (1, 1, 1, 0, 0), 37),
        ("Lil'Beasty", (1, 0, 2, 1, 1), 44),
    ],
)
def test_the_stock_fighters_are_the_published_ones(name, aspects, hp):
    stats = stock_fighter(name).stats
    keys = ("speed", "strength", "stamina", "weapon", "armor")
    assert stats == dict(zip(keys, aspects, strict=True))
    assert TGT.max_hp(stats) == hp
    assert check(**stats) <= 5
