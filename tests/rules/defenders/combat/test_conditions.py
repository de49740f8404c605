import pytest

from rules.actions import Defend, Pass, SetCondition
from tests.support.fights import Fight, refused

ANA = {"skill": 2, "strength": 4, "constitution": 3}
REX = {"skill": 3, "armor": 1, "constitution": 3}


def test_the_surprised_cannot_dodge_and_defend_without_skill():
    fight = Fight("3dt", ANA, {**REX, "conditions": ("surprised",)})
    fight.attack(2, 3, style="melee")
    assert fight.totals == {"af": 8, "df": 4}


def test_surprise_ends_with_the_first_attack():
    rex = {**REX, "skill": 2, "conditions": ("surprised",)}
    fight = Fight("3dt", ANA, ANA, rex, sides=(0, 0, 1))
    fight.attack(1, 3, target=2, style="melee")
    assert fight.totals["df"] == 4
    fight.attack(1, 3, target=2, style="melee")
    assert fight.totals["df"] == 6


def test_surprise_ends_with_the_fighters_next_turn():
    fight = Fight("3dt", ANA, REX)
    fight.do(SetCondition(1, "surprised", True))
    fight.do(Pass(0))
    fight.do(Pass(1))
    fight.attack(1, style="melee")
    assert fight.match.incoming.target == 1


def test_the_helpless_defend_with_armor_alone_and_roll_nothing():
    fight = Fight("3dt", ANA, {**REX, "conditions": ("helpless",)})
    fight.attack(2, style="melee")
    assert fight.totals == {"af": 8, "df": 1}
    assert fight.hp == [15, 8]


def test_the_helpless_are_passed_over_until_the_condition_is_lifted():
    fight = Fight("3dt", ANA, REX)
    fight.do(SetCondition(1, "helpless", True))
    fight.do(Pass(0))
    assert (fight.match.round, fight.match.waiting_on) == (2, 0)
    fight.do(SetCondition(1, "helpless", False))
    fight.do(Pass(0))
    assert (fight.match.round, fight.match.waiting_on) == (2, 1)


def test_becoming_helpless_on_ones_own_turn_ends_it():
    fight = Fight("3dt", ANA, REX)
    fight.do(SetCondition(0, "helpless", True))
    assert fight.match.waiting_on == 1


@pytest.mark.parametrize("freed", [0, 1])
def test_a_match_waits_while_everyone_is_helpless(freed):
    fight = Fight("3dt", *({**sheet, "conditions": ("helpless",)} for sheet in (ANA, REX)))
    assert (fight.match.waiting_on, fight.match.outcome) == (None, None)
    fight.do(SetCondition(freed, "helpless", False))
    assert (fight.match.round, fight.match.waiting_on) == (1, freed)


def test_being_freed_gives_no_second_turn_in_the_same_round():
    fight = Fight("3dt", ANA, REX)
    fight.attack(1, style="melee")
    fight.do(SetCondition(0, "helpless", True))
    fight.do(SetCondition(1, "helpless", True))
    fight.do(Defend(1, "block"))
    fight.do(SetCondition(0, "helpless", False))
    assert (fight.match.round, fight.match.waiting_on) == (2, 0)


@pytest.mark.parametrize("condition", ["surprised", "helpless"])
def test_a_condition_set_in_mid_attack_takes_the_dodge_away(condition):
    fight = Fight("3dt", ANA, REX)
    fight.attack(1, style="melee")
    fight.do(SetCondition(1, condition, True))
    with refused("choice-unknown"):
        fight.do(Defend(1, "dodge"))


@pytest.mark.parametrize(("mode", "condition"), [("aspects", "surprised"), ("3dt", "sleepy")])
def test_only_the_games_own_conditions_can_be_set(mode, condition):
    with refused("no-conditions"):
        Fight(mode, {}, {}).do(SetCondition(0, condition, True))
