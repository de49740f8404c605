import pytest

from rules.actions import ChangeGear, Pass
from rules.events import Ended
from tests.support.fights import Fight, refused

DOUBLE = {"move": "double", "aim": "Head", "second_aim": "Ankle"}
ARMED = {"weapon": 2, "armor": 1}


def test_a_double_strike_is_two_attacks_each_with_its_own_aim_and_one_weapon():
    fight = Fight("aspects", {"weapon": 2}, {})
    fight.attack(10, 1, 5, 10, 1, 6, **DOUBLE)
    assert fight.dice == [16, 16, 20, 12, 12, 20]
    assert fight.hp == [30, 30 - 7 - 8]
    assert fight.match.waiting_on == 1


def test_the_second_strike_follows_a_miss():
    fight = Fight("aspects", {}, {})
    fight.attack(1, 16, 12, 1, 6, **DOUBLE)
    assert fight.hp == [30, 24]


def test_the_second_strike_is_not_rolled_when_the_first_ends_the_fight():
    fight = Fight("aspects", {}, {"wounds": 29})
    fight.attack(10, 1, 5, **DOUBLE)
    assert fight.match.outcome == Ended(0, "knockout")


@pytest.mark.parametrize(
    ("house", "attempts"), [({}, 1), ({"double_strikes": 0}, 0), ({"double_strikes": 3}, 3)]
)
def test_each_fighter_has_the_set_number_of_double_strikes(house, attempts):
    fight = Fight("aspects", {}, {}, **house)
    for _ in range(2 * attempts):
        fight.attack(1, 2, 1, 2, **DOUBLE)
    with refused("move-spent"):
        fight.attack(**DOUBLE)


@pytest.mark.parametrize(
    ("choices", "code"),
    [
        ({**DOUBLE, "second_aim": "Antenna"}, "part-unknown"),
        ({"aim": "Head", "second_aim": "Ankle"}, "second-aim-alone"),
        ({"aim": "Head", "move": "triple"}, "choice-unknown"),
        ({"aim": "Head", "move": "disarm-weapon"}, "nothing-to-disarm"),
        ({"aim": "Head", "style": "melee"}, "option-not-in-mode"),
    ],
)
def test_a_move_that_makes_no_sense_is_refused_before_any_roll(choices, code):
    with refused(code):
        Fight("aspects", {}, {}).attack(**choices)


def test_a_natural_fifteen_takes_the_weapon_for_good_and_deals_no_damage():
    fight = Fight("aspects", {"strength": -3}, ARMED)
    fight.attack(20, 1, 15, aim="Torso", move="disarm-weapon")
    assert fight.hp == [30, 30]
    with refused("gear-missing"):
        fight.do(ChangeGear(1, "weapon", True))
    fight.attack(10, 1, 5, aim="Torso")
    assert fight.hp == [25, 30]


def test_a_natural_fourteen_fails_whatever_the_modifiers():
    fight = Fight("aspects", {"strength": 3, "weapon": 2}, ARMED)
    fight.attack(20, 1, 14, aim="Torso", move="disarm-weapon")
    assert "disarm-fails" in fight.told
    fight.attack(10, 1, 5, aim="Torso")
    assert fight.hp == [23, 30]


def test_lost_armor_stops_protecting_and_stops_capping_speed():
    fight = Fight("aspects", {}, {"speed": 3, "armor": 2})
    fight.attack(20, 1, 20, aim="Torso", move="disarm-armor")
    fight.do(Pass(1))
    fight.attack(20, 1, 10, aim="Torso")
    assert fight.terms("defence") == [("speed", 3, "plain")]
    assert fight.hp == [30, 20]


def test_there_is_one_attempt_on_each_item_even_if_it_misses():
    fight = Fight("aspects", {}, ARMED)
    for move in ("disarm-weapon", "disarm-armor"):
        fight.attack(1, 20, aim="Torso", move=move)
        fight.do(Pass(1))
        with refused("move-spent"):
            fight.attack(aim="Torso", move=move)


def test_gear_that_was_put_away_can_be_disarmed():
    fight = Fight("aspects", ARMED, {})
    fight.do(ChangeGear(0, "weapon", False))
    fight.do(Pass(0))
    fight.attack(20, 1, 15, aim="Torso", move="disarm-weapon")
    with refused("gear-missing"):
        fight.do(ChangeGear(0, "weapon", True))


def test_a_weapon_counts_only_while_it_is_in_hand():
    fight = Fight("aspects", ARMED, {})
    fight.do(ChangeGear(0, "weapon", False))
    fight.attack(10, 1, 5, aim="Torso")
    assert fight.hp == [30, 25]
    fight.do(Pass(1))
    fight.do(ChangeGear(0, "weapon", True))
    fight.attack(10, 1, 5, aim="Torso")
    assert fight.hp == [30, 18]


def test_putting_armor_away_lifts_the_cap_on_speed():
    fight = Fight("aspects", {"speed": 2, "armor": 3}, {})
    fight.do(ChangeGear(0, "armor", False))
    fight.do(Pass(0))
    fight.attack(1, 10, aim="Torso")
    assert fight.terms("defence") == [("speed", 2, "plain")]


def test_gear_changes_once_a_turn_and_only_before_attacking():
    fight = Fight("aspects", ARMED, {})
    fight.do(ChangeGear(0, "weapon", False))
    with refused("gear-once"):
        fight.do(ChangeGear(0, "armor", False))
    fight.attack(1, 20, aim="Torso")
    with refused("out-of-turn"):
        fight.do(ChangeGear(0, "armor", False))
