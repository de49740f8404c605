from decimal import Decimal

import pytest

from rules.dice import ScriptedDice
from rules.notation import MAX_DICE, MAX_SIDES, Throw, roll
from tests.support.fights import refused


@pytest.mark.parametrize(
    ("typed", "throws"),
    [
        ("d20", [Throw(20, (1,))]),
        ("3d", [Throw(6, (1, 2, 3))]),
        (" 2D8 + d4 ", [Throw(8, (1, 2)), Throw(4, (3,))]),
    ],
)
def test_the_notation_says_which_dice_are_thrown(typed, throws):
    assert list(roll(typed, ScriptedDice([1, 2, 3])).throws) == throws


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("3d", [1, 2, 6], "9"),
        ("1d+3", [2], "5"),
        ("2d-1", [3, 4], "6"),
        ("1d6 + -1", [4], "3"),
        ("1d6 - -1", [4], "5"),
        ("2d – 1", [1, 1], "1"),
        ("1d20−1d4", [10, 3], "7"),
        ("1d16+1.5", [1], "2.5"),
        ("1d6+0.1+0.2", [1], "1.3"),
    ],
)
def test_the_terms_add_up(typed, faces, total):
    result = roll(typed, ScriptedDice(faces))
    assert (result.total, result.raised) == (Decimal(total), False)


@pytest.mark.parametrize(("typed", "total", "raised"), [("1d-3", 1, True), ("1d6-3", -1, False)])
def test_only_the_3dt_notation_never_totals_under_one(typed, total, raised):
    result = roll(typed, ScriptedDice([2]))
    assert (result.total, result.raised) == (total, raised)


def test_the_largest_roll_is_allowed():
    result = roll(f"{MAX_DICE}d{MAX_SIDES}", ScriptedDice([MAX_SIDES] * MAX_DICE))
    assert result.total == MAX_DICE * MAX_SIDES


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("1d0", "roll-sides"),
        (f"d{MAX_SIDES + 1}", "roll-sides"),
        ("0d6", "roll-no-dice"),
        ("999999999d6", "roll-too-many"),
        (f"{MAX_DICE}d6+d6", "roll-too-many"),
        pytest.param("(" * 5000, "roll-too-long", id="brackets"),
        *((typed, "roll-unreadable") for typed in ("", "5", "1d6+", "1d6 2", "2d6*2", "d²")),
    ],
)
def test_an_impossible_roll_is_refused_before_any_die(typed, code):
    with refused(code):
        roll(typed, ScriptedDice())
