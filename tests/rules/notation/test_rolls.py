from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.dice.rolls import plain_roll_text, roll_text
from bot.text.refusals import message
from rules.dice import CheckableDice, ScriptedDice
from rules.errors import Refusal
from rules.notation import evaluate, limits, parse
from rules.sheet import Sheet
from tests.support.fights import refused

ANA = Sheet(
    "Ana", "3dt", {"strength": 4, "skill": 2, "constitution": 1, "armor": 0, "firepower": 3}
)


def roll(typed, *faces, sheet=ANA):
    dice = ScriptedDice(faces)
    result = evaluate(parse(typed), dice, sheet)
    assert not dice.faces
    return result


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("d20", [20], 20),
        ("3d", [1, 2, 6], 9),
        (" 2 D 8 + d% ", [1, 8, 100], 109),
        ("1d6 + -1", [4], 3),
        ("1d6 - -1", [4], 5),
        ("2d – 1", [1, 1], 1),
        ("1d20−1d4-1", [10, 3], 6),
        ("1d16+1.5", [1], "2.5"),
        ("2d20kh", [3, 9], "9"),
        ("4d6d1", [1, 2, 3, 4], "9"),
        ("1d20＋3, stealth", [1], "4"),
        ("1d6+0.1+.2", [1], "1.3"),
        ("1+d6×2", [3], 7),
        ("-(1+d6)*2", [3], -8),
        ("d6÷3*3", [1], 1),
        ("d6/3/2", [1], "1/6"),
        ("4d6kh3", [1, 5, 3, 3], 11),
        ("4D6 K 3", [1, 5, 3, 3], 11),
        ("2d20kl1", [17, 4], 4),
        ("4d6dl1", [2, 2, 2, 6], 10),
        ("3ddh1", [6, 1, 2], 3),
        ("2d6!", [6, 6, 1, 2], 15),
        ("2d6kh2!", [6, 1, 4], 10),
        ("1d-3", [2], 1),
        ("1d6-3", [2], -1),
        ("1d-1d6", [2, 5], -3),
        ("1d+H+F", [1], 7),
        ("1d+Força+PdF", [1], 8),
        ("1d + Poder de Fogo - SKILL", [1], 2),
    ],
)
def test_a_roll_comes_to_its_exact_total(typed, faces, total):
    assert roll(typed, *faces).total == Fraction(total)


def test_each_repeat_has_its_own_dice_and_floor():
    outcomes = roll("2#1d-3", 6, 2).outcomes
    assert [(each.total, each.raised) for each in outcomes] == [(3, False), (1, True)]


def test_a_die_stops_exploding_at_the_bound():
    (throw,) = roll("d6!", *[6] * (limits.MAX_EXPLOSIONS + 1)).outcomes[0].throws
    assert (len(throw.exploded), throw.capped) == (limits.MAX_EXPLOSIONS, True)


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("d20", ""),
        ("d20+2 damage", "damage"),
        ("1d keep going", "keep going"),
        ("1d+H fire — again", "fire — again"),
        ("d20 vs DC 15", "vs DC 15"),
        ("d20#2nd try +1", "2nd try +1"),
    ],
)
def test_trailing_words_are_the_label(typed, label):
    assert roll(typed, 1).label == label


@pytest.mark.parametrize(
    ("typed", "code", "place"),
    [
        ("1d20 + sped", "roll-unknown-word", 8),
        ("1d20 5", "roll-unreadable", 6),
        ("1d20 d6", "roll-unreadable", 6),
        ("1d20 x 2", "roll-unreadable", 6),
        ("1d2o", "roll-unreadable", 4),
        ("1d6+1,5", "roll-unreadable", 6),
        ("1d6)", "roll-unreadable", 4),
        ("1d6!!", "roll-unreadable", 5),
        ("2*(1d6", "roll-unclosed", 3),
        ("4d6 drop lowest", "roll-unreadable", 5),
        ("1d20 mais 2", "roll-unreadable", 6),
        ("1d20 - a trap", "roll-unreadable", 10),
        ("4d6kh5", "roll-keep-range", 4),
        ("4d6dl4", "roll-keep-range", 4),
        ("1d8 cut + 1d6 fire", "roll-label-dice", 9),
        ("d6+0d6", "roll-zero-dice", 4),
        ("d1!", "roll-endless", 1),
        ("1/(2-2)+d6", "roll-by-zero", 2),
        ("99999999*99999999+d6", "roll-too-large", 9),
    ],
)
def test_a_mistake_is_refused_at_its_place(typed, code, place):
    with refused(code) as caught:
        roll(typed)
    assert f"character {place}" in message(caught.value)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", "roll-no-dice"),
        ("5", "roll-no-dice"),
        ("1d20+", "roll-unfinished"),
        ("1d0", "roll-sides"),
        ("d1000001", "roll-sides"),
        ("999999999d6", "roll-too-many"),
        ("2#501d6", "roll-too-many"),
        ("21#d6", "roll-repeats"),
        ("1d12+speed", "roll-stat-missing"),
        pytest.param("d6 " + "a" * 201, "roll-label-long", id="label"),
        pytest.param("(" * 300, "roll-too-deep", id="deep"),
        pytest.param("(" * 5000, "roll-too-long", id="long"),
    ],
)
def test_an_impossible_roll_is_refused_before_any_die(typed, code):
    with refused(code):
        roll(typed)


POOLS = ["d2!", "3d", "4d6kh3", "45d1000000dl9", "d%", "4dF", "9d99rr<99!2k3t5", "4d6r2e5"]
VALUES = st.sampled_from([*POOLS, "0", ".7", "999999", "H"])
PIECES = st.lists(st.sampled_from([*POOLS, *"!<>=+-() 15dekrt", "ro", "ie", "adv"]), max_size=8)
SUMS = st.recursive(
    VALUES, lambda each: st.builds("({}{}{})".format, each, st.sampled_from("+-*/"), each)
)
ROLLS = st.builds("{}#{} #{}".format, st.integers(1, 20), SUMS, st.text(max_size=200))


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text() | st.text("0123456789dkhl!%#+-*/(). F") | PIECES.map("".join) | ROLLS)
def test_any_text_gives_a_result_within_the_limits_or_a_worded_refusal(typed):
    try:
        result = evaluate(parse(typed), CheckableDice(b"seed", 0, None), ANA)
    except Refusal as refusal:
        said = message(refusal)
    else:
        throws = [throw for each in result.outcomes for throw in each.throws]
        dice = sum(len(each.faces) - len(each.exploded | each.rerolled) for each in throws)
        assert 1 <= dice <= limits.MAX_DICE
        assert all(abs(each.total) <= limits.MAX_NUMBER for each in result.outcomes)
        assert plain_roll_text(result)
        said = roll_text("*" * 32, result, "*" * 100)
    assert 0 < len(said) <= 2_000
