import pytest

from rules.events import Ended, HpChanged, Rolled
from rules.house import BodyPart
from rules.registry import stock_fighter
from tests.support.fights import Fight, refused

PARTS = {
    20: ["Torso", "Chest", "Back"],
    16: ["Head", "Shoulder", "Arm", "Leg", "Wing"],
    12: ["Ankle", "Foot", "Knee", "Hand", "Wrist", "Neck", "Tail"],
}


def test_the_games_worked_round_comes_out_as_published():
    fight = Fight("aspects", {"strength": 1, "weapon": 1}, {"speed": 3, "weapon": 1, "armor": 1})
    fight.attack(3, 4, aim="Ankle")
    assert fight.of(Rolled) == [
        Rolled(0, "attack", 12, 3, "Ankle"),
        Rolled(1, "defence", 12, 4, "Ankle"),
    ]
    assert fight.terms("attack") == [("strength", 1, "plain"), ("weapon", 1, "plain")]
    assert fight.terms("defence") == [("speed", 3, "plain"), ("armor", 1, "plain")]
    assert fight.totals == {"attack": 5, "defence": 8}

    fight.attack(1, 9, aim="Head")
    assert fight.dice == [16, 16]
    assert fight.terms("attack") == [("speed", 1.5, "half"), ("weapon", 1, "plain")]
    assert fight.totals == {"attack": 3.5}
    assert fight.hp == [30, 30]


def test_the_worked_hit_costs_nine_hp():
    speedy, beasty = (stock_fighter(name).stats for name in ("Speedy McGee", "Lil'Beasty"))
    fight = Fight("aspects", speedy, beasty)
    fight.attack(16, 1, 11, aim="Head")
    assert fight.terms("severity") == [
        ("weapon", 1, "plain"),
        ("stamina", -2, "opponent"),
        ("armor", -1, "opponent"),
    ]
    assert fight.of(HpChanged) == [HpChanged(1, "damage", 9, 35, 44)]


@pytest.mark.parametrize(("part", "die"), [(part, die) for die in PARTS for part in PARTS[die]])
def test_the_aim_decides_the_dice(part, die):
    fight = Fight("aspects", {}, {})
    fight.attack(2, 1, 1, aim=part.lower())
    assert fight.dice == [die, die, 20]


def test_a_server_can_replace_the_whole_body():
    fight = Fight("aspects", {}, {}, body=(BodyPart("Horn", 8, 6, 4),))
    with refused("part-unknown"):
        fight.attack(aim="Torso")
    fight.attack(8, 6, 4, aim="Horn")
    assert fight.dice == [8, 6, 4]


def test_the_defender_wins_a_tie():
    fight = Fight("aspects", {"weapon": 2}, {"armor": 1})
    fight.attack(9, 10, aim="Torso")
    assert fight.told == ["tie-defended"]
    assert fight.hp == [30, 30]


def test_a_house_rule_gives_ties_to_the_attacker():
    fight = Fight("aspects", {}, {}, defender_wins_ties=False)
    fight.attack(10, 10, 7, aim="Torso")
    assert fight.hp == [30, 23]


def test_half_a_point_of_speed_is_enough_to_hit():
    fight = Fight("aspects", {"speed": 1}, {})
    fight.attack(10, 10, 7, aim="Torso")
    assert fight.totals == {"attack": 10.5}
    assert fight.hp == [30, 23]


def test_half_a_point_of_slowness_is_enough_to_miss():
    fight = Fight("aspects", {"speed": -1}, {}, defender_wins_ties=False)
    fight.attack(10, 10, aim="Torso")
    assert fight.terms("attack") == [("speed", -0.5, "half")]
    assert fight.told == ["misses"]


def test_negative_stamina_adds_to_the_opponents_severity():
    fight = Fight("aspects", {"strength": 2}, {"stamina": -2})
    fight.attack(10, 1, 5, aim="Torso")
    assert fight.hp == [30, 16 - 9]


def test_damage_is_never_negative():
    fight = Fight("aspects", {}, {"stamina": 3, "armor": 2, "wounds": 10})
    fight.attack(20, 1, 1, aim="Torso")
    assert fight.hp == [30, 41]
    assert fight.of(HpChanged) == []
    assert "shrugs-off" in fight.told


def test_a_natural_twenty_neither_hits_by_itself_nor_doubles_anything():
    fight = Fight("aspects", {"strength": 1}, {"speed": 3})
    fight.attack(20, 19, aim="Torso")
    assert fight.hp == [30, 30]
    fight.attack(20, 1, 20, aim="Torso")
    assert fight.hp == [10, 30]


def test_a_knockout_stops_at_zero_hp_and_wins_the_match():
    fight = Fight("aspects", {}, {"stamina": -3})
    fight.attack(20, 1, 20, aim="Torso")
    assert fight.hp == [30, 0]
    assert fight.match.outcome == Ended(0, "knockout")


@pytest.mark.parametrize(("armor", "speed"), [(0, 3), (1, 3), (2, 2), (3, 1)])
def test_armor_caps_speed_in_every_roll(armor, speed):
    fight = Fight("aspects", {"speed": 3, "armor": armor}, {})
    assert fight.totals == {"initiative": 20 + speed}
    fight.attack(1, 20, aim="Torso")
    assert fight.totals == {"attack": 1 + speed / 2}
    fight.attack(1, 10, aim="Torso")
    assert fight.totals == {"defence": 10 + speed + armor}


def test_the_cap_never_raises_a_low_speed():
    assert Fight("aspects", {"speed": -2, "armor": 3}, {}).totals == {"initiative": 18}


def test_standard_dice_ignores_sheets():
    fight = Fight("standard", {"strength": 3, "stamina": 2}, {"armor": 3})
    assert fight.hp == [30, 30]
    fight.attack(11, 10, 12, aim="Torso")
    assert fight.totals == {}
    assert fight.hp == [30, 18]


def test_a_house_rule_sets_the_hp_of_standard_dice_only():
    assert Fight("standard", {}, {}, standard_hp=50).hp == [50, 50]
    assert Fight("aspects", {}, {}, standard_hp=50).hp == [30, 30]
