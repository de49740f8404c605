import pytest

from rules.actions import ChangeGear, Defend, Pass
from rules.events import Ended, HpChanged, Rolled
from rules.state import Incoming
from tests.support.fights import Fight, refused

ANA = {"skill": 2, "strength": 4}
REX = {"skill": 3, "armor": 1, "constitution": 3}


def attack_on_rex(**changes):
    fight = Fight("3dt", ANA, {**REX, **changes}, initiative=[6, 1])
    fight.attack(6, style="melee")
    return fight


@pytest.mark.parametrize(("style", "force"), [("melee", 9), ("ranged", 7)])
def test_attack_force_uses_strength_in_melee_and_firepower_at_range(style, force):
    fight = Fight("3dt", {"skill": 4, "strength": 3, "firepower": 1}, REX)
    fight.attack(2, 1, style=style)
    assert fight.totals["af"] == force


def test_damage_is_attack_force_less_defence_force():
    fight = Fight("3dt", {"skill": 2, "strength": 3}, {**REX, "skill": 2})
    fight.attack(5, 3, style="melee")
    assert fight.totals == {"af": 10, "df": 6}
    assert fight.hp == [1, 11]


@pytest.mark.parametrize("face", [4, 5])
def test_a_defence_as_high_as_the_attack_stops_it(face):
    fight = Fight("3dt", ANA, {**REX, "skill": 2})
    fight.attack(1, face, style="melee")
    assert fight.told == ["blocked"]
    assert fight.hp == [1, 15]


@pytest.mark.parametrize(("style", "stat"), [("melee", "strength"), ("ranged", "firepower")])
def test_a_six_doubles_strength_or_firepower_and_nothing_else(style, stat):
    fight = Fight("3dt", {"skill": 2, stat: 4}, {})
    fight.attack(6, 1, style=style)
    assert fight.terms("af") == [("skill", 2, "plain"), (stat, 8, "double")]
    assert fight.totals["af"] == 16


def test_a_six_doubles_armor_and_nothing_else():
    fight = Fight("3dt", {"skill": 5}, {"skill": 5, "armor": 3})
    fight.attack(1, 6, style="melee")
    assert fight.totals["df"] == 17
    assert [roll.critical for roll in fight.of(Rolled)] == [False, True]


def test_the_worked_attack_with_a_failed_dodge_costs_twelve_hp():
    fight = attack_on_rex()
    assert fight.match.incoming == Incoming(target=1, force=16)
    assert fight.match.waiting_on == 1
    fight.do(Defend(1, "dodge"), 2, 3)
    assert fight.of(Rolled) == [Rolled(1, "dodge", 6, 2, needed=1), Rolled(1, "block", 6, 3)]
    assert fight.terms("df") == [("armor", 1, "plain")]
    assert fight.totals == {"df": 4}
    assert fight.of(HpChanged) == [HpChanged(1, "damage", 12, 3, 15)]


def test_a_successful_dodge_avoids_the_attack_and_costs_no_turn():
    fight = attack_on_rex()
    fight.do(Defend(1, "dodge"), 1)
    assert fight.hp == [1, 15]
    assert (fight.match.round, fight.match.current) == (1, 1)
    with refused("nothing-to-defend"):
        fight.do(Defend(1, "dodge"))


def test_declining_the_dodge_keeps_skill_in_the_defence():
    fight = attack_on_rex()
    fight.do(Defend(1, "block"), 3)
    assert fight.totals == {"df": 7}


def test_a_six_fails_a_dodge_however_great_the_skill():
    fight = Fight("3dt", ANA, {**REX, "skill": 20})
    fight.do(Pass(1))
    fight.attack(1, style="melee")
    fight.do(Defend(1, "dodge"), 6, 1)
    assert fight.hp == [1, 10]


@pytest.mark.parametrize("skill", [1, 2])
def test_no_dodge_is_offered_unless_the_defenders_skill_is_higher(skill):
    fight = Fight("3dt", ANA, {**REX, "skill": skill})
    fight.attack(1, 1, style="melee")
    assert fight.match.incoming is None
    assert fight.totals["df"] == skill + 2


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Pass(1), "defend-first"),
        (Defend(0, "block"), "out-of-turn"),
        (Defend(1, "parry"), "choice-unknown"),
    ],
)
def test_a_rolled_attack_waits_for_its_target_to_defend(action, code):
    with refused(code):
        attack_on_rex().do(action)


def test_there_is_no_gear_to_put_away():
    with refused("no-gear"):
        Fight("3dt", REX, ANA).do(ChangeGear(0, "armor", False))


@pytest.mark.parametrize(
    ("constitution", "before", "after"),
    [(49, 10, 10), (50, 10, 60), (50, 101, 151), (50, 103, 154), (50, 240, 250), (50, 250, 250)],
)
def test_constitution_fifty_regains_half_its_hp_and_at_least_fifty(constitution, before, after):
    fight = Fight("3dt", ANA, {"constitution": constitution, "wounds": 5 * constitution - before})
    assert fight.hp[1] == before
    fight.do(Pass(0))
    assert fight.hp[1] == after
    assert sum(change.amount for change in fight.of(HpChanged)) == after - before


def test_zero_hp_is_a_defeat_even_for_the_indestructible():
    fight = Fight("3dt", ANA, {"constitution": 100, "wounds": 499})
    fight.attack(5, 1, style="melee")
    assert fight.hp == [1, 0]
    assert fight.match.outcome == Ended(0, "knockout")
