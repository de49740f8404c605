import pytest

from rules.actions import ChangeGear, End, Leave, Pass
from rules.events import Ended
from rules.house import BodyPart
from tests.support.fights import Fight, refused

FRAIL = {"wounds": 29}
PINPRICKS = (BodyPart("Shell", attack=20, defence=20, severity=2),)


def knock_out(fight, target):
    fight.attack(20, 1, 20, target=target, aim="Torso")


@pytest.mark.parametrize(("mode", "stat", "die"), [("aspects", "speed", 20), ("3dt", "skill", 6)])
def test_the_highest_initiative_total_acts_first(mode, stat, die):
    fight = Fight(mode, {}, {stat: 3}, {stat: 1}, initiative=[4, 2, 5])
    assert fight.dice == [die] * 3
    assert fight.match.order == (2, 1, 0)


@pytest.mark.parametrize(("mode", "stat"), [("aspects", "speed"), ("3dt", "skill")])
def test_an_initiative_tie_goes_to_the_higher_modifier(mode, stat):
    assert Fight(mode, {stat: 1}, {stat: 2}, initiative=[4, 3]).match.order == (1, 0)


def test_a_full_tie_gives_every_order_the_same_chance():
    draws = [(first, second) for first in (1, 2, 3) for second in (1, 2)]
    fights = [Fight("standard", {}, {}, {}, initiative=[7, 7, 7, *draw]) for draw in draws]
    assert len({fight.match.order for fight in fights}) == 6


def test_the_order_holds_from_round_to_round():
    fight = Fight("standard", {}, {}, {}, initiative=[5, 1, 9])
    for number in (1, 2):
        for seat in (2, 0, 1):
            assert (fight.match.round, fight.match.waiting_on) == (number, seat)
            fight.do(Pass(seat))


def test_nobody_acts_out_of_turn():
    with refused("out-of-turn"):
        Fight("standard", {}, {}).do(Pass(1))


def test_a_match_needs_two_sides():
    with refused("one-side"):
        Fight("standard", {}, {}, sides=(0, 0))


@pytest.mark.parametrize("wounds", [-1, 30])
def test_a_fighter_starts_with_some_hp_and_no_more_than_all(wounds):
    with refused("hp-range"):
        Fight("standard", {}, {"wounds": wounds})


@pytest.mark.parametrize("target", [0, 1, 3, -1])
def test_only_a_foe_can_be_attacked(target):
    with refused("not-a-foe"):
        Fight("standard", {}, {}, {}, sides=(0, 0, 1)).attack(target=target, aim="Torso")


def test_a_fighter_who_is_out_neither_acts_nor_is_attacked():
    fight = Fight("standard", {}, FRAIL, {})
    knock_out(fight, 1)
    assert fight.match.waiting_on == 2
    with refused("fighter-out"):
        fight.do(Pass(1))
    with refused("not-a-foe"):
        knock_out(fight, 1)


def test_the_last_side_standing_wins():
    fight = Fight("standard", FRAIL, FRAIL, FRAIL, FRAIL, sides=(0, 1, 0, 1))
    knock_out(fight, 3)
    knock_out(fight, 0)
    assert fight.match.outcome is None
    knock_out(fight, 1)
    assert fight.match.outcome == Ended(0, "knockout")


@pytest.mark.parametrize("reason", ["yield", "forfeit"])
def test_leaving_passes_the_turn_on_and_then_decides_the_match(reason):
    fight = Fight("standard", {}, {}, {})
    fight.do(Leave(0, reason))
    assert fight.match.waiting_on == 1
    fight.do(Leave(2, reason))
    assert fight.match.outcome == Ended(1, reason)


@pytest.mark.parametrize(("leaver", "next_up"), [(0, 1), (1, 2)])
def test_an_attack_lapses_when_either_party_leaves_before_the_defence(leaver, next_up):
    fight = Fight("3dt", {}, {"skill": 2}, {})
    fight.attack(6, target=1, style="melee")
    fight.do(Leave(leaver))
    assert (fight.match.incoming, fight.match.waiting_on) == (None, next_up)


def test_nothing_follows_the_end_of_a_match():
    fight = Fight("standard", {}, {})
    fight.do(End(None, "agreed"))
    assert (fight.match.outcome, fight.match.waiting_on) == (Ended(None, "agreed"), None)
    with refused("match-over"):
        fight.do(Pass(0))


@pytest.mark.parametrize(("house", "rounds"), [({}, 100), ({"round_limit": 3}, 3)])
def test_a_match_undecided_after_the_last_round_is_a_draw(house, rounds):
    fight = Fight("standard", {}, {}, **house)
    for seat in (0, 1) * rounds:
        fight.do(Pass(seat))
    assert (fight.match.round, fight.match.outcome) == (rounds, Ended(None, "round-limit"))


def test_a_knockout_on_the_very_last_turn_still_wins():
    fight = Fight("standard", FRAIL, {}, round_limit=1)
    fight.do(Pass(0))
    knock_out(fight, 0)
    assert fight.match.outcome == Ended(1, "knockout")


@pytest.mark.parametrize(("armor", "outcome"), [(6, None), (7, Ended(None, "stalemate"))])
def test_a_match_is_drawn_at_once_when_not_even_a_critical_can_hurt(armor, outcome):
    fight = Fight("3dt", {"firepower": 1, "armor": 9}, {"armor": armor})
    assert fight.match.outcome == outcome


def test_a_stalemate_begins_when_the_only_dangerous_fighter_leaves():
    fight = Fight("3dt", {"armor": 9}, {"armor": 9}, {"strength": 5})
    fight.do(Leave(2))
    assert fight.match.outcome == Ended(None, "stalemate")


def test_a_stalemate_begins_when_the_only_opening_was_a_surprise_that_has_passed():
    wall = {"skill": 5, "armor": 6}
    fight = Fight("3dt", wall, {**wall, "conditions": ("surprised",)})
    assert fight.match.outcome is None
    fight.do(Pass(0))
    assert fight.match.outcome == Ended(None, "stalemate")


@pytest.mark.parametrize(
    ("body", "sheet"), [(PINPRICKS, {"stamina": 2}), ((BodyPart("Blur", 2, 20, 20),), {"speed": 2})]
)
def test_dice_too_small_to_wound_or_to_hit_make_a_stalemate(body, sheet):
    assert Fight("aspects", sheet, sheet, body=body).match.outcome == Ended(None, "stalemate")


def test_a_weapon_that_can_be_taken_up_again_prevents_a_stalemate():
    fight = Fight("aspects", {"stamina": 2, "weapon": 1}, {"stamina": 2}, body=PINPRICKS)
    fight.do(ChangeGear(0, "weapon", False))
    assert fight.match.outcome is None
