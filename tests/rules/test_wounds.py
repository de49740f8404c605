"""What is carried from one fight to the next."""

import random

import pytest

from rules.actions import Entrant
from rules.errors import Refusal
from rules.house import HouseRules
from rules.match import enter
from rules.wounds import WoundChange, Wounds


def test_any_changes_to_one_sheet_come_to_a_clamped_running_total():
    rng, most = random.Random(1), {"hp": 15, "mp": 10}
    wear, expected = Wounds(), dict(most)
    for _ in range(500):
        by = {pool: rng.randint(-12, 12) for pool in most}
        wear = wear.after(WoundChange(most, by), ())
        expected = {pool: max(0, min(most[pool], expected[pool] + by[pool])) for pool in most}
        assert wear.left(most) == expected


def test_another_sheet_neither_fells_nor_raises():
    assert Wounds({"hp": 12}).left({"hp": 5}) == {"hp": 1}
    assert Wounds().after(WoundChange({"hp": 5}, {"hp": -5}), ()).left({"hp": 30}) == {"hp": 0}


@pytest.mark.parametrize(
    "brought",
    [
        {"spent": {"mp": 6}},
        {"spent": {"mp": -1}},
        {"spent": {"gold": 1}},
        {"conditions": ("dead",)},
    ],
)
def test_nobody_enters_with_what_they_could_not_have(brought):
    with pytest.raises(Refusal):
        enter("3dt", HouseRules(), Entrant(0, {"constitution": 1}, **brought))


def test_healing_on_any_sheet_gives_the_largest_no_more_than_it_restored():
    rng, wear = random.Random(2), Wounds()
    for _ in range(2_000):
        most = {"hp": rng.choice((1, 5, 15, 30))}
        by = rng.randint(-8, most["hp"] - 1)
        after = wear.after(WoundChange(most, {"hp": by}), ())
        assert after.left(most)["hp"] == max(0, min(most["hp"], wear.left(most)["hp"] + by))
        if not wear.down and wear.left({"hp": 30})["hp"] > 1:
            assert after.left({"hp": 30})["hp"] - wear.left({"hp": 30})["hp"] <= max(0, by)
        wear = after


@pytest.mark.parametrize("change", [{"by": {"hp": 5}}, {"to": {"hp": 5}}])
def test_a_full_rest_or_a_set_value_leaves_nothing_hidden(change):
    healed = Wounds({"hp": 14}).after(WoundChange({"hp": 5}, {"hp": 3}), ())
    assert healed.left({"hp": 15}) == {"hp": 4}
    assert healed.after(WoundChange({"hp": 5}, **change), ()).left({"hp": 15}) == {"hp": 15}
