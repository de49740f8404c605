from itertools import product

import pytest

from rules.actions import Attack, Defend, Pass
from rules.autopilot import decide
from tests.support.fights import Fight


def damage_over_all_faces(force, skill, armor):
    return sum(
        max(0, force - skill - armor * (2 if face == 6 else 1) - face) for face in range(1, 7)
    )


@pytest.mark.parametrize(("firepower", "style"), [(1, "melee"), (2, "melee"), (3, "ranged")])
def test_it_attacks_with_the_higher_of_strength_and_firepower(firepower, style):
    fight = Fight("3dt", {"strength": 2, "firepower": firepower}, {})
    assert decide(fight.match) == Attack(0, 1, {"style": style})


def test_it_dodges_exactly_when_that_lowers_the_expected_damage():
    answers = set()
    for skill, armor, strength, face in product((3, 4, 6, 9), (0, 3), (0, 3, 15), range(1, 7)):
        attacker, defender = {"skill": 2, "strength": strength}, {"skill": skill, "armor": armor}
        fight = Fight("3dt", attacker, defender, initiative=[1, 6])
        fight.do(Pass(1))
        fight.attack(face, style="melee")
        force, failing = fight.match.incoming.force, 6 - min(5, skill - 2)
        dodging = failing * damage_over_all_faces(force, 0, armor)
        blocking = 6 * damage_over_all_faces(force, skill, armor)
        best = "dodge" if dodging < blocking else "block"
        assert decide(fight.match) == Defend(1, best)
        answers.add((best, dodging == blocking))
    assert answers == {("dodge", False), ("block", False), ("block", True)}
